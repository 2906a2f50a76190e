import { sameValue } from '@/lib/core/base/json';
import type { State } from '@/lib/core/state';
import { readAnswers } from '@/lib/language/answers';
import { informs } from '@/lib/language/clauses';
import { FILLER } from '@/lib/language/common-words';
import { answerFrom, type Finding, fieldsOf, operationsOf } from '@/lib/language/finding';
import { isJustGiven } from '@/lib/language/just-given';
import { cuesOf, fieldsOfKind, type Message, parseMessage } from '@/lib/language/message';
import { contains, findPhrases } from '@/lib/language/text';

const MOST_WORDS = 3;

/**
 * A few words that finish the value just given are read together with it: "budget 200", and then "dollars".
 * With no findings, they leave the value as it is. Undefined if they are no part of it. `alone` is what they
 * give by themselves, which comes before any change to that value.
 */
export function readContinuation(
  message: Message,
  state: State,
  alone: readonly Finding[],
): Finding[] | undefined {
  const [clause, other] = message.clauses;
  if (!clause || other || !informs(clause) || clause.words.length > MOST_WORDS) return undefined;
  if (fieldsOf(alone).includes(message.asked?.address ?? '')) return undefined;
  for (const field of fieldsOfKind(message, 'money', 'date', 'time', 'duration', 'number', 'headcount')) {
    const { address } = field;
    const { value: given, source } = state.answers[address] ?? {};
    if (!source?.quote || !isJustGiven(state, address, message.answering)) continue;
    const { workflow, answers, today } = message;
    const scene = { workflow, answers, today, answering: { field: address } };
    const whole = parseMessage(`${source.quote} ${message.typed}`, scene);
    const words = whole.clauses.flatMap((each) => each.words);
    const [mention, rival] = whole.mentions;
    if (!mention || rival) continue;
    const own = [mention, ...findPhrases(words, cuesOf(field))];
    const added = words.slice(-clause.words.length).filter(({ text }) => !FILLER.has(text));
    if (added.length === 0 || !added.every((word) => own.some((span) => contains(span, word)))) continue;
    const [read] = operationsOf(readAnswers(whole, state, whole.clauses));
    if (read?.type !== 'answer' || read.field !== address) continue;
    // After "Which day do you leave?", "next week" may be meant for that.
    const mayBeReply = message.asked !== field && message.asked?.kind === field.kind;
    const unsure = read.unsure || mayBeReply;
    if (sameValue(read.value, given)) return unsure ? undefined : [];
    if (alone.length === 0)
      return [answerFrom(message, { clause, span: clause, field, value: read.value, unsure })];
  }
  return undefined;
}
