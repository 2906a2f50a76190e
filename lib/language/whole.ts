import { sameValue } from '@/lib/core/base/json';
import { type Steps, stepwise } from '@/lib/core/base/steps';
import { isInNewEntry } from '@/lib/core/lists/addresses';
import { definedAt } from '@/lib/core/lists/parts';
import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { interpret } from './interpret';
import type { Reading, ReadingContext } from './language';
import { cuesOf, type Message, parseMessage } from './message';
import { withFirstHalf } from './split-sentence';
import { findPhrases, fold, isCapitalised, overlaps, type Span, type Word, wordsOf } from './text';
import { isFullyRead, sentenceOf } from './unread';
import { questionsIn, wasPut } from './was-put';

/** A note or a request is worded better by a hosted model. */
const PLAIN: Operation['type'][] = [
  'answer',
  'retract',
  'decide',
  'reopen',
  'dismiss',
  'put-off',
  'undo',
  'redo',
  'resolve-flag',
  'ask-again',
];

/** A value of these kinds says what it is. */
const SELF_EVIDENT = ['headcount', 'choice', 'boolean'];

/** A message's reading, and whether it is sure enough to be saved before a hosted model has seen it. */
export const read = stepwise(function* (
  text: string,
  scene: Scene,
  context: ReadingContext = {},
): Steps<Reading> {
  const alone = yield* interpret.steps(text, scene, context);
  const reading = yield* withFirstHalf(alone, text, scene, context);
  const { operations, doubts, memory, unread, mayBeTrouble } = reading;
  const isPlain =
    operations.length > 0 &&
    doubts.length + memory.length + unread.length === 0 &&
    !mayBeTrouble &&
    operations.every(({ type, unsure }) => PLAIN.includes(type) && !unsure) &&
    // An entry that a model recorded again would be a second entry.
    !operations.some((each) => each.type === 'answer' && isInNewEntry(each.field));
  if (!isPlain) return reading;
  const message = yield* parseMessage.steps(text, { ...scene, answering: context.answering });
  if (!isAllRead(message, operations)) return { ...reading, isWhole: false };
  if (wasPut(scene, message, context)) return { ...reading, isWhole: true };
  // Whatever was asked, it has to mean the same.
  const isWhole =
    operations.every((operation) => namesItsField(message, operation, context.lastReply)) &&
    areSame(
      operations,
      (yield* interpret.steps(text, scene, { ...context, answering: undefined })).operations,
    );
  return { ...reading, isWhole };
});

/** After a question of a model's own, "Tuesday" may be anyone's day, and "3 of us" those who want a boat. */
function namesItsField({ workflow, clauses }: Message, operation: Operation, lastReply?: string): boolean {
  if (operation.type !== 'answer') return true;
  const field = workflow.fields.get(operation.field);
  if (!field) return false;
  const isCued = (words: readonly Word[]) => findPhrases(words, cuesOf(field)).length > 0;
  if (clauses.some(({ words }) => isCued(words))) return true;
  return SELF_EVIDENT.includes(field.kind) && !isCued(wordsOf(fold(questionsIn(lastReply).join(' '))));
}

const areSame = (some: Operation[], others: Operation[]) =>
  sameValue(JSON.parse(JSON.stringify(some)), JSON.parse(JSON.stringify(others)));

/** A question in a sentence of its own may have any words, as long as nothing was taken from it. */
function isAllRead(message: Message, operations: Operation[]): boolean {
  const quoted = operations.flatMap(({ quote = '' }) => spansOf(message.typed, quote));
  const names = operations.flatMap((operation) => {
    const isName =
      operation.type === 'answer' && definedAt(message.workflow, operation.field)?.kind === 'name';
    const name = isName ? String(operation.value) : '';
    // Any two words could be taken for a name that was asked for.
    return name.split(' ').every(isCapitalised) ? spansOf(message.text, name) : [];
  });
  const reversals = operations.flatMap(({ type }) => (type === 'undo' || type === 'redo' ? type : []));
  return message.clauses.every(
    (clause) =>
      isFullyRead(message, clause, [...names, ...findPhrases(clause.words, reversals)]) ||
      sentenceOf(message, clause).every(
        (each) => each.mood === 'question' && !quoted.some((span) => overlaps(span, message.typedSpan(each))),
      ),
  );
}

function spansOf(text: string, words: string): Span[] {
  const start = words ? text.indexOf(words) : -1;
  return start < 0 ? [] : [{ start, end: start + words.length }];
}
