import Link from 'next/link';
import { Brand } from '@/components/ui/brand';
import { Markdown } from '@/components/ui/markdown';
import type { GuidePage } from '@/lib/guide/pages';
import type { PublicWorkflow } from './public-workflow';

export function Guide({
  workflow,
  page,
  pages,
}: {
  workflow: PublicWorkflow;
  page: GuidePage;
  pages: GuidePage[];
}) {
  return (
    <div className="mx-auto max-w-5xl px-5 pb-16 sm:px-8">
      <header className="flex h-16 items-center lg:h-24">
        <Brand />
      </header>
      <div className="grid gap-12 pt-4 md:grid-cols-[1fr_14rem]">
        <main className="max-w-2xl space-y-7">
          <h1 className="font-serif text-4xl tracking-tight">{page.title}</h1>
          {page.passages.map(({ heading, text }) => (
            <div key={heading} className="space-y-2">
              {heading !== page.title && <h2 className="font-serif text-xl">{heading}</h2>}
              <Markdown>{text}</Markdown>
            </div>
          ))}
        </main>
        <nav aria-labelledby="pages" className="space-y-2">
          <h2 id="pages" className="text-xs font-semibold uppercase tracking-wider text-muted">
            {workflow.title} guide
          </h2>
          <ul>
            {pages.map(({ slug, title }) => (
              <li key={slug}>
                <Link
                  href={encodeURIComponent(slug)}
                  prefetch={false}
                  aria-current={slug === page.slug ? 'page' : undefined}
                  className="block py-1.5 text-lake hover:underline aria-[current]:font-semibold aria-[current]:text-ink"
                >
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      </div>
    </div>
  );
}
