import Link from 'next/link';
import { Brand } from '@/components/ui/brand';
import { Markdown } from '@/components/ui/markdown';
import type { GuidePage } from '@/lib/guide/pages';
import { anchorOf } from '@/lib/guide/places';
import type { PublicWorkflow } from './public-workflow';

export function Guide({
  workflow,
  page,
  pages,
}: {
  workflow: PublicWorkflow;
  page: Omit<GuidePage, 'file'> & { file?: string };
  pages: Pick<GuidePage, 'slug' | 'title'>[];
}) {
  return (
    <div className="mx-auto max-w-5xl px-5 pb-16 sm:px-8">
      <header className="flex h-16 items-center lg:h-24">
        <Brand />
      </header>
      <div className="grid gap-12 pt-4 md:grid-cols-[1fr_14rem]">
        <main className="min-w-0 max-w-2xl space-y-1">
          <h1 className="pb-3 font-serif text-4xl tracking-tight">{page.title}</h1>
          {page.passages.map(({ heading, text, pageNumber }) => (
            <div
              key={heading}
              id={anchorOf(heading) || undefined}
              className="-mx-3 scroll-mt-6 space-y-2 rounded-xl p-3 target:bg-amber-soft target:ring-2 target:ring-amber/50"
            >
              {heading !== page.title && <h2 className="font-serif text-xl">{heading}</h2>}
              <Markdown>{text}</Markdown>
              {pageNumber && (
                <p className="text-xs text-muted">
                  From page {pageNumber}
                  {page.file && ` of ${page.file}`}
                </p>
              )}
            </div>
          ))}
        </main>
        <nav aria-labelledby="guide_pages" className="space-y-2">
          <h2 id="guide_pages" className="text-xs font-semibold uppercase tracking-wider text-muted">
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
