import { asMarkdown, keyInWords, midSentence } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import { showValue } from '@/lib/core/forms/display';
import type { Scene } from '@/lib/core/views/scene';
import type { Clause } from './clauses';
import { words } from './common-words';
import { tellingWords, termOf, termsAlike } from './guide/terms';
import type { Message } from './message';
import { oneOf } from './text';

const WH = '(?:what|whats|which|when|whens|where|who|whos|how many)';
/** "What's my email?", "which day did I say?", "where are we staying?", but not "when should we arrive?" */
const OF_THEIR_OWN = oneOf(
  String.raw`\b(?:did|have|had) (?:i|we) (?:\w+ )?(?:say|said|give|gave|given|tell|told|put|pick|choose|chose|enter|select|ask|mention)`,
  String.raw`\b(?:you have|you got|youve got|you (?:save|note|record|get|put))\w*\b.*\b(?:my|our|for (?:me|us)|down|on (?:file|record))\b`,
  String.raw`^(?:${WH}(?: \w+){0,2} (?:is|are|was)|whats|whens|whos|(?:(?:can|could) you )?(?:remind|tell|show|read) me(?: of| what)?) (?:my|our)\b`,
  String.raw`^(?:whos|who is|how many(?: \w+){0,3} are) (?:on|in) (?:the|my|our) (?:\w+ )?(?:booking|list|party|group|reservation)\b`,
  String.raw`^how many(?: \w+){0,3} (?:are you counting|(?:have|did) you (?:got|count))`,
  String.raw`^${WH}(?: \w+){0,3} (?:am i|are we|do (?:i|we)|is it under|(?:is|are) (?:coming|going|there)$)(?! (?:need|have to|get|pay|go|find|do|allowed|supposed|able))`,
);
const OF_RECORD = words(
  'address again booked booking choose chose chosen count counted counting date day enter entered file gave given group list mention mentioned name noted number pick picked read record recorded remind reservation saved select selected show told under',
);

const listsPeople = ({ list }: Field) => list?.parts.get(list.namedBy)?.kind === 'name';

const KINDS_ASKED: [RegExp, Field['kind']][] = [
  [/^how many\b/, 'headcount'],
  [/\bwhat time\b/, 'time'],
  [/^when|\b(?:day|dates?)\b/, 'date'],
  [/^where/, 'choice'],
];

/** The fields that a question about the conversation itself asks after. */
export function fieldsAskedAbout({ workflow, text }: Message, clause: Clause): string[] {
  if (!OF_THEIR_OWN.test(clause.plain)) return [];
  const said = tellingWords(text.slice(clause.start, clause.end)).filter((word) => word !== workflow.noun);
  const needed = said.filter((word) => !OF_RECORD.has(word));
  const termsOf = (...phrases: string[]) => new Set(phrases.flatMap(tellingWords).map(termOf));
  const has = (terms: Set<string>, word: string) => terms.has(termOf(word));
  const [, kind] = KINDS_ASKED.find(([asks]) => asks.test(clause.plain)) ?? [];

  const scored = [...workflow.fields.values()].flatMap((field) => {
    const label = termsOf(field.label, keyInWords(field.key));
    const question = termsOf(field.question);
    const all = new Set([
      ...label,
      ...question,
      ...termsOf(workflow.forms.get(field.form)?.title ?? '', ...(field.cues ?? [])),
    ]);
    const covers = needed.every(
      (word) => has(all, word) || termsAlike(termOf(word)).some((term) => label.has(term)),
    );
    const hits =
      2 * said.filter((word) => has(label, word)).length + said.filter((word) => has(question, word)).length;
    const isWho = /^whos?\b/.test(clause.plain) && listsPeople(field);
    const score = hits + (isWho ? 4 : kind === field.kind ? 2 : 0);
    return covers && score > 0 && !field.isReadOnly ? { field, score } : [];
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score === best)
    .slice(0, 3)
    .map(({ field }) => field.address);
}

/** What is on record for some fields, from the state alone. */
export function tellOwnAnswers(scene: Scene, addresses: readonly string[]): string[] {
  const fields = addresses.flatMap((address) => scene.workflow.fields.get(address) ?? []);
  const told = fields.flatMap((field) => tellAnswer(scene, field) ?? []);
  const [first] = fields;
  if (!first) return [];
  return [asMarkdown(told.join(' ') || `I don’t have the ${midSentence(first.label)} yet.`)];
}

function tellAnswer({ state, today }: Scene, field: Field): string | undefined {
  const answer = state.answers[field.address];
  const fact = factByKey(state, field.factKey);
  const value = answer?.value ?? fact?.value;
  if (value === undefined) return undefined;
  const caveat =
    answer?.status === 'held'
      ? `, ${field.whileHeld}`
      : answer?.status === 'invalid'
        ? ', which no longer fits'
        : answer?.value === undefined && fact?.status === 'tentative'
          ? ', pencilled in'
          : '';
  return `${field.label}: ${showValue(field, value, today)}${caveat}.`;
}
