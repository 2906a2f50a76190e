import type { ReactNode } from 'react';
import { ExcerptView } from '@/components/files/excerpt';
import { Rows } from '@/components/ui/rows';
import type { FileCard } from '@/lib/core/views/file-card';
import { Card } from './card';

/** What files give. Its children are the buttons that take it up or turn it down. */
export function FileCardView({
  card: { title, holder, rows },
  children,
}: {
  card: FileCard;
  children: ReactNode;
}) {
  const excerpts = new Map(rows.map(({ excerpt }) => [JSON.stringify(excerpt), excerpt]));
  return (
    <Card title={title} status="awaiting-permission" label="Not saved yet">
      {holder && <p className="text-sm text-muted">For {holder}</p>}
      <Rows rows={rows.map(({ label, shown, was }) => ({ label, shown, note: was && `now ${was}` }))} />
      <details className="text-sm">
        <summary className="min-h-6 cursor-pointer text-xs text-muted">Where it says so</summary>
        <div className="space-y-1.5 border-l-2 border-line pl-3">
          {[...excerpts].map(([key, excerpt]) => (
            <ExcerptView key={key} excerpt={excerpt} />
          ))}
        </div>
      </details>
      <div className="flex flex-wrap gap-2 pt-1">{children}</div>
      <p className="text-xs text-muted">If only part of it is wrong, say yes and what to change.</p>
    </Card>
  );
}
