import type { ReactNode } from 'react';
import { counted } from '@/lib/core/base/prose';
import type { SectionChange } from '@/lib/desk/guide/change-section';
import type { SectionView } from '@/lib/desk/guide/section';
import type { TypedSection } from '@/lib/desk/guide/typed';
import { ActionButton } from './action-button';
import { type Action, Caution, LIST, SUBHEAD } from './frame';
import { Version } from './section-fields';

interface Props {
  section: SectionView;
  /** Only an admin has it. */
  act?: Action<SectionChange['change']>;
}

/** Where the file has changed beneath an edit. */
export function Drift({ section: { drift, file, typed, address, isRetired }, act }: Props) {
  if (!drift) return null;
  const outcome = address ? 'Travelers still get the desk’s text.' : 'Travelers don’t get it.';
  return (
    <Caution label="Changed file">
      <p>
        {file ? 'The file has changed this section' : 'This section has gone from its file'} since it was{' '}
        {isRetired ? 'retired' : 'edited'} here. {outcome}
      </p>
      <div className="grid gap-3 md:grid-cols-2">
        <Version label="At the desk" typed={typed} />
        {file && <Version label="In the file now" typed={file.typed} />}
      </div>
      {act && (
        <div className="flex flex-wrap items-center gap-2">
          <ActionButton act={() => act({ type: 'keep-mine' })}>
            {isRetired ? 'Keep it retired' : 'Keep mine'}
          </ActionButton>
          <ActionButton act={() => act({ type: 'take-file' })}>
            {file ? 'Take the file’s' : 'Retire it too'}
          </ActionButton>
        </div>
      )}
    </Caution>
  );
}

export function History({ section: { versions, earlier, file }, act }: Props) {
  if (versions.length === 0) return null;
  return (
    <>
      <h2 className={`${SUBHEAD} pt-4`}>History</h2>
      <ul aria-label="History" className={LIST}>
        {versions.map(({ revision, summary, typed, isCurrent }) => (
          <Entry key={revision} summary={summary} typed={typed}>
            {act && !isCurrent && (
              <ActionButton act={() => act({ type: 'go-back', revision })}>Go back to this</ActionButton>
            )}
          </Entry>
        ))}
        {earlier > 0 && <li className="p-3 text-muted">Not shown: {counted(earlier, 'earlier version')}.</li>}
        {file && (
          <Entry summary="As the file has it" typed={file.typed}>
            {act && !file.isCurrent && (
              <ActionButton act={() => act({ type: 'take-file' })}>Go back to the file’s</ActionButton>
            )}
          </Entry>
        )}
      </ul>
    </>
  );
}

function Entry({ summary, typed, children }: { summary: string; typed: TypedSection; children: ReactNode }) {
  return (
    <li>
      <details>
        <summary className="cursor-pointer p-3">{summary}</summary>
        <div className="space-y-2 px-3 pb-3">
          <Version typed={typed} />
          {children}
        </div>
      </details>
    </li>
  );
}
