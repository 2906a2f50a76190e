import { useFilters } from '@/components/ops/use-filters';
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
  const { form, box } = useFilters('/ops/conversations', { q, workflow, status });
  return (
    <search>
      <form {...form} className="flex flex-wrap items-center gap-2">
        <input
          ref={box}
          type="search"
          name="q"
          defaultValue={q}
          aria-label="Search"
          aria-keyshortcuts="/"
          placeholder="Name, reference, phone or words"
          autoComplete="off"
          className={`${BOX} w-full sm:w-96`}
        />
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
        <p role="status" className="ml-auto text-sm text-muted">
          {total.toLocaleString('en-GB')} found
        </p>
      </form>
    </search>
  );
}
