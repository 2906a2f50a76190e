import { type Json, sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { type Edit, type EventOf, ofType } from '@/lib/core/events';
import type { FactScope } from '@/lib/core/facts/events';
import { factByKey } from '@/lib/core/facts/facts';
import type { Grounds } from '@/lib/core/grounding/grounding';
import { isAboutMemory, isSameProposal } from '@/lib/core/grounding/proposals';
import type { OperationOf } from '@/lib/core/operations';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { borrowedName, isIdentity } from './identity';
import { REDACTED } from './redact';

/** Whether a value would take the place of who memory says that the traveler is. The host's code is taken at its word. */
export function replacesIdentity({ context }: Draft, field: Field, value: Json | undefined): boolean {
  const { actor, remembered = [] } = context;
  const known = remembered.find(({ key }) => key === field.factKey);
  const isPerson = (speaksForTraveler(actor) && !actor.isGuest) || actor.kind === 'operator';
  const plain = (given?: Json) => (typeof given === 'string' ? given.toLowerCase() : given);
  return isPerson && isIdentity(field) && known !== undefined && !sameValue(plain(known.value), plain(value));
}

/**
 * How far an answer reaches. People book for others, so a new identity stays in its conversation
 * until the traveler says that it is their own. `asks` is whether to put that to them.
 */
export function reachOf(
  draft: Draft,
  field: Field,
  operation: OperationOf<'answer'>,
  { answering }: Grounds,
): { scope?: FactScope; asks?: boolean; once?: true } {
  const { workflow, state, context } = draft;
  const fact = factByKey(state, field.factKey);
  // A yes to a value that is read back or proposed confirms it as it was given.
  const confirmsOneOff =
    (fact?.source.once && fact.source.inferred && sameValue(fact.value, operation.value)) ||
    answering?.confirm?.some((put) => put.type === 'answer' && put.once && isSameProposal(put, operation));
  if (operation.once || confirmsOneOff) return { scope: 'conversation', once: true };
  if (!field.remembered || context.actor.isGuest) return {};
  const isAgreed = answering?.confirm?.some((put) => isAboutMemory(put) && isSameProposal(put, operation));
  if (operation.always || isAgreed) return { scope: 'traveler' };

  const isRepeat =
    fact?.scope === 'conversation' && !fact.source.inferred && sameValue(fact.value, operation.value);
  const name = borrowedName(workflow, state, field);
  if (name && name !== field)
    return {
      scope: 'conversation',
      asks: !isRepeat && undecided(draft).some((put) => put.field === name.address),
    };
  return replacesIdentity(draft, field, operation.value) ? { scope: 'conversation', asks: !isRepeat } : {};
}

const undecided = ({ state }: Draft) =>
  state.proposed.map(({ operation }) => operation).filter(isAboutMemory);

/** Asks about a value, together with any that the traveler has passed over. */
export function askToRemember(draft: Draft, { address: field }: Field, value: Json): void {
  for (const operation of [...undecided(draft), { type: 'answer', field, value, always: true } as const])
    draft.emit({ type: 'change-proposed', operation });
}

/** To undo a yes to remembering leaves the answer, and gives memory back what it had. `past` is the fact's edits. */
export function restoredIdentity(past: readonly Edit[]): Pick<EventOf<'fact-recorded'>, 'restores'> {
  const [agreed, held, ...earlier] = ofType(past, 'fact-recorded').toReversed();
  if (agreed !== past.at(-1) || agreed?.scope !== 'traveler' || held?.scope !== 'conversation') return {};
  const known = earlier.find(({ scope, status }) => scope !== 'conversation' && status !== 'tentative');
  return known && !known.text.includes(REDACTED)
    ? { restores: { text: known.text, value: known.value } }
    : {};
}
