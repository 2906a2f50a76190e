import { capitalise } from '@/lib/core/base/prose';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showValue } from '@/lib/core/forms/display';
import { borrowedName } from '@/lib/core/memory/identity';
import { partsOf } from '@/lib/core/memory/memory';
import type { State } from '@/lib/core/state';
import { type Finding, operationsOf } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { overlapOf } from '@/lib/language/overlap';
import { fold } from '@/lib/language/text';
import { type FoundAct, type Kept, ONLY_LATER, POINTS_BACK } from './forgetting';

const isNamedIn = (quote: string) => (part: string) => overlapOf(part, quote) >= 0.5;

/** Brings what a message forgets and what it answers into line with each other. */
export function settleForgetting(
  message: Message,
  state: State,
  { pins }: Pick<Kept, 'pins'>,
  acts: readonly FoundAct[],
  found: readonly Finding[],
): { memory: FoundAct[]; found: Finding[] } {
  const answers = (field: string) =>
    operationsOf(found).some((operation) => operation.type === 'answer' && operation.field === field);
  // "Forget that email, use this one" corrects, and forgets nothing.
  const memory = acts.filter((act) => act.type !== 'unpin' || !answers(act.pinId));
  return {
    memory: [...memory, ...found.flatMap((finding) => outgrownPins(message, state, pins, finding))],
    found: [
      ...found.map((finding) => withoutForgotten(finding, acts)),
      ...memory.flatMap((act) => retractionFor(message, state, act, found)),
    ],
  };
}

/** Free text adds to what is stored, so "forget vegetarian, I'm vegan" would keep both. */
function withoutForgotten(finding: Finding, acts: readonly FoundAct[]): Finding {
  const operation = 'operation' in finding ? finding.operation : undefined;
  if (operation?.type !== 'answer' || typeof operation.value !== 'string') return finding;
  const act = acts.find((each) => each.type === 'unpin' && each.pinId === operation.field);
  const parts = partsOf(operation.value);
  const rest = parts.filter((part) => !act || !isNamedIn(act.quote)(part));
  return rest.length === 0 || rest.length === parts.length
    ? finding
    : { ...finding, operation: { ...operation, value: capitalise(rest.join(', ')) } };
}

/** A forgotten answer leaves this conversation too, unless only a part of it goes, or the wish was about later visits. */
function retractionFor(message: Message, state: State, act: FoundAct, found: readonly Finding[]): Finding[] {
  const {
    quote,
    clauses: [clause],
  } = act;
  const field = act.type === 'unpin' ? message.workflow.fields.get(act.pinId) : undefined;
  const value = field && valueOnRecord(state, field);
  if (!field || !clause || value === undefined || ONLY_LATER.test(fold(quote))) return [];
  const isGone = operationsOf(found).some((each) => each.type === 'retract' && each.field === field.address);
  const isWhole = partsOf(showValue(field, value, message.today)).every(isNamedIn(quote));
  return isWhole && !isGone ? [{ clause, operation: { type: 'retract', field: field.address, quote } }] : [];
}

/** "I'm no longer vegetarian" takes the diet out of memory, and a pin must not bring it back. */
function outgrownPins(message: Message, state: State, pins: Kept['pins'], finding: Finding): FoundAct[] {
  const { clause } = finding;
  const operation = 'operation' in finding ? finding.operation : undefined;
  const field =
    operation?.type === 'retract' && !operation.unsure
      ? message.workflow.fields.get(operation.field)
      : undefined;
  if (!field?.remembered || !POINTS_BACK.test(clause.plain) || borrowedName(message.workflow, state, field))
    return [];
  const quote = quoteOf(message, clause);
  return pins
    .filter(({ text }) => overlapOf(text, quote) === 1)
    .map(({ id }) => ({ type: 'unpin', pinId: id, quote, clauses: [clause] }));
}
