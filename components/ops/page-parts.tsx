import { ChevronLeft, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

type Query = Record<string, string | number | undefined>;

/** The first page and absent values are left out, so that one view has one address. */
export function hrefOf(path: string, query: Query): string {
  const given = Object.entries(query).filter(
    ([name, value]) => value && !(name.startsWith('page') && value === 1),
  );
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

export const conversationPath = (id: string) => `/ops/conversations/${id}`;

export const travelerPath = (conversationId: string) => `/ops/travelers/${conversationId}`;

export const LABEL = 'text-[0.6875rem] font-semibold uppercase tracking-wider text-muted';

export function Page({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <div className="relative min-w-0 flex-1 overflow-y-auto print:overflow-visible">
      <div className="mx-auto max-w-7xl space-y-4 px-4 py-5 lg:px-8 print:p-0">
        <div className="flex flex-wrap items-center gap-2">
          <h1 className="mr-auto font-serif text-2xl">{title}</h1>
          {tools}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div role="status" className="m-auto max-w-sm space-y-2 px-6 py-16 text-center">
      <p className="font-serif text-xl">{title}</p>
      <div className="text-sm leading-relaxed text-muted">{children}</div>
    </div>
  );
}

export function Key({ children }: { children: string }) {
  return (
    <kbd
      aria-hidden
      className="rounded border border-line bg-sand px-1.5 font-sans text-[0.6875rem] font-medium text-muted max-lg:hidden"
    >
      {children}
    </kbd>
  );
}

interface Tab {
  href: string;
  label: string;
  isCurrent: boolean;
  count?: number;
}

export function Tabs({ label, tabs, className = '' }: { label: string; tabs: Tab[]; className?: string }) {
  return (
    <nav aria-label={label} className={`flex flex-wrap gap-1 text-sm ${className}`}>
      {tabs.map(({ href, label, isCurrent, count }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={isCurrent ? 'page' : undefined}
          className="flex min-h-7 shrink-0 items-center gap-1.5 rounded-lg px-2 sm:px-2.5 text-muted hover:text-ink aria-[current]:bg-lake-soft aria-[current]:font-medium aria-[current]:text-lake"
        >
          {label}
          {count !== undefined && <span className="font-semibold tabular-nums"> {count}</span>}
        </Link>
      ))}
    </nav>
  );
}

export function Pager({
  page,
  pages,
  hrefTo,
}: {
  page: number;
  pages: number;
  hrefTo: (page: number) => string;
}) {
  if (pages <= 1 && page === 1) return null;
  const link = 'flex min-h-8 items-center gap-1 font-medium text-lake hover:underline';
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-5 py-2 text-sm">
      {page > 1 && (
        <Link href={hrefTo(Math.max(Math.min(page - 1, pages), 1))} prefetch={false} className={link}>
          <ChevronLeft /> Previous
        </Link>
      )}
      {page <= pages && (
        <span className="text-muted">
          Page {page} of {pages}
        </span>
      )}
      {page < pages && (
        <Link href={hrefTo(page + 1)} prefetch={false} className={link}>
          Next <ChevronRight />
        </Link>
      )}
    </nav>
  );
}

export function Table({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string[];
  children: ReactNode;
}) {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border border-line bg-card print:overflow-visible print:rounded-none print:border-0"
    >
      <table className="w-full text-left text-sm [overflow-wrap:normal] [&_td]:px-3 [&_td]:py-2 [&_th]:px-3 [&_th]:py-2 [&_tbody_tr]:border-t [&_tbody_tr]:border-line print:text-[0.6875rem] print:[&_:is(td,th)]:px-1!">
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                className={`align-bottom ${LABEL} print:text-[0.5625rem] print:tracking-normal`}
              >
                {column}
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </section>
  );
}
