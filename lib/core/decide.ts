import { adopt } from '@/lib/core/adoption/adopt';
import { ok, type Refusal, type Result, refuse } from '@/lib/core/base/refusal';
import { outlineOf } from '@/lib/core/definition/outline';
import { hasLapsedQuote } from '@/lib/core/derived/compute';
import { isAgentSilent } from '@/lib/core/desk/desk';
import { endPause } from '@/lib/core/desk/pause';
import { noteMoments } from '@/lib/core/desk/raised-tasks';
import { queueHostEvents } from '@/lib/core/effects/host-events';
import { claimEffect, endEffect } from '@/lib/core/effects/outbox';
import { announceMending, openFaults } from '@/lib/core/faults/fault-operations';
import { placeFiles } from '@/lib/core/files/place-files';
import { proposeFromFiles } from '@/lib/core/files/propose-from-files';
import { queueHooks } from '@/lib/core/forms/hooks';
import { prepare } from '@/lib/core/forms/prepare';
import { carryFacts } from '@/lib/core/memory/carry-facts';
import { carryWishes } from '@/lib/core/memory/carry-wishes';
import { forgetMemory, queueMemoryWork } from '@/lib/core/memory/memory-operations';
import { screenMessage } from '@/lib/core/sensitive/screen';
import { sealSetup } from '@/lib/core/sensitive/seal';
import { hear, missOverdueQuotes } from '@/lib/core/speech/transcripts';
import { answeringOf } from '@/lib/core/turns/answering';
import {
  checkClaim,
  checkMaySpeak,
  claimTurn,
  endTurn,
  openTurnForNews,
  receiveMessage,
  silenceAgent,
} from '@/lib/core/turns/turns';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { Command } from './commands';
import { type Context, Draft } from './draft';
import { type Event, ofType, refusalsIn } from './events';
import { replay } from './evolve';
import { reconcile } from './reconcile';
import { record } from './record';
import type { State } from './state';

/** The events that a command causes, with all that follows from them, or the reason it is refused whole. */
export function decide(state: State, command: Command, context: Context): Result<readonly Event[]> {
  const draft = new Draft(context, state);
  const refusal = apply(draft, command);
  if (refusal) return { ok: false, refusal };
  // A field that has only been renamed has not changed.
  const before = replay(ofType(draft.events, 'field-renamed'), state);
  queueHooks(draft, before);
  queueMemoryWork(draft, before);
  endPause(draft);
  noteMoments(draft, before, command);
  announceFlags(draft);
  announceMending(draft, state);
  silenceAgent(draft);
  openTurnForNews(draft);
  queueHostEvents(draft, state);
  return ok(draft.events);
}

function apply(draft: Draft, command: Command): Refusal | undefined {
  switch (command.type) {
    case 'start':
      draft.emit({
        type: 'conversation-started',
        workflow: draft.workflow.id,
        definitionVersion: draft.workflow.version,
        outline: outlineOf(draft.workflow).outline,
        setup: command.setup && sealSetup(draft.workflow, command.setup),
      });
      reconcile(draft);
      return;
    case 'record': {
      const lost = command.turn
        ? checkClaim(draft.state, command.turn)
        : command.speech && checkMaySpeak(draft);
      if (lost) return lost;
      record(draft, command);
      if (draft.events.length === 0 && draft.context.hasKey) draft.emit({ type: 'nothing-changed' });
      const refusals = refusalsIn(draft.events);
      if (command.allOrNothing) return refusals[0];
      return command.speech?.canWait ? refusals.find(({ code }) => code === 'no-transcript') : undefined;
    }
    case 'adopt':
      for (const [seal, sealed] of Object.entries(command.sealed ?? {}))
        draft.emit({ type: 'value-sealed', seal, ...sealed });
      adopt(draft, command);
      return;
    case 'hear':
      hear(draft, command, screenMessage);
      reconcile(draft);
      return;
    case 'miss-overdue-quotes':
      missOverdueQuotes(draft);
      reconcile(draft);
      return;
    case 'report-faults':
      openFaults(draft, command.faults);
      return;
    case 'prepare':
      prepare(draft, command);
      return;
    case 'carry':
      carryFacts(draft, command.facts, command.trimmed);
      if (command.wishes) carryWishes(draft, command.wishes);
      reconcile(draft);
      return;
    case 'forget':
      forgetMemory(draft, command);
      reconcile(draft);
      return;
    case 'compact': {
      const { after, ...compacted } = command;
      if (after !== draft.state.history.after)
        return refuse('stale', 'The history has changed since it was read.');
      draft.emit({ ...compacted, type: 'history-compacted' });
      return;
    }
    case 'receive-message': {
      const answering = answeringOf(draft.state);
      const refusal = receiveMessage(draft, command, screenMessage) ?? placeFiles(draft, command, answering);
      if (hasLapsedQuote(draft)) reconcile(draft);
      return refusal;
    }
    case 'read-files':
      return checkClaim(draft.state, command.turn) ?? proposeFromFiles(draft, command.files);
    case 'claim-turn':
      return claimTurn(draft, command);
    case 'end-turn':
      return endTurn(draft, command);
    case 'send-reply':
      if (!isAgentSilent(draft.state)) draft.emit({ type: 'reply-sent', ...command.reply });
      return;
    case 'claim-effect':
      return claimEffect(draft, command);
    case 'end-effect': {
      const refusal = endEffect(draft, command);
      reconcile(draft);
      return refusal;
    }
  }
}

/** A flag that someone else caused has a question for the traveler, who has no turn under way to hear it in. */
function announceFlags(draft: Draft): void {
  const { actor } = draft.context;
  if (speaksForTraveler(actor) || actor.kind === 'preparer' || isAgentSilent(draft.state)) return;
  const flag = ofType(draft.events, 'flag-opened').find(({ settledBy }) => settledBy === 'traveler');
  if (!flag) return;
  const text =
    flag.cause === 'unheard'
      ? 'Part of our call was not transcribed.'
      : `Something has changed in our records of your ${draft.workflow.noun}.`;
  draft.emit({ type: 'news-posted', news: { text } });
}
