import type { ReactNode } from 'react';
import { SentFiles } from '@/components/files/sent-files';
import type { ValueDetail } from '@/lib/core/views/value-detail';
import { Lines } from './quote';

type Row = ValueDetail & { label: string; shown: ReactNode; note?: string };

/** Labels beside their values, or above them where the two don't fit a line. */
export function Rows({ rows }: { rows: Row[] }) {
  return (
    <dl className="divide-y divide-line text-sm">
      {rows.map(({ label, shown, note, entries, quote, files }, index) => (
        <div key={index} className="flex flex-wrap justify-between gap-x-4 py-1.5">
          <dt className="text-muted">{note ? `${label} (${note})` : label}</dt>
          <dd className="ml-auto min-w-0 text-right font-medium">
            {entries ? <Entries entries={entries} /> : shown}
          </dd>
          {files && (
            <dd className="mt-1.5 w-full">
              <SentFiles files={files} className="justify-end" />
            </dd>
          )}
          {quote && (
            <dd className="mt-1 w-full border-l-2 border-line pl-3 text-[0.8125rem]">
              <Lines quote={quote} hasTotal={false} />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

export function Entries({ entries }: { entries: string[] }) {
  return (
    <ul>
      {entries.map((entry, index) => (
        <li key={index}>{entry}</li>
      ))}
    </ul>
  );
}

/** One entry of a list that was added, removed or changed, in words. */
export const tellChange = ({ before, after }: { before?: string; after?: string }) =>
  before && after ? `Changed: ${before} to ${after}` : before ? `Removed: ${before}` : `Added: ${after}`;
