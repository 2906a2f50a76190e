import type { ReactNode } from 'react';

/** Labels beside their values. */
export function Rows({ rows }: { rows: { label: string; shown: ReactNode }[] }) {
  return (
    <dl className="divide-y divide-line text-sm">
      {rows.map(({ label, shown }) => (
        <div key={label} className="flex justify-between gap-4 py-1.5">
          <dt className="shrink-0 text-muted">{label}</dt>
          <dd className="text-right font-medium">{shown}</dd>
        </div>
      ))}
    </dl>
  );
}
