import { Progress } from '@/components/panels/progress';
import { Brand, PrivacyPolicy } from '@/components/ui/brand';
import { PageLink } from '@/components/ui/page-link';
import { Status } from '@/components/ui/status';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import type { OwnConversation } from '@/lib/traveler/views';
import { Opening, type Start } from './opening';
import { introOf, type PublicWorkflow } from './public-workflow';

interface Props {
  workflow: PublicWorkflow;
  /** SVG source. */
  cover?: string;
  conversations: OwnConversation[];
  /** The site's other workflows. */
  others: PublicWorkflow[];
  isSignedIn: boolean;
  voice?: VoiceOffer;
  start: Start;
}

export function Welcome({ workflow, cover, conversations, others, isSignedIn, voice, start }: Props) {
  const { title, noun, welcome } = workflow;
  return (
    <div
      className={`mx-auto px-5 pb-16 sm:px-8 widget:pt-6 widget:pb-4 ${cover ? 'max-w-6xl' : 'max-w-3xl'}`}
    >
      <header className="flex h-16 items-center justify-between gap-4 lg:h-24 widget:hidden">
        <Brand />
        {others.length > 0 && (
          <nav aria-label="Other services" className="flex min-w-0 gap-1 overflow-x-auto">
            {others.map(({ id, title }) => (
              <PageLink
                key={id}
                href={`/?workflow=${id}`}
                className="shrink-0 rounded-full px-3 py-2 text-sm font-medium text-muted -outline-offset-2 hover:bg-sand hover:text-ink"
              >
                {title}
              </PageLink>
            ))}
          </nav>
        )}
      </header>
      <main className="space-y-12">
        <div
          className={`grid items-center gap-7 lg:gap-16 ${cover ? 'lg:grid-cols-[1.15fr_1fr]' : 'lg:pt-10'}`}
        >
          {cover && (
            <img
              alt=""
              src={`data:image/svg+xml,${encodeURIComponent(cover)}`}
              className="h-36 w-full rounded-3xl object-cover sm:h-64 lg:order-last lg:h-[37rem] lg:rounded-t-[16rem] dark:brightness-85"
            />
          )}
          <div className="min-w-0 space-y-5">
            {welcome && (
              <p className="text-xs font-semibold uppercase tracking-[0.18em] text-lake">{title}</p>
            )}
            <h1 className="font-serif text-[2rem] leading-[1.1] tracking-tight sm:text-5xl widget:text-2xl">
              {welcome?.headline ?? title}
            </h1>
            <p className="leading-relaxed text-muted sm:text-lg">{introOf(workflow)}</p>
            <Opening key={workflow.id} workflow={workflow} voice={voice} start={start} />
          </div>
        </div>

        <section aria-labelledby="conversations" className="space-y-3">
          <h2 id="conversations" className="font-serif text-2xl">
            Your {noun}s
          </h2>
          {conversations.length === 0 && (
            <p className="text-sm text-muted">
              None yet. Send a message above, and it will be kept here{' '}
              {isSignedIn
                ? 'for you, wherever you sign in'
                : 'for this browser and any that you pair with it'}
              .
            </p>
          )}
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {conversations.map((listing) => (
              <li key={listing.id}>
                <PageLink
                  href={`/c/${listing.id}`}
                  className="flex h-full flex-col gap-1 rounded-2xl border border-line bg-card p-4 hover:border-lake"
                >
                  <span className="font-serif text-lg">{listing.title}</span>
                  <span className="pb-1 text-sm text-muted">{listing.summary || 'Just started'}</span>
                  {listing.ended ? (
                    <span>
                      <Status of={listing.ended} />
                    </span>
                  ) : (
                    <Progress {...listing.progress} />
                  )}
                </PageLink>
              </li>
            ))}
          </ul>
        </section>
      </main>
      <footer className="mt-12 flex flex-wrap gap-x-5 border-t border-line pt-4 text-sm text-muted">
        <PageLink href="/memory" className="py-1 hover:underline">
          What we remember
        </PageLink>
        <PageLink href="/privacy" className="py-1 hover:underline">
          Your data
        </PageLink>
        <PrivacyPolicy className="py-1 hover:underline" />
        <PageLink href="/ops" className="py-1 hover:underline widget:hidden">
          Staff
        </PageLink>
      </footer>
    </div>
  );
}
