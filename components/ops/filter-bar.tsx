import type { ComponentProps, ReactNode } from 'react';
import { BOX } from '@/components/ui/form';
import { useFilters } from './use-filters';

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'aria-keyshortcuts'> {
  path: string;
  /** The present value of each control. `q` is the search box's. */
  filters: { q: string } & Record<string, string>;
  /** Kept in the address, with no control. */
  fixed?: Record<string, string | undefined>;
  boxWidth?: string;
  total: number;
  /** The controls that follow the search box. */
  children: ReactNode;
}

export function FilterBar({
  path,
  filters,
  fixed = {},
  boxWidth = 'sm:w-96',
  total,
  children,
  ...hints
}: Props) {
  const { form, box } = useFilters(path, filters);
  return (
    <search>
      <form {...form} className="flex flex-wrap items-center gap-2">
        {Object.entries(fixed).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <input
          ref={box}
          type="search"
          name="q"
          defaultValue={filters.q}
          aria-label="Search"
          autoComplete="off"
          className={`${BOX} w-full ${boxWidth}`}
          {...hints}
        />
        {children}
        <p role="status" className="ml-auto text-sm text-muted">
          {total.toLocaleString('en-GB')} found
        </p>
      </form>
    </search>
  );
}
