import { dateIn, daysBetween } from '@/lib/core/base/calendar';
import { counted, listOf } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { stillNeeded } from '@/lib/core/derived/ingredients';
import { lookUpStatus } from '@/lib/core/derived/look-ups';
import { noAnswers } from '@/lib/core/forms/answers';
import { nameOfField } from '@/lib/core/forms/display';
import { itemsNeeding } from '@/lib/core/forms/substitutes';
import type { State } from '@/lib/core/state';
import { type OfferedQuote, offeredQuote } from './offered-quote';
import { quotesOf } from './quotes';
import { type Scene, showInstant } from './scene';

/** How a computed or looked-up value stands. */
export interface DerivedPart {
  /** What it was made from and when, or why there is none. */
  note: string;
  /** Stands in for the value. */
  absent: string;
  /** Its look-up has failed, and can be tried again. */
  hasFailed?: true;
  quote?: OfferedQuote;
}

/** One that can also be asked for is an ordinary answer wherever it can't be computed. */
export const isDerived = ({ answers }: State, { address, isReadOnly, compute }: Field) =>
  isReadOnly ? answers[address]?.status !== 'held' : Boolean(compute && answers[address]?.derivation);

/** The fields that a value was made from or, while it has none, those that it waits for. */
export function ingredientsOf({ workflow, state, answers }: Scene, field: Field): Field[] {
  const from = state.answers[field.address]?.derivation?.madeFrom ?? field.lookUp?.from;
  return (
    from?.flatMap((address) => workflow.fields.get(address) ?? []) ?? stillNeeded(workflow, field, answers)
  );
}

export function derivedPartOf(scene: Scene, field: Field): DerivedPart {
  const { workflow, state, answers } = scene;
  const named = (fields: Field[]) => listOf(fields.map(nameOfField)) || 'the other answers';
  const from = () => named(ingredientsOf(scene, field));
  const when = () => ageOf(scene, state.lookUps[field.address]?.endedAt ?? '');
  switch (lookUpStatus(state, field.address)) {
    case 'running':
      return { absent: 'Looking up…', note: `From ${from()}` };
    case 'failed':
      return { absent: 'Not available', note: 'We couldn’t look this up.', hasFailed: true };
    case 'not-found':
      return { absent: 'Nothing found', note: `Looked up ${when()}, from ${from()}` };
    case 'found':
      return { absent: '', note: `Looked up ${when()}, from ${from()}` };
    case undefined:
      break;
  }
  if (state.answers[field.address]?.derivation) {
    const quote = field.kind === 'quote' ? offeredQuote(scene, field) : undefined;
    return { absent: '', note: `Worked out from ${from()}`, quote };
  }
  const needs = stillNeeded(workflow, field, answers);
  return needs.length > 0
    ? { absent: 'Not yet', note: `Needs ${named(needs)}` }
    : { absent: 'None', note: 'The answers so far don’t give one.' };
}

function ageOf(scene: Scene, instant: string): string {
  const days = daysBetween(dateIn(scene.workflow.timeZone, instant), scene.today);
  const shown = showInstant(scene, instant);
  return days > 0 ? `${counted(days, 'day')} ago (${shown})` : shown.replace(/^Today,/, 'today at');
}

/** A derived value gets a row once it has something to tell: a value, a look-up's news, or the last things that it needs. */
export function isWorthARow(scene: Scene, field: Field): boolean {
  const { workflow, state, answers } = scene;
  if (!field.isReadOnly) return true;
  if (field.kind === 'quote' && !quotesOf(scene).some((quote) => quote.field === field.address)) return false;
  if (state.answers[field.address]?.derivation || state.lookUps[field.address]) return true;
  const needs = stillNeeded(workflow, field, answers);
  const isBegun = needs.length < stillNeeded(workflow, field, noAnswers(workflow)).length;
  const isRuledOut = needs.some(({ address }) =>
    itemsNeeding(workflow, state, address).some((item) => state.items[item.address]?.status === 'declined'),
  );
  return needs.length > 0 && isBegun && !isRuledOut;
}
