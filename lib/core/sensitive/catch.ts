import { nextQuestion } from '@/lib/core/turns/questions';
import type { Field } from '@/lib/core/definition/workflow';
import { fieldAt } from '@/lib/core/forms/field-at';
import { findQuote } from '@/lib/core/grounding/find-quote';
import { definedAt } from '@/lib/core/lists/parts';
import type { Operation } from '@/lib/core/operations';
import type { Answering } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';
import { sensitiveFields } from './fields';
import { findValues, valuesIn } from './hide';
import { overlap, piecesOf, plainOf, type Span } from './pieces';
import { isSeal } from './seals';
import { digitsIn, findNumbers, findShapes, isDistinctive } from './shapes';

/** The built-in readers, which call no model. A message `isTalk` if it asks something, or is about the conversation. */
export type Skim = (
  text: string,
  scene: Scene,
  answering?: Answering,
) => { operations: Operation[]; isTalk: boolean };

export interface Catch {
  /** What to mask. One that is known only as a value on record has no field. */
  hidden: { span: Span; field?: Field }[];
  /** What the message surely answers. */
  answers: (Operation & { type: 'answer' })[];
}

const FREE_TEXT: Field['kind'][] = ['text', 'name', 'place', 'list'];
/** A number of this many digits, where a sensitive one is expected, may be that one mistyped. */
const SUSPECT_DIGITS = 4;

/** Finds the sensitive values in a message. In doubt it masks: that costs a second try, and a miss can't be taken back. */
export function catchIn(text: string, scene: Scene, answering: Answering | undefined, skim?: Skim): Catch {
  const { workflow, state } = scene;
  const question = answering ?? (state.counts.turns === 0 ? nextQuestion(workflow, state) : undefined);
  const asked = [question?.field, ...(question?.also ?? [])].map((address = '') =>
    definedAt(workflow, address),
  );
  const isMeant = (field: Field) => asked.includes(field) || isNamed(text, field);
  function read(words: string) {
    const { operations = [], isTalk = false } = skim?.(words, scene, answering) ?? {};
    const answers = operations.flatMap((operation) => {
      const field = operation.type === 'answer' && definedAt(workflow, operation.field);
      if (!field || isSeal(operation.value) || operation.value === field.noPreference) return [];
      // Where free text is asked for, "undo" is read both ways.
      if (operations.some(({ type, quote }) => /^(?:un|re)do$/.test(type) && quote === operation.quote)) return [];
      const isSure = !operation.unsure && !operation.tentative;
      return { operation, field, isSure, span: findQuote(words, operation.quote ?? '') };
    });
    return { answers, isUnderstood: isTalk || operations.some(({ type }) => type !== 'fact') };
  }
  const { answers, isUnderstood } = read(text);

  /** Almost any long number can pass for a phone's, so that takes more than the readers' word. */
  const isAnothers = (span: Span, kinds: (field: Field) => boolean) =>
    answers.some(
      (each) =>
        each.isSure &&
        !each.field.sensitive &&
        kinds(each.field) &&
        each.span &&
        overlap(each.span, span) &&
        (each.field.kind !== 'phone' || isMeant(each.field) || /\+[\d\s()-]*$/.test(text.slice(0, span[0]))),
    );
  const fields = sensitiveFields(workflow).filter(({ isReadOnly }) => !isReadOnly);
  const shaped = fields.flatMap((field) =>
    findShapes(text, field)
      .filter(
        ({ span, value }) =>
          isNamed(text, field) ||
          ((asked.includes(field) || isDistinctive(value)) &&
            !isAnothers(span, ({ kind }) => kind === 'code' || kind === 'phone')),
      )
      .map((each) => ({ ...each, field })),
  );
  const known = findValues(text, valuesIn(state.vault));
  const found = [
    ...shaped,
    ...answers.flatMap(({ field, span = [0, text.length] satisfies Span }) =>
      field.sensitive && !shaped.some((each) => overlap(each.span, span)) ? { field, span } : [],
    ),
  ];
  const suspects = fields.filter(isMeant).flatMap((field): Catch['hidden'] => {
    const isProse = FREE_TEXT.includes(field.kind) || field.kind === 'email';
    if (asked.includes(field) && !isUnderstood && found.length === 0 && (isProse || digitsIn(text) > 0))
      return [{ field, span: [0, text.length] }];
    return findNumbers(text)
      .filter((span) => digitsIn(text.slice(...span)) >= SUSPECT_DIGITS)
      .filter((span) => !isAnothers(span, ({ kind }) => !FREE_TEXT.includes(kind)))
      .map((span) => ({ field, span }));
  });

  // The readers judge the sentence again, with each code spaced as they know it.
  const respelt = shaped
    .filter((each, index) => shaped.findIndex(({ span }) => overlap(span, each.span)) === index)
    .sort((a, b) => b.span[0] - a.span[0])
    .reduce((rest, { span, value }) => `${rest.slice(0, span[0])} ${value} ${rest.slice(span[1])}`.trim(), text);
  const given = (respelt === text ? answers : read(respelt).answers).filter(
    ({ field, isSure, operation }) => {
      const isNew = state.answers[operation.field]?.value === undefined;
      // An entry that the same message adds is not there yet.
      const hasPlace = !/\.new\d*\./.test(operation.field) && fieldAt(scene, operation.field);
      return field.sensitive && isSure && hasPlace && (asked.includes(field) || (isNew && isMeant(field)));
    },
  );
  return {
    hidden: [...found, ...suspects, ...known.map((span) => ({ span }))],
    answers: given.map(({ operation: { field, value } }) => ({ type: 'answer', field, value })),
  };
}

/** By its label, its key or one of its cues. */
function isNamed(text: string, { label, key, cues = [] }: Field): boolean {
  const words = (phrase: string) =>
    ` ${piecesOf(phrase)
      .map(({ plain }) => plain)
      .join(' ')} `;
  const said = words(text);
  return [label, key, ...cues].some((name) => plainOf(name) && said.includes(words(name)));
}
