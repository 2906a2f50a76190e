import { useState } from 'react';
import { BOX } from '@/components/ui/form';
import type { EntryRow } from '@/lib/core/views/list-rows';
import { Detail, Row } from './panel';

export function Entry({ field, name, shown, problem, inferred }: EntryRow) {
  return (
    <Row subject={{ field }} shows={`${name} ${shown} ${problem}`}>
      <span className={`font-medium ${inferred ? 'italic text-amber' : ''}`}>{name}</span>
      <span className="ml-auto text-right text-xs text-muted">{shown}</span>
      {problem && <span className="w-full text-xs leading-snug text-amber">{problem}</span>}
      {inferred && <Detail>Inferred from your words. Please check it.</Detail>}
    </Row>
  );
}

const FEW = 10;

/** All of a list. A long one scrolls, and can be searched. */
export function AllEntries({ entries }: { entries: EntryRow[] }) {
  const [search, setSearch] = useState('');
  const isLong = entries.length > FEW;
  const wanted = isLong ? search.trim().toLowerCase() : '';
  const found = entries.filter(({ name, shown, problem = '' }) =>
    `${name} ${shown} ${problem}`.toLowerCase().includes(wanted),
  );
  return (
    <div className="space-y-2">
      {isLong && (
        <input
          type="search"
          aria-label="Find in this list"
          placeholder="Find in this list"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className={`${BOX} w-full`}
        />
      )}
      <ul className="max-h-80 overflow-y-auto rounded-xl border border-line bg-card p-1.5">
        {found.map((entry) => (
          <Entry key={entry.field} {...entry} />
        ))}
        {found.length === 0 && <li className="px-2 py-1 text-muted">Nothing matches that search.</li>}
      </ul>
    </div>
  );
}
