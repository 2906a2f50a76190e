import type { Actor } from '@/lib/core/base/provenance';
import { unwrap } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import { decide } from '@/lib/core/decide';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Context } from '@/lib/core/draft';
import type { Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import type { Operation } from '@/lib/core/operations';

/** A Wednesday. */
const NOW = '2027-03-03T09:00:00.000Z';

/** A command, and who sends it if that is not the traveler. */
type Sent = Command & { by?: Actor['kind'] };

export const record = (...operations: Operation[]): Command => ({ type: 'record', operations });

/** The core alone, with no store or clock: given what has happened, `when` gives the events of one more command, or its refusal. */
export function given(workflow: Workflow, ...past: Sent[]) {
  const log: Event[] = [];
  function decideNext({ by = 'traveler', ...command }: Sent) {
    const context: Context = {
      workflow,
      actor: { kind: by },
      channel: 'code',
      now: NOW,
      change: `change-${log.length}`,
      messages: log.filter((event) => event.type === 'message-received'),
      edits: log,
    };
    return decide(replay(log), command, context);
  }
  for (const command of [{ type: 'start', by: 'system' } as const, ...past])
    log.push(...unwrap(decideNext(command)));
  return {
    when(command: Sent) {
      const decided = decideNext(command);
      return decided.ok ? decided.value : decided.refusal;
    },
  };
}
