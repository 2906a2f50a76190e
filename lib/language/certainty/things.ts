import type { Clause } from '@/lib/language/clauses';
import {
  AUXILIARIES,
  DETERMINERS,
  NEUTRAL,
  PARTICLES,
  SPEAKER,
  THIRD_PERSON,
  words,
} from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, quoteOf } from '@/lib/language/message';
import { isPersonWord } from '@/lib/language/people';
import type { Span, Word } from '@/lib/language/text';
import { findPhrases, isCapitalised } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';

export const PREPOSITIONS = words('at in on for with from of about into near by');

/**
 * The strange words that name a thing or a person, and so may be what a value belongs to. The rest
 * are taken for verbs and adjectives. What stands before a word tells which it is.
 */
export function thingsIn(message: Message, clause: Clause): Word[] {
  const strange = strangeWords(message, clause);
  const { words: all } = clause;
  return strange.filter((word) => {
    const index = all.indexOf(word);
    const before = all.slice(0, index).findLast((each) => !strange.includes(each) && !NEUTRAL.has(each.text));
    const [previous, next] = [all[index - 1], all[index + 1]];
    const isNamed = index > 0 && isCapitalised(quoteOf(message, word));
    if (isNamed || isPersonWord(word.text)) return true;
    // One that opens its clause is a subject if a verb follows, and otherwise an order: "chuck in a pool".
    if (!before)
      return index > 0 || (next !== undefined && !word.text.endsWith('ing') && !opensObject(next.text));
    const isVerbsPlace =
      SPEAKER.has(before.text) || THIRD_PERSON.has(before.text) || AUXILIARIES.has(before.text);
    if (isVerbsPlace && !DETERMINERS.has(before.text))
      return previous !== undefined && strange.includes(previous) && !PARTICLES.has(word.text);
    return DETERMINERS.has(before.text) || PREPOSITIONS.has(before.text) || !word.text.endsWith('ing');
  });
}

const opensObject = (word: string) =>
  DETERMINERS.has(word) || PARTICLES.has(word) || ['me', 'us', 'for', 'on', 'in'].includes(word);

/** The strange words before a value, back to the "we" or "I" that its phrase starts from, and the things among them. */
export function leadOf(
  message: Message,
  { clause, span, field }: Candidate,
): Record<'words' | 'things', Word[]> {
  const cues = findPhrases(clause.words, cuesOf(field));
  const isLabel = ({ end }: Span) => message.text[end] === ':';
  const heading = clause.words.findLast(
    (word) => isLabel(word) && word.end < span.start && cues.some(({ start }) => start > word.end),
  );
  const speaker = clause.words.findLast(({ text, start }) => start <= span.start && SPEAKER.has(text));
  const from = Math.max(speaker?.start ?? 0, heading?.end ?? 0);
  // After a cue and its colon, the rest of a line is all that cue's.
  const to = Math.min(span.start, cues.find((cue) => isLabel(cue) && cue.start >= from)?.end ?? span.start);
  const isInLead = ({ start }: Span) => start >= from && start < to;
  return {
    words: strangeWords(message, clause).filter(isInLead),
    things: thingsIn(message, clause).filter(isInLead),
  };
}
