import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LayoutGrid } from 'lucide-react';
import { use, useRef, useState } from 'react';
import type { OptionsPage } from '@/lib/core/views/all-options';
import { Button } from './button';
import { ConversationPath } from './conversation-path';
import { SelectField, TextField } from './form';
import { Modal } from './modal';
import { OptionCards } from './option-cards';
import { Problem } from './problem';
import { read } from './read';

interface Props {
  field: string;
  onChoose: (value: string) => void;
}

/** Opens the whole of a catalogue, which is read a page at a time. */
export function AllOptions({ field, label, total, onChoose }: Props & { label: string; total: number }) {
  return (
    <Modal
      width="wide"
      title={label}
      description="Each one says where it falls short of what has been asked for."
      trigger={
        <Button>
          <LayoutGrid /> Show all {total.toLocaleString('en-GB')}
        </Button>
      }
    >
      {(close) => (
        <Browser
          field={field}
          onChoose={(value) => {
            close();
            onChoose(value);
          }}
        />
      )}
    </Modal>
  );
}

const SORTS = [
  { value: 'fit', label: 'Best fit first' },
  { value: 'cheapest', label: 'Lowest price first' },
  { value: 'dearest', label: 'Highest price first' },
];

function Browser({ field, onChoose }: Props) {
  const path = use(ConversationPath);
  const top = useRef<HTMLParagraphElement>(null);
  const [query, setQuery] = useState({ search: '', sort: 'fit', page: '1' });
  const { data, isPending } = useQuery({
    queryKey: [path, 'options', field, query],
    queryFn: ({ signal }) =>
      read<OptionsPage>(`${path}/options?${new URLSearchParams({ field, ...query })}`, signal),
    placeholderData: keepPreviousData,
    // An admin's new price is no event of the conversation's, so nothing announces it.
    staleTime: 0,
    gcTime: 0,
    retry: 1,
  });

  function turnTo(page: number) {
    setQuery({ ...query, page: String(page) });
    top.current?.focus();
  }

  return (
    <div className="space-y-3">
      <div className="grid gap-3 sm:grid-cols-[1fr_auto]">
        <TextField
          label="Search"
          type="search"
          maxLength={200}
          value={query.search}
          onChange={({ target }) => setQuery({ ...query, search: target.value, page: '1' })}
        />
        {data?.hasPrices && (
          <SelectField
            label="Order"
            options={SORTS}
            value={query.sort}
            onChange={({ target }) => setQuery({ ...query, sort: target.value, page: '1' })}
          />
        )}
      </div>
      <p ref={top} tabIndex={-1} role="status" className="text-sm text-muted outline-none">
        {data ? countOf(data) : isPending && 'Loading…'}
      </p>
      {!data && !isPending && <Problem>We couldn’t load these. Close this and try again.</Problem>}
      {data && <OptionCards choices={data.choices} chosen={data.chosen} onChoose={onChoose} />}
      {data && data.pages > 1 && (
        <div className="flex gap-2">
          {data.page > 1 && <Button onClick={() => turnTo(data.page - 1)}>Previous</Button>}
          {data.page < data.pages && (
            <Button className="ml-auto" onClick={() => turnTo(data.page + 1)}>
              Next
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function countOf({ found, page, pages }: OptionsPage): string {
  if (found === 0) return 'Nothing matches that search.';
  return `${found.toLocaleString('en-GB')} found${pages > 1 ? ` · Page ${page} of ${pages}` : ''}`;
}
