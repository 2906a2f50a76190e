import { addSeconds } from '@/lib/core/base/calendar';
import type { Json } from '@/lib/core/base/json';
import { chosenIn } from '@/lib/core/catalogues/choices';
import type { Answers } from '@/lib/core/definition/definition';
import { USUAL_HOLD_HOURS } from '@/lib/core/definition/derived';
import { digestOfText } from '@/lib/core/definition/outline';
import { answerOf, type Field, type Workflow } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { Derivation } from '@/lib/core/forms/events';
import { agreedInputs } from '@/lib/core/requests/requests';
import { sealDerived } from '@/lib/core/sensitive/seal';
import type { State } from '@/lib/core/state';
import { watchReads } from './reads';

export interface Derived {
  value: Json;
  derivation: Derivation;
}

/** A computed field's value, if the answers give one, and the fields that it read on the way. */
export function runCompute({ fields }: Workflow, field: Field, answers: Answers) {
  const { reads, ...result } = watchReads(answers, (watched) =>
    field.compute?.(watched, { chosen: (address) => chosenIn(fields.get(address), watched) }),
  );
  return { ...result, reads: reads.filter((address) => fields.has(address) && address !== field.address) };
}

export function computeValue(draft: Draft, field: Field, answers: Answers): Derived | undefined {
  const { value: whole, reads, isFromSealed } = runCompute(draft.workflow, field, answers);
  if (whole === undefined) return undefined;
  const value = sealDerived(draft, field, whole, isFromSealed);
  const madeFrom = reads.filter((address) => answerOf(answers, address) !== undefined);
  if (field.kind !== 'quote') return { value, derivation: { madeFrom } };

  const pricedFor = digestOfText(
    JSON.stringify(madeFrom.map((address) => [address, answerOf(answers, address)])),
  );
  const { value: quoted, derivation } = draft.state.answers[field.address] ?? {};
  if (quoted && derivation?.pricedFor === pricedFor && !mayReprice(draft, field.address))
    return { value: quoted, derivation };
  const holdsUntil = addSeconds(draft.context.now, (field.holdsForHours ?? USUAL_HOLD_HOURS) * 3600);
  return { value, derivation: { madeFrom, pricedFor, holdsUntil } };
}

/** Only when someone is there to hear of the new price. */
const mayReprice = ({ state, context }: Draft, address: string) =>
  context.actor.kind !== 'system' && hasLapsed(state, address, context.now);

/** A quote keeps its prices until its time is up, and for good once a supplier has it. */
export function hasLapsed(state: State, address: string, now: string): boolean {
  const { holdsUntil = now } = state.answers[address]?.derivation ?? {};
  return holdsUntil < now && !isWithSupplier(state, address);
}

export const isWithSupplier = (state: State, address: string) =>
  [...state.approvals.map(({ action }) => action), ...Object.keys(state.attested)].some(
    (action) => agreedInputs(state, action)?.[address] !== undefined,
  );

export const hasLapsedQuote = ({ workflow, state, context }: Draft) =>
  [...workflow.fields.values()].some(
    ({ kind, address }) => kind === 'quote' && hasLapsed(state, address, context.now),
  );
