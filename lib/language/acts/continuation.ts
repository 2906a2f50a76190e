import { type Json, sameValue } from '@/lib/core/base/json';
import type { State } from '@/lib/core/state';
import { readAnswers } from '@/lib/language/answers';
import { informs } from '@/lib/language/clauses';
import { FILLER, words } from '@/lib/language/common-words';
import { answerFrom, type Finding, fieldsOf, operationsOf } from '@/lib/language/finding';
import { isJustGiven } from '@/lib/language/just-given';
import { correctionsIn, cuesOf, fieldsOfKind, type Message, parseMessage } from '@/lib/language/message';
import { contains, findPhrases } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';

const MOST_WORDS = 3;
/** Any other word beside it, as in "4 of us" or "2 more", says what the figure is. */
const LEADING_IN = words('oh no its thats should be');

/**
 * What a short message does to the value just given, in place of what it gives `alone`. With no findings, it
 * leaves that value as it is. Undefined if it is not about that value.
 */
export function readContinuation(
  message: Message,
  state: State,
  alone: readonly Finding[],
): Finding[] | undefined {
  const given = fieldsOfKind(
    message,
    'money',
    'date',
    'time',
    'duration',
    'number',
    'headcount',
    'code',
  ).flatMap((field): Given | [] => {
    const { value, source } = state.answers[field.address] ?? {};
    return source?.quote && isJustGiven(message, state, field.address)
      ? { field, value, quote: source.quote }
      : [];
  });
  const answered = fieldsOf(alone);
  if (given.some(({ field }) => answered.includes(field.address))) return undefined;
  return (
    readCorrectedFigure(message, state, given, alone) ??
    given.map((each) => readEnding(message, state, each, answered)).find(Boolean)
  );
}

interface Given {
  field: KnownField;
  value?: Json;
  quote: string;
}

/** "3 nights", and then "sorry, 2". */
function readCorrectedFigure(
  message: Message,
  state: State,
  given: Given[],
  alone: readonly Finding[],
): Finding[] | undefined {
  const corrections = correctionsIn(message.text);
  const said = message.clauses.flatMap((each) => each.words);
  const others = said.filter(
    (word) => !LEADING_IN.has(word.text) && !corrections.some((span) => contains(span, word)),
  );
  const figure = others.find(({ text }) => /^\d+$/.test(text));
  const clause = figure && message.clauses.find((each) => each.words.includes(figure));
  const [earlier, rival] = given.filter(({ quote }) => quote.match(/\d+/g)?.length === 1);
  if (!message.isCorrection || !clause || !earlier || rival) return undefined;
  const at = said.indexOf(figure);
  const isBare = ![said[at - 1], said[at + 1]].some((word) => word && others.includes(word));
  const isAll =
    message.mentions.length === 1 && operationsOf(alone).every(({ quote }) => quote === figure.text);
  if (!isBare || !isAll) return undefined;
  const { field } = earlier;
  const read = answerIn(reworded(message, field, earlier.quote.replace(/\d+/, figure.text)), state, field);
  const unsure = read?.unsure || alone.length > 0 || others.length > 1;
  return read && [answerFrom(message, { clause, span: figure, field, value: read.value, unsure })];
}

/** "Budget 200", and then "dollars". */
function readEnding(
  message: Message,
  state: State,
  { field, value, quote }: Given,
  answered: string[],
): Finding[] | undefined {
  const {
    asked,
    clauses: [clause, other],
  } = message;
  if (!clause || other || !informs(clause) || clause.words.length > MOST_WORDS) return undefined;
  if (answered.includes(asked?.address ?? '')) return undefined;
  const whole = reworded(message, field, `${quote} ${message.typed}`);
  const said = whole.clauses.flatMap((each) => each.words);
  const own = [...whole.mentions, ...findPhrases(said, cuesOf(field))];
  const added = said.slice(-clause.words.length).filter(({ text }) => !FILLER.has(text));
  const isOneValue =
    whole.mentions.length === 1 && added.every((word) => own.some((span) => contains(span, word)));
  const read = isOneValue && added.length > 0 ? answerIn(whole, state, field) : undefined;
  if (!read) return undefined;
  // After "Which day do you leave?", "next week" may be meant for that. "Of April" can't be.
  const mayBeReply = asked !== field && asked?.kind === field.kind && clause.words[0]?.text !== 'of';
  const unsure = read.unsure || mayBeReply;
  if (sameValue(read.value, value)) return unsure ? undefined : [];
  return answered.length > 0
    ? undefined
    : [answerFrom(message, { clause, span: clause, field, value: read.value, unsure })];
}

/** Other words, as the reply to a field's question. */
const reworded = ({ workflow, answers, today }: Message, { address }: KnownField, text: string) =>
  parseMessage(text, { workflow, answers, today, answering: { field: address } });

function answerIn(message: Message, state: State, { address }: KnownField) {
  const [read] = operationsOf(readAnswers(message, state, message.clauses));
  return read?.type === 'answer' && read.field === address ? read : undefined;
}
