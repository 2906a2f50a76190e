import { groupBy } from '@/lib/core/base/counting';
import type { Workflow } from '@/lib/core/definition/workflow';
import { MONTH_NAMES, WEEKDAY_NAMES } from '@/lib/language/readers/calendar-words';
import { NUMBER_WORDS } from '@/lib/language/readers/numbers';
import { cached, definedWords, stemOf, wordsOf } from '@/lib/language/text';
import { isEnglish } from './dictionary';
import type { Rewrite } from './rewrite';

const DATE_WORDS = [...MONTH_NAMES, ...WEEKDAY_NAMES, 'today', 'tomorrow', 'tonight', 'weekend'];
const KEY_WORDS =
  'people adults children nights morning afternoon evening please probably maybe later thanks cancel change actually instead reserve cheapest cheaper compare expensive available difference'.split(
    ' ',
  );
const SHORTEST = 4;

const vocabularies = new WeakMap<Workflow, Map<string, string[]>>();

/** The words worth mending: those that some reader or some field is looking for, by first letter. */
function vocabularyOf(workflow: Workflow): Map<string, string[]> {
  const known = vocabularies.get(workflow);
  if (known) return known;
  const phrases = [
    ...workflow.fields.values(),
    ...workflow.goals.values(),
    ...workflow.items.values(),
  ].flatMap((part) => [
    ...(part.cues ?? []),
    ...('label' in part ? [part.label, ...(part.terms ?? [])] : []),
    ...('options' in part
      ? [...part.options.values()].flatMap(({ label, cues = [] }) => [label, ...cues])
      : []),
  ]);
  const own = [...new Set(phrases.flatMap(definedWords).map(({ text }) => text))];
  const inflected = own.flatMap((word) => [`${word}s`, `${word.replace(/e$/, '')}ing`]).filter(isEnglish);
  const all = new Set([...DATE_WORDS, ...NUMBER_WORDS, ...KEY_WORDS, ...own, ...inflected]);
  const vocabulary = groupBy(all, (word) => word.charAt(0));
  vocabularies.set(workflow, vocabulary);
  return vocabulary;
}

/** Mends a word that is not English, where it is one slip from a word that matters, or the start of one: "firday", "accom". */
export function mendTypos(folded: string, typed: string, workflow: Workflow): Rewrite[] {
  return wordsOf(folded).flatMap(({ text: word, start, end }) => {
    const vocabulary = vocabularyOf(workflow).get(word.charAt(0)) ?? [];
    if (
      word.length < SHORTEST ||
      !/^[a-z]+$/.test(folded.slice(start, end)) ||
      isEnglish(word) ||
      DATE_WORDS.some((name) => word.length === SHORTEST && name.startsWith(word)) ||
      vocabulary.includes(word)
    )
      return [];
    const [before, after] = [folded.slice(Math.max(start - 12, 0), start), folded.slice(end, end + 12)];
    const isNamed = /\b(?:name is|name's|i'?m|i am|this is|called|under|mrs?|ms|dr)\.? $/.test(before);
    if (isNamed || /(?:@|\w\.)$/.test(before) || /^\S*@/.test(folded.slice(end, end + 64))) return [];

    // In mid-sentence, a capital marks a name, unless a day or a month is meant.
    const hasCapital = /^\p{Lu}\p{Ll}/u.test(typed.slice(start, end));
    const isInName = hasCapital && /^ \p{Lu}\p{Ll}/u.test(typed.slice(end));
    const candidates = isInName ? [] : hasCapital && /\w $/.test(before) ? DATE_WORDS : vocabulary;
    const single = undoubled(word);
    const meant = candidates.filter(
      (candidate) =>
        candidate.length > SHORTEST &&
        candidate[0] === word[0] &&
        (isOneEdit(single, undoubledKnown(candidate)) ||
          (word.length > SHORTEST && candidate.startsWith(word))) &&
        // "thre" is as likely "there", unless it counts something.
        (!NUMBER_WORDS.includes(candidate) ||
          /^(?: (?:of us|nights|days|adults|kids|people|children)\b|\W*$)/.test(after)),
    );
    const number = meant.find((candidate) => NUMBER_WORDS.includes(candidate));
    const text = number ?? meant[0];
    return text && (number || meant.every((other) => stemOf(other) === stemOf(text)))
      ? { start, end, text }
      : [];
  });
}

const undoubled = (word: string) => word.replace(/(.)\1/g, '$1');
const undoubledKnown = cached(undoubled);

/** One letter dropped, added, changed, or swapped with the next. Doubling is free. */
export const isOneSlip = (typed: string, meant: string) => isOneEdit(undoubled(typed), undoubled(meant));

function isOneEdit(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  if (at === -1) return true;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    isSwap || [a.slice(at + 1), a.slice(at)].includes(b.slice(at + 1)) || a.slice(at + 1) === b.slice(at)
  );
}
