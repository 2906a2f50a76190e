import type { Command } from '@/lib/core/commands';
import type { Event } from '@/lib/core/events';
import { ok, type Refusal, type Result } from '@/lib/core/refusal';
import type { State } from '@/lib/core/state';
import { type Context, Draft } from './draft';
import { reconcile } from './reconcile';
import { record } from './record';
import { checkClaim, claimTurn, endTurn, receiveMessage } from './turns';

/** The events that a command causes, with all that follows from them, or the reason it is refused whole. */
export function decide(state: State, command: Command, context: Context): Result<readonly Event[]> {
  const draft = new Draft(context, state);
  const refusal = apply(draft, command);
  return refusal ? { ok: false, refusal } : ok(draft.events);
}

function apply(draft: Draft, command: Command): Refusal | undefined {
  switch (command.type) {
    case 'start':
      draft.emit({
        type: 'conversation-started',
        workflow: draft.workflow.id,
        definitionVersion: draft.workflow.version,
      });
      reconcile(draft);
      return;
    case 'record': {
      const refusal = command.turn && checkClaim(draft.state, command.turn);
      if (!refusal) record(draft, command);
      return refusal;
    }
    case 'receive-message':
      return receiveMessage(draft, command);
    case 'claim-turn':
      return claimTurn(draft, command);
    case 'end-turn':
      return endTurn(draft, command);
    case 'send-reply':
      draft.emit({ type: 'reply-sent', ...command.reply });
      return;
  }
}
