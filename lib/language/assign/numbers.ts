import { answerOf } from '@/lib/core/definition/workflow';
import type { Clause } from '@/lib/language/clauses';
import { FILLER } from '@/lib/language/common-words';
import { fieldsOfKind, type Message } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { MentionOf } from '@/lib/language/readers/mention';
import type { KnownField } from '@/lib/language/vocabulary/vocabulary';
import { cueFor, cuesIn, isBare, wantedAmong, wordsBefore } from './choose-field';

/** A number says nothing of what it counts. The noun after it does, else the words before it, else the question. */
export function fieldForNumber(
  message: Message,
  clause: Clause,
  mention: MentionOf<'number'>,
  taken: KnownField[],
): KnownField | undefined {
  const numeric = fieldsOfKind(message, 'number', 'headcount', 'duration', 'money');
  const fields = [...numeric, ...fieldsOfKind(message, 'text').filter(({ holds }) => holds === 'rating')];
  const cue = cueFor(message, clause, mention, fields);
  if (cue?.ignores) return undefined;
  const fits = (field?: KnownField) => (field?.kind === 'money' && mention.value < 20 ? undefined : field);

  const [next, afterNext] = clause.words.filter(({ start }) => start >= mention.end);
  const hasNoun =
    next !== undefined && (next.text === 'way' || !isBare(message, { ...clause, words: [next] }));
  const counted = cuesIn(clause, fields).find(
    ({ start }) => start === next?.start || (hasNoun && start === afterNext?.start && next.text !== 'way'),
  );
  if (counted && !counted.ignores) return fits(counted.field);
  const wanted = wantedAmong(message, numeric, taken);
  if (hasNoun) return /^(?:including|incl|counting|altogether)$/.test(next.text) ? wanted : undefined;

  const before = wordsBefore(clause, mention);
  // "Number two" picks an option, and counts nothing.
  if (/\b(?:(?<!\b(?:the|our|my|total) )number|option|choice)$/.test(before)) return undefined;
  // "Find one", "a cheaper one".
  const isPronoun =
    /^one$/i.test(message.text.slice(mention.start, mention.end)) &&
    (!/(?:^|\b(?:for|of|is|be|to|just|only|it|that|need))$/.test(before) ||
      (/^(?:in|with|that|which)$/.test(next?.text ?? '') &&
        /\b(?:check|look|search|need)\w*(?: for)?$/.test(before)));
  if (isPronoun) return undefined;
  const headcount = numeric.find(({ kind }) => kind === 'headcount');
  if (/\bfor(?: just| only)?$/.test(before) && cue?.field.kind !== 'money')
    return wanted?.kind === 'duration' ? wanted : (headcount ?? wanted);
  const isLinked =
    cue &&
    clause.words.every(({ start, end, text }) => start < cue.end || end > mention.start || FILLER.has(text));
  if (cue && (isLinked || !cue.field.isUncued) && fits(cue.field)) return cue.field;

  const others = clause.mentions.filter(
    (other) => other !== mention && !isNegated(message.clauses, clause, other),
  );
  if (wanted?.isUncued) return wanted;
  // "Bump that up to seven", "the final count is nine".
  const isResult =
    /\b(?:is|be|are|were|to|it|that|at)$/.test(before) &&
    next === undefined &&
    (wanted || message.isCorrection);
  if ((!isBare(message, clause) && !isResult) || others.length > 0) return undefined;
  if (wanted) return wanted;
  // "Not three, four" corrects the field that holds three.
  const held = (field: KnownField) => answerOf(message.answers, field.address);
  const denied = message.mentions.flatMap((other) =>
    other.kind === 'number' && other !== mention ? other.value : [],
  );
  const answered = numeric.filter((field) => typeof held(field) === 'number');
  const [only, other] =
    denied.length > 0
      ? answered.filter((field) => denied.includes(Number(held(field))))
      : message.isCorrection
        ? answered
        : [];
  return other ? undefined : only;
}
