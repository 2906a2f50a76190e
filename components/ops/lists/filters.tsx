import { useRouter } from 'next/navigation';
import { type FormEvent, useEffect, useRef } from 'react';
import { hrefOf } from '@/components/ops/page-parts';
import { BOX } from '@/components/ui/form';
import { wordOf } from '@/components/ui/status';
import { CONVERSATION_STATUSES } from '@/lib/core/desk/status';
import type { ListQuery } from '@/lib/desk/queries';

const TYPING_MS = 200;

/** The address holds the filters, so a view can be shared, reloaded and gone back to. */
export function Filters({
  query,
  workflows,
  total,
}: {
  query: ListQuery;
  workflows: { id: string; title: string }[];
  total: number;
}) {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    if (location.hash === '#search') box.current?.focus();
    return () => clearTimeout(timer.current);
  }, []);

  // The address also changes by links and the back button. What is being typed is newer than it.
  const { q = '', workflow = '', status = '' } = query;
  useEffect(() => {
    for (const [name, value] of Object.entries({ q, workflow, status })) {
      const control = form.current?.elements.namedItem(name);
      if (control && control !== document.activeElement && 'value' in control) control.value = value;
    }
  }, [q, workflow, status]);

  function apply(event: FormEvent<HTMLFormElement>, ms: number) {
    const values = [...new FormData(event.currentTarget)].map(([name, value]) => [
      name,
      String(value).trim(),
    ]);
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => router.replace(hrefOf('/ops/conversations', Object.fromEntries(values))),
      ms,
    );
  }

  /** Leaving the box lets j and k move through what was found. */
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    apply(event, 0);
    box.current?.blur();
  }

  return (
    <search>
      <form
        ref={form}
        onChange={(event) => apply(event, TYPING_MS)}
        onSubmit={submit}
        className="flex flex-wrap items-center gap-2"
      >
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
