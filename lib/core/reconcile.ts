import type { Answers } from '@/lib/core/definition/definition';
import { reconcileLookUps } from '@/lib/core/derived/look-ups';
import type { Fault } from '@/lib/core/faults/events';
import { setBlockingFaults } from '@/lib/core/faults/fault-operations';
import { reconcileFlags } from '@/lib/core/flags/flag-causes';
import { filledAnswers } from '@/lib/core/forms/answers';
import { reconcileAnswers } from '@/lib/core/forms/reconcile-answers';
import { reconcileForms, startForms } from '@/lib/core/forms/reconcile-forms';
import { reconcileItems } from '@/lib/core/goals/item-status';
import { reconcileProgram } from '@/lib/core/goals/program';
import { reconcileApprovals } from '@/lib/core/requests/approvals';
import { reconcileToolRequests } from '@/lib/core/requests/tool-operations';
import { reconcileTodos } from '@/lib/core/turns/todos';
import type { Context, Draft } from './draft';
import type { State } from './state';

/**
 * Compares the state with the definition and records what follows. Running it twice adds nothing.
 * If any of the definition's functions fails, only that is recorded: a guess could complete a form, and run its hook.
 */
export function reconcile(draft: Draft): void {
  const { followed, faults } = rehearse(draft);
  if (faults.length === 0) draft.keep(followed);
  setBlockingFaults(draft, faults);
}

/** The state as it would stand if the batch ended here. */
export const preview = (draft: Draft): State => rehearse(draft).followed.state;

export const blockingFaults = (draft: Draft): Fault[] => rehearse(draft).faults;

/** A write is previewed for each rule that judges it, and then reconciled, mostly with nothing emitted in between. */
const rehearsed = new WeakMap<Context, { from: Draft; followed: Draft }>();

function rehearse(draft: Draft): { followed: Draft; faults: Fault[] } {
  const known = rehearsed.get(draft.context);
  if (known?.from.state === draft.state && known.from.events === draft.events)
    return { followed: known.followed, faults: [] };
  const { guard, unresolved } = draft.workflow;
  const followed = draft.fork();
  const faults = unresolved ? [unresolved] : guard.watch(() => follow(followed)).faults;
  // A fault has to be seen each time.
  if (faults.length === 0) rehearsed.set(draft.context, { from: draft.fork(), followed });
  return { followed, faults };
}

function follow(draft: Draft): void {
  let answers: Answers;
  // A list waits for its form, so a form's start can let more answers in.
  do {
    reconcileAnswers(draft);
    answers = filledAnswers(draft.workflow, draft.state);
    reconcileProgram(draft, answers);
    reconcileItems(draft, answers);
  } while (startForms(draft, answers));
  reconcileLookUps(draft, answers);
  reconcileForms(draft, answers);
  reconcileApprovals(draft, answers);
  reconcileToolRequests(draft);
  reconcileFlags(draft, answers);
  reconcileTodos(draft);
}
