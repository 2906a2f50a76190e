import type { Workflow } from '@/lib/core/definition/workflow';
import { CHATTER, FILLER } from '@/lib/language/common-words';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { contains, covering, findPhrases, type Span, type Word, wordsOf } from '@/lib/language/text';
import { MONTH_NAMES } from './calendar-words';
import type { Mention, Reader } from './mention';

const set = (words: string) => new Set(words.split(' '));
const LEADS = set(
  'in to from at near around for of into is be by towards called named visit visiting leaving leave departing search try check city',
);
/** Ordinary words that belong to a name when they stand beside the rest of it. */
const PARTS = set(
  'new san santa los las la el saint st port fort mount lake north south east west long palo half moon bay city beach park creek valley hill hills view springs street road avenue drive way lane square court circle boulevard station airport',
);
const JOINERS = set('de del la le of the on and at by du di da');

/** Whether a definition has a use for names of places and things. */
export const takesProperNames = ({ kind, label }: { kind: string; label: string }) =>
  kind === 'place' || (kind === 'text' && /\bname\b/i.test(label));

/** There is no gazetteer. A name is what has capitals in mid-sentence, or is no English word. */
export const readProperNames: Reader = (text, { workflow, expects }, original) => {
  if (![...workflow.fields.values()].some(takesProperNames)) return [];
  const words = wordsOf(text);
  const taken = ownWords(workflow, words);
  const typed = (span: Span) => original.slice(span.start, span.end);
  const gapAfter = (index: number) => text.slice(words[index]?.end, words[index + 1]?.start);
  // Capitals tell nothing where every word has them.
  const hasCase =
    words.filter((word) => /^\p{Ll}/u.test(typed(word))).length > words.length / 5 || words.length <= 5;
  const isExpected = expects.includes('place') || expects.includes('text');

  const isCommon = ({ text: word }: Word) =>
    FILLER.has(word) || CHATTER.has(word) || MONTH_NAMES.includes(word);
  const isCapital = (word: Word | undefined) => word !== undefined && hasCase && /^\p{Lu}/u.test(typed(word));
  const isNamePart = (index: number): boolean => {
    const word = words[index];
    if (!word || isCommon(word) || /^\d+$/.test(word.text)) return false;
    if (!isEnglish(word.text) && !isEnglish(word.stem)) return true;
    const opensSentence = index === 0 || /[.!?\n]/.test(gapAfter(index - 1));
    return (
      isCapital(word) &&
      (!opensSentence || (isExpected && (isCapital(words[index + 1]) || words.length <= 2)))
    );
  };
  /** How many words the name goes on by, after the one at `index`. */
  function stepFrom(index: number): number {
    const [gap, next] = [gapAfter(index), words[index + 1]];
    const isAbbreviated =
      /^\. ?$/.test(gap) &&
      (words[index]?.text.length ?? 0) <= 2 &&
      (gap === '.' || /^(?:st|mt|ft)$/.test(words[index]?.text ?? ''));
    if (!next || !(/^(?: ?[,&-] ?| )$/.test(gap) || isAbbreviated)) return 0;
    if (gap.includes(','))
      return isNamePart(index + 1) || (/^\p{Lu}{2}$/u.test(typed(next)) && next.text !== 'ok') ? 1 : 0;
    if (isNamePart(index + 1) || PARTS.has(next.text) || isAbbreviated) return 1;
    const joins = JOINERS.has(next.text) && (isCapital(next) || !/^(?:on|and|at|by|the)$/.test(next.text));
    return joins && gapAfter(index + 1) === ' ' && isNamePart(index + 2) ? 2 : 0;
  }

  const mentions: Mention[] = [];
  for (let index = 0; index < words.length; index++) {
    if (!isNamePart(index) || taken.some((span) => contains(span, words[index] ?? span))) continue;
    let [first, last] = [index, index];
    for (let step = stepFrom(last); step > 0; step = stepFrom(last)) last += step;
    const opens = (at: number) => {
      const word = words[at];
      const isNumber =
        /^\d+$/.test(word?.text ?? '') && (at === 0 || /^(?:to|at|is|from)$/.test(words[at - 1]?.text ?? ''));
      return (
        word &&
        gapAfter(at) === ' ' &&
        (PARTS.has(word.text) || isNumber || (word.text === 'the' && at > 0 && isCapital(word)))
      );
    };
    while (opens(first - 1)) first--;
    const span = covering(...words.slice(first, last + 1));
    // A word in small letters that nothing introduces is more likely a slip.
    const isIntroduced = LEADS.has(words[first - 1]?.text ?? '') || words[last + 1]?.text === 'to';
    if (isIntroduced || isExpected || isCapital(words[index]))
      mentions.push({ kind: 'proper', ...span, value: typed(span) });
    index = last;
  }
  return mentions;
};

/** Options and cues are the definition's own names for things. */
function ownWords({ fields }: Workflow, words: Word[]): Span[] {
  const phrases = [...fields.values()].flatMap(({ cues = [], options }) => [
    ...cues,
    ...[...options.values()].flatMap((option) => [option.label, ...(option.cues ?? [])]),
  ]);
  return findPhrases(words, phrases);
}
