import { type Json, sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import type { Fact } from '@/lib/core/facts/events';
import type { Requirement } from '@/lib/core/facts/evidence';
import { validate } from '@/lib/core/forms/answers';
import { valueAsText } from '@/lib/core/forms/display';
import type { Scene } from '@/lib/core/views/scene';
import { informs } from './clauses';
import { interpret } from './interpret';
import { cuesOf, type Message, parseMessage } from './message';
import { parseValue } from './parse-value';
import { findPhrases } from './text';
import { valuesIn } from './values-in';

/** What a fact gives for a requirement, where the readers are sure. */
export function readFact(scene: Scene, { field, keyed }: Requirement, fact: Fact): Json | undefined {
  const isKeyed = fact === keyed;
  const parsed =
    isKeyed && fact.value !== undefined
      ? validate(field, parseValue(field, valueAsText(fact.value), scene))
      : undefined;
  if (parsed?.ok) return parsed.value;

  const answering = isKeyed ? { field: field.address } : undefined;
  const message = parseMessage(fact.text, { ...scene, answering });
  if (!isKeyed && !isTravelersOwn(message, [...cuesOf(field), ...(field.terms ?? [])])) return undefined;
  const given = interpret(fact.text, scene, { answering }).operations.find(
    (each) => each.type === 'answer' && each.field === field.address,
  );
  if (given?.type === 'answer') return given.tentative || given.unsure ? undefined : given.value;

  // The key says what the fact is for, even where its words point at another field.
  const isFirm = message.clauses.every((clause) => informs(clause) && !clause.hedged);
  const [value, ...others] = isKeyed && isFirm ? valuesIn(message, field) : [];
  return others.every((other) => sameValue(other, value)) ? value : undefined;
}

/** "The guest's email is…" names the field. "The driver's phone is…" names someone else's. */
function isTravelersOwn({ clauses }: Message, cues: string[]): boolean {
  return clauses.some(({ words }) =>
    findPhrases(words, cues).some(({ start }) => {
      const owner = words.findLast(({ end }) => end <= start)?.text ?? 'my';
      return /^(?:my|their|is|are|(?:guest|travell?er|customer|client)s?)$/.test(owner);
    }),
  );
}

/** A digit, a capital or an @ is the same in any language. A text could be anything, so it is never ruled out. */
export function mayGive(scene: Scene, field: Field, { text, value }: Fact): boolean {
  const whole = `${text} ${value === undefined ? '' : valueAsText(value)}`;
  if (field.kind === 'email') return whole.includes('@');
  if (field.kind === 'phone') return /(?:\p{Nd}\P{L}{0,2}){6}/u.test(whole);
  if (field.kind === 'text' || field.kind === 'list') return true;
  const message = parseMessage(whole, scene);
  const known = message.workflow.fields.get(field.address) ?? field;
  const isCued = message.clauses.some(({ words }) => findPhrases(words, cuesOf(known)).length > 0);
  if (field.kind === 'name' || field.kind === 'place')
    return isCued || /(?<=\S\s+)\p{Lu}\p{Ll}|\p{Lo}/u.test(whole);
  const hasFigure = field.kind !== 'boolean' && field.kind !== 'choice' && /\p{Nd}/u.test(whole);
  return isCued || hasFigure || valuesIn(message, field).length > 0;
}
