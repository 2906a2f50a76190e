import { sameValue } from '@/lib/core/base/json';
import { capitalise } from '@/lib/core/base/prose';
import { factByKey } from '@/lib/core/facts/facts';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showValue } from '@/lib/core/forms/display';
import { borrowedName } from '@/lib/core/memory/identity';
import { partsOf } from '@/lib/core/memory/memory';
import type { State } from '@/lib/core/state';
import { type Finding, operationsOf } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { overlapOf } from '@/lib/language/overlap';
import { inFull, type Part, splitIntoParts } from '@/lib/language/parts';
import { takeOut } from '@/lib/language/take-out';
import { fold } from '@/lib/language/text';
import { type FoundAct, type Kept, ONLY_LATER, POINTS_BACK } from './forgetting';

const isNamedIn = (quote: string) => (part: string) => overlapOf(part, quote) >= 0.5;

/** Brings what a message forgets and what it answers into line with each other. */
export function settleForgetting(
  message: Message,
  state: State,
  { pins, facts }: Kept,
  acts: readonly FoundAct[],
  found: readonly Finding[],
): { memory: FoundAct[]; found: Finding[] } {
  const answers = (field: string) =>
    operationsOf(found).some((operation) => operation.type === 'answer' && operation.field === field);
  // "Forget that email, use this one" corrects, and forgets nothing.
  const memory = acts.filter((act) => act.type !== 'unpin' || !answers(act.pinId));
  // A new pin takes the place of one that it contradicts whole, and so leaves only those of several parts.
  const isPinning = acts.some(({ type }) => type === 'pin');
  const older = pins.filter(({ text }) => !isPinning || splitIntoParts(message.workflow, text).length > 1);
  const outgrown = found.flatMap((finding) => outgrownPins(message, state, older, finding));
  return {
    memory: isPinning ? [...outgrown, ...memory] : [...memory, ...outgrown],
    found: [
      ...found.map((finding) => withoutForgotten(finding, acts)),
      ...memory.flatMap((act) => removalFor(message, state, facts, act, found)),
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

/** What is forgotten of an answer leaves this conversation too, unless the wish was about later visits. */
function removalFor(
  { workflow, today }: Message,
  state: State,
  facts: Kept['facts'],
  act: FoundAct,
  found: readonly Finding[],
): Finding[] {
  const {
    quote,
    clauses: [clause],
  } = act;
  const field = act.type === 'unpin' ? workflow.fields.get(act.pinId) : undefined;
  const value = field && valueOnRecord(state, field);
  if (!field || !clause || value === undefined || ONLY_LATER.test(fold(quote))) return [];
  const { address, factKey } = field;
  if (operationsOf(found).some((each) => each.type === 'retract' && each.field === address)) return [];
  const taken = takeOut(workflow, showValue(field, value, today), quote);
  if (taken.is !== 'named') return [];
  // Memory may know more than this conversation does, and must not be overwritten from it.
  const once = !facts.some((fact) => fact.key === factKey && sameValue(fact.value, value)) || undefined;
  if (!taken.rest) return [{ clause, operation: { type: 'retract', field: address, once, quote } }];
  // One that was carried in follows its memory.
  if (field.kind !== 'text' || factByKey(state, factKey)?.source.rememberedFrom) return [];
  return [{ clause, operation: { type: 'answer', field: address, value: taken.rest, once, quote } }];
}

/** "I'm no longer vegetarian" takes that out of the remembered diet, and a pin must not bring it back. */
function outgrownPins(message: Message, state: State, pins: Kept['pins'], finding: Finding): FoundAct[] {
  const { workflow, today } = message;
  const { clause } = finding;
  const operation = 'operation' in finding ? finding.operation : undefined;
  if ((operation?.type !== 'retract' && operation?.type !== 'answer') || operation.unsure) return [];
  const field = workflow.fields.get(operation.field);
  if (!field?.remembered || !POINTS_BACK.test(clause.plain) || borrowedName(workflow, state, field))
    return [];
  const quote = quoteOf(message, clause);
  const left = operation.type === 'answer' ? showValue(field, operation.value, today) : '';
  const isOutgrown = (part: Part) => overlapOf(inFull(part), quote) === 1 && overlapOf(part.text, left) < 1;
  return pins
    .filter(({ text }) => splitIntoParts(workflow, text).some(isOutgrown))
    .map(({ id }) => ({ type: 'unpin', pinId: id, quote, clauses: [clause] }));
}
