'use client';

import {
  ArrowLeft,
  BadgeCheck,
  CalendarPlus,
  CircleDashed,
  CircleX,
  Hourglass,
  type LucideIcon,
  Printer,
  ReceiptText,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Mark, PrivacyPolicy, useBrand } from '@/components/ui/brand';
import { Button, buttonClasses } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { DownloadLink } from '@/components/ui/download-link';
import { Form } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { PageLink } from '@/components/ui/page-link';
import { Quote } from '@/components/ui/quote';
import { Rows } from '@/components/ui/rows';
import { Status } from '@/components/ui/status';
import { useVersions } from '@/components/ui/use-versions';
import type { Result } from '@/lib/core/base/refusal';
import type { Ended } from '@/lib/core/desk/events';
import type { Summary, SummaryEntry } from '@/lib/core/views/summary';
import type { PublicWorkflow } from './public-workflow';

interface Props {
  id: string;
  version: number;
  workflow: PublicWorkflow;
  reference: string;
  headline: string;
  asOf: string;
  summary: Summary;
  hasCalendar: boolean;
  ended?: Ended['as'];
  cancel: () => Promise<Result<unknown>>;
}

export function SummaryPage(props: Props) {
  const { id, version, workflow, reference, headline, asOf, summary, hasCalendar, ended, cancel } = props;
  const router = useRouter();
  const brand = useBrand();
  useVersions(`/c/${id}/live`, (latest) => {
    if (latest > version && Number.isFinite(latest)) router.refresh();
  });

  return (
    <div className="mx-auto max-w-3xl px-4 pb-16 sm:px-8 print:max-w-none print:p-0">
      <nav aria-label="Summary" className="flex flex-wrap items-center gap-2 py-4 print:hidden">
        <PageLink href={`/c/${id}`} className={`mr-auto ${buttonClasses('quiet')}`}>
          <ArrowLeft /> Chat
        </PageLink>
        {hasCalendar && (
          <DownloadLink href={`/c/${id}/calendar.ics`} className={buttonClasses('chip')}>
            <CalendarPlus /> Add to calendar
          </DownloadLink>
        )}
        <Button look="solid" onClick={() => print()}>
          <Printer /> Print
        </Button>
      </nav>

      <ConversationPath value={`/c/${id}`}>
        <main className="space-y-8 rounded-3xl border border-line bg-card p-6 sm:p-10 print:space-y-6 print:border-0 print:p-0">
          <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-4 border-b border-line pb-6">
            <div className="space-y-2">
              <p className="flex items-center gap-2 text-xs font-semibold uppercase tracking-[0.18em] text-lake">
                <Mark className="size-6" /> {brand && `${brand.name} · `}Your {workflow.noun}
              </p>
              <h1 className="font-serif text-4xl tracking-tight">{workflow.title}</h1>
              <p className="text-muted">{headline}</p>
              {ended && <Status of={ended} />}
            </div>
            <p className="text-sm text-muted sm:text-right">
              Reference
              <span className="block text-xl font-semibold tracking-wider text-ink">{reference}</span>
              As of {asOf}
            </p>
          </div>

          <Part
            icon={BadgeCheck}
            tone="text-lake"
            title="Confirmed"
            entries={summary.confirmed}
            none="Nothing has been confirmed."
          />
          <Part
            icon={Hourglass}
            tone="text-amber"
            title="Requested"
            entries={summary.requested}
            none="No request is waiting for an answer."
          />
          {summary.decided.length > 0 && (
            <Part icon={CircleX} tone="text-muted" title="Decided" entries={summary.decided} />
          )}
          <Part
            icon={CircleDashed}
            tone="text-muted"
            title="Still open"
            entries={summary.open}
            none={
              summary.ready ? `Nothing. Your ${workflow.noun} is ready.` : 'Nothing else on the checklist.'
            }
          />

          {summary.quotes.map((quote) => (
            <Titled key={quote.field} icon={ReceiptText} tone="text-lake" title={quote.title}>
              <div className="text-sm">
                <Quote quote={quote} />
              </div>
            </Titled>
          ))}

          {summary.plan.length + summary.needs.length > 0 && (
            <section className="space-y-4 border-t border-line pt-6">
              <div>
                <h2 className="font-serif text-2xl">What you told us</h2>
                <p className="text-sm text-muted">Only what stands under “Confirmed” is agreed.</p>
              </div>
              <div className="gap-x-10 sm:columns-2 print:columns-2">
                {summary.plan.map(({ title, rows = [] }) => (
                  <div key={title} className="break-inside-avoid space-y-1 pb-5">
                    <h3 className="text-xs font-semibold uppercase tracking-wider text-muted">{title}</h3>
                    <Rows rows={rows} />
                  </div>
                ))}
                {summary.needs.length > 0 && (
                  <div className="break-inside-avoid space-y-1 pb-5">
                    <h3 className="text-xs font-semibold uppercase tracking-wider text-muted">Also noted</h3>
                    <ul className="divide-y divide-line text-sm">
                      {[...new Set(summary.needs)].map((need) => (
                        <li key={need} dir="auto" className="py-1.5 font-medium">
                          {need}
                        </li>
                      ))}
                    </ul>
                  </div>
                )}
              </div>
            </section>
          )}
        </main>
      </ConversationPath>
      <footer className="flex flex-wrap justify-center gap-x-2 pt-4">
        <div className="contents print:hidden">
          {!ended && (
            <Modal
              trigger={<Button look="quiet">Cancel this {workflow.noun}</Button>}
              title={`Cancel this ${workflow.noun}?`}
              description="Any request that has been sent stands until a person on our team has cancelled it. We’ll tell you in the chat."
            >
              {(close) => (
                <Form action={cancel} onDone={close}>
                  <Button type="submit" look="danger">
                    Yes, cancel it
                  </Button>
                </Form>
              )}
            </Modal>
          )}
          <PageLink href="/privacy" className={buttonClasses('quiet')}>
            Your data
          </PageLink>
        </div>
        <PrivacyPolicy className={`${buttonClasses('quiet')} print:text-xs`} />
      </footer>
    </div>
  );
}

interface Heading {
  icon: LucideIcon;
  tone: string;
  title: string;
}

function Titled({ icon: Icon, tone, title, children }: Heading & { children: ReactNode }) {
  return (
    <section
      aria-label={title}
      className="break-inside-avoid gap-x-6 space-y-2 sm:grid sm:grid-cols-[11rem_1fr] sm:items-start"
    >
      <h2 className="flex items-center gap-2 font-serif text-xl">
        <Icon className={`size-5! ${tone}`} /> {title}
      </h2>
      <div className="min-w-0 space-y-3 sm:pt-1">{children}</div>
    </section>
  );
}

function Part({ entries, none, ...heading }: Heading & { entries: SummaryEntry[]; none?: string }) {
  return (
    <Titled {...heading}>
      {entries.length === 0 && <p className="text-sm text-muted">{none}</p>}
      {entries.map(({ title, label, note, rows }) => (
        <div key={`${title} ${note}`} className="space-y-1">
          <h3 className="font-medium">{label ? `${title}: ${label}` : title}</h3>
          {note && <p className="text-sm text-muted">{note}</p>}
          {rows && <Rows rows={rows} />}
        </div>
      ))}
    </Titled>
  );
}
