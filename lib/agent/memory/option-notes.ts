import type { Json } from '@/lib/core/base/json';
import { asMarkdown, beforeQuestion } from '@/lib/core/base/prose';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import { valueAsText } from '@/lib/core/forms/display';
import type { Question } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Scene } from '@/lib/core/views/scene';
import type { Language, NamedOption, WordedReply } from '@/lib/language/language';

export type Notes = readonly { text: string }[];

/** Looks up the standing notes that name any of some options. */
export function noteFinder({ memory }: Language, scene: Scene, notes: Notes) {
  const named = notes.map(({ text }) => ({ text, options: memory.optionsIn?.(scene, text) ?? [] }));
  return (wanted: readonly NamedOption[]) =>
    named
      .filter(({ options }) =>
        options.some((one) => wanted.some(({ field, value }) => one.field === field && one.value === value)),
      )
      .map(({ text }) => text);
}

export const optionsOf = (field = '', value?: Json): NamedOption[] =>
  value === undefined
    ? []
    : (Array.isArray(value) ? value : [value]).map((entry) => ({ field, value: valueAsText(entry) }));

/** Adds the standing notes on what a reply has saved, names or offers, whichever model wrote it. */
export function withNotes(
  language: Language,
  { scene, events }: { scene: Scene; events: readonly Event[] },
  notes: Notes,
  { text, isTacit }: WordedReply,
): string {
  if (notes.length === 0) return text;
  const untold = notes.filter((note) => !text.includes(note.text) && !text.includes(asMarkdown(note.text)));
  const find = noteFinder(language, scene, untold);
  const question = text && !isTacit ? nextQuestion(scene.workflow, scene.state) : undefined;
  const onChosen = find(chosenIn(scene, events));
  const onOffered = find([...offeredBy(scene, question), ...cardsIn(scene, text)]).filter(
    (note) => !onChosen.includes(note),
  );
  const told = (found: string[]) =>
    found.map((note) => asMarkdown(`Please note: ${note.replace(/(?<![.!?])$/, '.')}`));
  return [beforeQuestion(text, told(onChosen)), ...told(onOffered)].filter(Boolean).join('\n\n');
}

/** A chip's label is an everyday word, so only a card's counts in prose. */
const cardsIn = ({ workflow }: Scene, text: string) =>
  [...workflow.fields.values()].flatMap(({ address: field, options }) =>
    [...options].flatMap(([value, { label, description }]) =>
      description && text.includes(label) ? { field, value } : [],
    ),
  );

const chosenIn = ({ workflow }: Scene, events: readonly Event[]) =>
  events.flatMap((event) => {
    if (event.type === 'answer-recorded') return optionsOf(event.field, event.value);
    return event.type === 'fact-recorded'
      ? optionsOf(fieldOfFact(workflow, event.key)?.address, event.value)
      : [];
  });

function offeredBy({ workflow }: Scene, question: Question = {}): NamedOption[] {
  const { field, options = [], either = [], proposal, confirm } = question;
  if (confirm)
    return confirm.flatMap((put) => (put.type === 'answer' ? optionsOf(put.field, put.value) : []));
  const asked = workflow.fields.get(field ?? '');
  const all =
    asked?.kind === 'boolean' ? [true] : asked?.kind === 'list' ? [...asked.options.keys()] : options;
  return [...all, ...either, proposal].flatMap((value) => optionsOf(field, value));
}
