import { CircleCheck } from 'lucide-react';
import type { Panels } from '@/lib/core/views/panels';

export function Progress({ settled, total, ready }: Panels['progress']) {
  return (
    <span className="flex min-w-0 flex-1 items-center gap-3 text-[0.8125rem] text-muted">
      <span aria-hidden className="h-1.5 min-w-10 flex-1 overflow-hidden rounded-full bg-line">
        <span
          className="block h-full rounded-full bg-lake motion-safe:transition-[width]"
          style={{ width: `${(100 * settled) / (total || 1)}%` }}
        />
      </span>
      {ready ? (
        <span className="flex shrink-0 items-center gap-1 font-medium text-lake">
          <CircleCheck /> Ready
        </span>
      ) : (
        <span className="shrink-0">
          {settled} of {total} settled
        </span>
      )}
    </span>
  );
}
