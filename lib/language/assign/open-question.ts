import type { Field } from '@/lib/core/definition/workflow';
import { putsOff } from '@/lib/language/acts/decisions';
import { smallTalkIn } from '@/lib/language/acts/small-talk';
import type { Clause } from '@/lib/language/clauses';
import { CHATTER, FILLER, NEGATIONS, NEUTRAL } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { quoteOf } from '@/lib/language/message';
import type { Word } from '@/lib/language/text';
import { covering, fold, hasDigit, lengthOf, overlaps, plainOf, wordsOf } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';

/** "Can you do Thursday?" asks for a value, and "Is the park open on Thursday?" only mentions one. */
export function isEnquiry(message: Message, clause: Clause): boolean {
  const [first = '', second = ''] = clause.plain.split(' ');
  const asksUs = ['you', 'i', 'we'].includes(second) && !first.startsWith('wh') && first !== 'how';
  const isClosed =
    clause.mood === 'question' &&
    (asksUs ||
      (message.asked !== undefined &&
        ['is', 'would', 'does'].includes(first) &&
        second !== 'the' &&
        second !== 'that'));
  return (isClosed || clause.mood === 'wish') && strangeWords(message, clause).length === 0;
}

/** What comes before the thing itself in "it's…", "she's a…", "his name is…". A verb after it begins an account, which is kept whole. */
const LEAD =
  /^(?:(?:ok|okay|oh|sure|yes|yeah|um|well) )*(?:(?:(?:it|that|this|he|she|they|\w+ name)(?:s|re| is| are)|im|i am|were|we are)(?: (?:an?|called|named|in))?(?! (?:been|got|had|not|\w+ing|\w+ed)\b) )?/;
const LONGEST_NAME = 4;

/**
 * The reply to a question that asks for free text is that text, whole. It is not one if it only gives
 * other fields their values, as a correction does.
 */
export function assignReply(
  message: Message,
  clauses: readonly Clause[],
  found: readonly Candidate[],
): Candidate[] {
  const field = message.wanted.find(({ kind }) => kind === 'text' || kind === 'place');
  // A reader may have taken the name out of it already, unless it took only a part of a short reply.
  const isTakenUp = found.some(
    (each) =>
      each.field === field &&
      (field.terms || ((field.holds || field.kind === 'place') && !isPartOfName(each))),
  );
  if (
    !field ||
    isTakenUp ||
    message.clauses.some(isStalling) ||
    message.answering?.flagId ||
    message.answering?.confirm
  )
    return [];
  const isForOthers = (clause: Clause) =>
    found.some((each) => each.clause === clause && each.field !== field) &&
    (message.isCorrection ||
      (strangeWords(message, clause).length === 0 && !clause.mentions.some(({ kind }) => kind === 'proper')));
  const isRefusal = (clause: Clause) =>
    isYesOrNo(field) && clause.words.some(({ text }) => NEGATIONS.has(text));
  const telling = clauses.filter(
    (clause) =>
      !isForOthers(clause) &&
      (isRefusal(clause) || clause.words.some(({ text }) => !FILLER.has(text) && !CHATTER.has(text))),
  );
  const [first] = telling;
  if (
    !first ||
    (message.isCorrection &&
      clauses.some(isForOthers) &&
      telling.every((clause) => strangeWords(message, clause).length === 0))
  )
    return [];

  const isName = field.kind === 'place' || field.holds === 'name' || message.wanted.length > 1;
  const all = withoutLead((isName ? [first] : telling).flatMap((clause) => clause.words));
  const isShort = all.length <= LONGEST_NAME && all.every(({ text }) => !FILLER.has(text));
  if (all.length === 0 || ((isName || message.isOpening) && !isShort)) return [];
  const span = covering(...all);
  // A first message may not be an answer at all.
  return [
    {
      clause: { ...first, hedged: false },
      span,
      field,
      value: quoteOf(message, span),
      unsure: message.isOpening && all.length > 2,
      isReply: true,
    },
  ];
}

const isPartOfName = ({ clause: { words, mentions } }: Candidate) =>
  mentions.length === 1 &&
  words.length <= 3 &&
  words.every(({ text }) => !FILLER.has(text) && !NEUTRAL.has(text) && !CHATTER.has(text));

export const isStalling = (clause: Clause) =>
  putsOff(clause) || smallTalkIn(clause) === 'wait' || clause.plain.startsWith('id rather');

/** "Any allergies?" can be answered with "none". */
export const isYesOrNo = ({ question }: Field) =>
  ['is', 'are', 'do', 'does', 'has', 'have', 'any', 'anything'].includes(
    wordsOf(fold(question))[0]?.text ?? '',
  );

function withoutLead(all: Word[]): Word[] {
  const lead = LEAD.exec(plainOf(all))?.[0] ?? '';
  return all.slice(lead.split(' ').length - 1);
}

/** A try at a code or a phone number that was asked for is passed on as it is, so that the schema can say what is wrong with it. */
export function assignFailedCode(
  message: Message,
  clauses: readonly Clause[],
  found: readonly Candidate[],
): Candidate[] {
  const { asked: field, isOpening } = message;
  if (
    !field ||
    !['code', 'phone'].includes(field.kind) ||
    isOpening ||
    found.some((each) => each.field === field)
  )
    return [];
  return clauses
    .flatMap((clause) => {
      const isFree = (word: Word) =>
        !found.some(({ span }) => overlaps(span, word)) &&
        clause.mentions.every(
          (mention) => ['number', 'phone', 'proper'].includes(mention.kind) || !overlaps(mention, word),
        );
      const pieces = clause.words.filter((word) => hasDigit(word.text) && isFree(word));
      const span = covering(...pieces);
      const isAlone = strangeWords(message, clause).filter((word) => !pieces.includes(word)).length <= 1;
      return pieces.length > 0 && lengthOf(span) > 2 && isAlone
        ? { clause, span, field, value: quoteOf(message, span) }
        : [];
    })
    .slice(0, 1);
}
