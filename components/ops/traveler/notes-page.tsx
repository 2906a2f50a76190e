'use client';

import { MemoryList } from '@/components/memory/memory-list';
import { AddPin, type Controls } from '@/components/memory/memory-tools';
import { useDesk } from '@/components/ops/desk-context';
import { Page } from '@/components/ops/page-parts';
import type { Result } from '@/lib/core/base/refusal';
import type { StandingNotes } from '@/lib/desk/standing-notes';
import type { MemoryEdit } from '@/lib/traveler/memory/changes';

interface Props {
  workflows: StandingNotes[];
  change: (input: { workflow: string; change: MemoryEdit }) => Promise<Result<unknown>>;
}

const explain: Controls['explain'] = () => ({
  correcting: 'Every conversation has the new wording from its next turn.',
  forgetting: 'No conversation has it from its next turn. What has been said already stays.',
});

export function NotesPage({ workflows, ...props }: Props) {
  const isAdmin = useDesk().member.role === 'admin';
  return (
    <Page title="Standing notes">
      <p className="max-w-3xl text-sm text-muted">
        The concierge has these in every conversation, and passes them on where they matter. Write them for
        the public to read.
        {!isAdmin && ' Only an admin can change them.'}
      </p>
      <div className="max-w-3xl space-y-6 text-sm">
        {workflows.map(({ workflow, title, rows }) => {
          const change = (given: MemoryEdit) => props.change({ workflow, change: given });
          return (
            <MemoryList
              key={workflow}
              title={title}
              rows={rows}
              empty="There are no standing notes."
              controls={isAdmin ? { change, explain } : undefined}
            >
              {isAdmin && (
                <AddPin
                  label="New note"
                  placeholder="We are closed on public holidays"
                  draftKey={`pin:${workflow}`}
                  change={change}
                />
              )}
            </MemoryList>
          );
        })}
      </div>
    </Page>
  );
}
