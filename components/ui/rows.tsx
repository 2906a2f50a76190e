import type { ReactNode } from 'react';

/** Labels beside their values, or above them where the two don't fit a line. */
export function Rows({ rows }: { rows: { label: string; shown: ReactNode }[] }) {
  return (
    <dl className="divide-y divide-line text-sm">
      {rows.map(({ label, shown }) => (
        <div key={label} className="flex flex-wrap justify-between gap-x-4 py-1.5">
          <dt className="text-muted">{label}</dt>
          <dd className="ml-auto min-w-0 text-right font-medium">{shown}</dd>
        </div>
      ))}
    </dl>
  );
}
