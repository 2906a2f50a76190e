import type { Json } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isNamed } from '@/lib/core/forms/named';
import { findQuote } from '@/lib/core/grounding/find-quote';
import { isInNewEntry, placeInList } from '@/lib/core/lists/addresses';
import { definedAt } from '@/lib/core/lists/parts';
import type { OperationOf } from '@/lib/core/operations';
import type { Answering } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Scene } from '@/lib/core/views/scene';
import { sensitiveFields } from './fields';
import { findValues, valuesIn } from './hide';
import { overlap, type Span } from './pieces';
import { isSeal } from './seals';
import { digitsIn, findNumbers, findShapes, isDistinctive } from './shapes';
import type { Skim } from './skim';

export interface Catch {
  /** What to mask. One that is known only as a value on record has no field. */
  hidden: { span: Span; field?: Field }[];
  /** What the message surely answers. */
  answers: OperationOf<'answer'>[];
}

/** A message, and what the readers make of it. */
interface Read {
  text: string;
  asked: (Field | undefined)[];
  answers: { operation: OperationOf<'answer'>; field: Field; isSure: boolean; span: Span }[];
  isUnderstood: boolean;
}

const FREE_TEXT: Field['kind'][] = ['text', 'name', 'place', 'list'];
/** A number of this many digits, where a sensitive one is expected, may be that one mistyped. */
const SUSPECT_DIGITS = 4;

