import type { OperationOf } from '@/lib/core/commands';
import { type Fault, unopened } from '@/lib/core/faults';
import { type Refusal, refuse } from '@/lib/core/refusal';
import type { Draft } from './draft';

export function openFaults(draft: Draft, faults: Fault[]): void {
  for (const fault of unopened(draft.state, faults)) draft.emit({ type: 'fault-opened', ...fault });
}

/** Leaves these, and no others, as the faults that block. */
export function setBlockingFaults(draft: Draft, faults: Fault[]): void {
  const blocking = draft.state.faults.filter(({ isBlocking }) => isBlocking).map(({ path }) => path);
  for (const path of blocking)
    if (!faults.some((fault) => fault.path === path)) draft.emit({ type: 'fault-closed', path });
  for (const fault of faults)
    if (!blocking.includes(fault.path)) draft.emit({ type: 'fault-opened', ...fault, isBlocking: true });
}

export function closeFault(
  draft: Draft,
  { path }: OperationOf<'close-fault'>,
  stillFailing: Fault[],
): Refusal | undefined {
  if (!draft.state.faults.some((fault) => fault.path === path))
    return refuse('stale', 'That has left the queue.');
  if (stillFailing.some((fault) => fault.path === path))
    return refuse(
      'not-possible',
      'It still fails. Mend the workflow, or change the answer that it fails on.',
    );
  draft.emit({ type: 'fault-closed', path });
}
