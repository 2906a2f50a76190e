import type { ReactNode } from 'react';
import { Status, type StatusName } from '@/components/ui/status';

export function Card({
  title,
  status,
  label,
  children,
}: {
  title: string;
  status: StatusName;
  label?: string;
  children: ReactNode;
}) {
  const look = status === 'awaiting-permission' ? 'border-lake shadow-sm' : 'border-line';
  return (
    <article
      aria-label={title}
      className={`max-w-lg space-y-1.5 rounded-2xl border bg-card px-4 py-3 ${look}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h2 className="font-serif text-lg">{title}</h2>
        <Status of={status} label={label} />
      </div>
      {children}
    </article>
  );
}
