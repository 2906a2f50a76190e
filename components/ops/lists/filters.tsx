import { FilterBar } from '@/components/ops/filter-bar';
import { BOX } from '@/components/ui/form';
import { wordOf } from '@/components/ui/status';
import { CONVERSATION_STATUSES } from '@/lib/core/desk/status';
import type { ListQuery } from '@/lib/desk/queries';

export function Filters({
  query,
  workflows,
  total,
}: {
  query: ListQuery;
  workflows: { id: string; title: string }[];
  total: number;
}) {
  const { q = '', workflow = '', status = '' } = query;
  return (
    <FilterBar
      path="/ops/conversations"
      filters={{ q, workflow, status }}
      placeholder="Name, reference, phone or words"
      aria-keyshortcuts="/"
      total={total}
    >
      <select name="workflow" defaultValue={workflow} aria-label="Workflow" className={BOX}>
        <option value="">Any workflow</option>
        {workflows.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <select name="status" defaultValue={status} aria-label="Status" className={BOX}>
        <option value="">Any status</option>
        {CONVERSATION_STATUSES.map((status) => (
          <option key={status} value={status}>
            {wordOf(status)}
          </option>
        ))}
      </select>
    </FilterBar>
  );
}