/** So may a code of this many letters and digits, wherever it stands. */
const SUSPECT_LENGTH = 12;
const SOMEONE_ELSES = /\b(?:his|her|their)\b|\b(?:my|our) \p{L}+['’]s\b/iu;
const CALLBACK =
  /\b(?:(?:call|ring|phone|text|whatsapp|reach) (?:me|us)(?: back)?(?: (?:on|at))?|(?:phone|mobile|cell)(?: number)?(?: is)?):? *[+(\d][\d ()-]{6,}\d/gi;

const isCallback = (text: string, span: Span) =>
  [...text.matchAll(CALLBACK)].some(({ 0: said, index }) => overlap(span, [index, index + said.length]));

/** Asked for a code, the readers would take a road's number for it, or one to ring back on. */
const isOtherNumber = (text: string, span: Span, field: Field, value: Json) =>
  !field.parse(value).success && (isCallback(text, span) || digitsIn(String(value)) < SUSPECT_DIGITS);

/** Finds the sensitive values in a message. In doubt it masks: that costs a second try, and a miss can't be taken back. */
export function catchIn(text: string, scene: Scene, answering: Answering | undefined, skim?: Skim): Catch {
  const read = readWith(skim, text, scene, answering);
  const fields = sensitiveFields(scene.workflow).filter(({ isReadOnly }) => !isReadOnly);
  const shaped = fields.flatMap((field) => shapesIn(read, field));
  // A quote may be all that is said of an entry, so it is masked whole only where the value can't be placed in it.
  const stated = read.answers.flatMap(({ field, span, operation }) => {
    if (!field.sensitive || shaped.some((each) => each.field === field && overlap(each.span, span)))
      return [];
    if (field.kind === 'code' && isOtherNumber(text, span, field, operation.value)) return [];
    const places = findValues(text, [operation.value]).filter((place) => overlap(place, span));
    return (places.length > 0 && field.address !== operation.field ? places : [span]).map((each) => ({
      field,
      span: each,
    }));
  });
  const suspects = fields.flatMap((field) =>
    suspectsIn(read, field, shaped.length + stated.length > 0).map((span) => ({ field, span })),
  );
  const known = findValues(text, valuesIn(scene.state.vault)).map((span) => ({ span }));

  // The readers judge the sentence again, with each code spaced as they know it.
  const respelt = apart(shaped)
    .sort((a, b) => b.span[0] - a.span[0])
    .reduce((rest, { span, value }) => `${rest.slice(0, span[0])} ${value} ${rest.slice(span[1])}`, text);
  const judged = shaped.length > 0 ? readWith(skim, respelt.trim(), scene, answering) : read;
  const given = judged.answers.filter(({ field, isSure, operation: { field: address, value } }) => {
    const isWanted =
      read.asked.includes(field) ||
      (isNamed(text, field) && scene.state.answers[address]?.value === undefined);
    // An entry that the same message adds is not there yet.
    const hasPlace = !isInNewEntry(address) && fieldAt(scene, address);
    // Asked for free text, the readers would take another field's code for that.
    const isMixed = shaped.some((each) => each.value !== value && String(value).includes(each.value));
    const isOwn = placeInList(address) !== undefined || !SOMEONE_ELSES.test(text);
    return field.sensitive && isSure && isWanted && hasPlace && isOwn && !isMixed;
  });
  return {
    hidden: [...shaped, ...stated, ...suspects, ...known],
    answers: given.map(({ operation: { field, value } }) => ({ type: 'answer', field, value })),
  };
}

/** The first of each that overlap. */
export const apart = <Found extends { span: Span }>(all: readonly Found[]) =>
  all.filter(({ span }, index) => all.findIndex((each) => overlap(each.span, span)) === index);

function readWith(skim: Skim | undefined, text: string, scene: Scene, answering?: Answering): Read {
  const { workflow, state } = scene;
  const question = answering ?? (state.counts.turns === 0 ? nextQuestion(workflow, state) : undefined);
  const { operations = [], isTalk = false } = skim?.(text, scene, answering) ?? {};
  // Where free text is asked for, "undo" is read both ways.
  const reversals = operations.flatMap(({ type, quote }) =>
    type === 'undo' || type === 'redo' ? quote : [],
  );
  const answers = operations.flatMap((operation): Read['answers'] => {
    if (operation.type !== 'answer' || reversals.includes(operation.quote)) return [];
    const { value, quote = '', unsure, tentative } = operation;
    const field = definedAt(workflow, operation.field);
    if (!field || isSeal(value) || value === field.noPreference) return [];
    const span = findQuote(text, quote) ?? [0, text.length];
    return [{ operation, field, isSure: !unsure && !tentative, span }];
  });
  return {
    text,
    asked: [question?.field, ...(question?.also ?? [])].map((address = '') => definedAt(workflow, address)),
    answers,
    isUnderstood: isTalk || operations.some(({ type }) => type !== 'fact'),
  };
}

/** What fits the field's pattern, unless there is better reason to think it another field's. */
function shapesIn(read: Read, field: Field) {
  const isAsked = read.asked.includes(field);
  const isCued = isNamed(read.text, field);
  const found = findShapes(read.text, field).filter(({ span, value }) => {
    const hasOwnSpacing = read.text.slice(...span) === value && /\D/.test(value);
    const isRival = (other: Field) =>
      other.kind === 'phone'
        ? !hasOwnSpacing
        : other.kind === 'code' && (!isAsked || isNamed(read.text, other));
    return isCued || ((isAsked || isDistinctive(value)) && !isAnothers(read, span, isRival));
  });
  return found.map((each) => ({ ...each, field }));
}

/** What fits nothing, and may still be meant for a field that is asked for or named. */
function suspectsIn(read: Read, field: Field, hasFound: boolean): Span[] {
  const { text, asked, isUnderstood } = read;
  const numbers = findNumbers(text).filter(
    (span) => digitsIn(text.slice(...span)) >= SUSPECT_DIGITS && !isCallback(text, span),
  );
  if (!isMeant(read, field)) {
    const isLongCode = (said: string) =>
      said.length >= SUSPECT_LENGTH && /^(?=.*\p{Lu})[\p{Lu}\d]+$/u.test(said);
    return field.kind === 'code'
      ? numbers.filter((span) => isLongCode(text.slice(...span)) && !isAnothers(read, span, () => true))
      : [];
  }
  const mayBeIt = FREE_TEXT.includes(field.kind) || /[\d@]/.test(text.replace(CALLBACK, ''));
  if (asked.includes(field) && mayBeIt && !isUnderstood && !hasFound) return [[0, text.length]];
  const isRival = (other: Field) =>
    !FREE_TEXT.includes(other.kind) && (other.kind !== 'code' || isMeant(read, other));
  return numbers.filter((span) => !isAnothers(read, span, isRival));
}

/** Almost any long number can pass for a phone's, so that takes more than the readers' word. */
function isAnothers(read: Read, place: Span, isRival: (field: Field) => boolean): boolean {
  const isDialled = /\+[\d\s()-]*$/.test(read.text.slice(0, place[0]));
  return read.answers.some(
    ({ field, isSure, span }) =>
      isSure &&
      !field.sensitive &&
      isRival(field) &&
      overlap(span, place) &&
      (field.kind !== 'phone' || isDialled || isMeant(read, field)),
  );
}

/** To ask for a list's next entry is to ask for each of its values. */
const isMeant = ({ text, asked }: Read, field: Field) =>
  asked.some((each) => each === field || each?.list?.parts.get(field.key) === field) || isNamed(text, field);
