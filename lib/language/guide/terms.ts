import { stemmer } from 'stemmer';
import { ASKING, FILLER, words } from '@/lib/language/common-words';
import { fold } from '@/lib/language/text';
import { ALIKE } from './thesaurus';

/** They are filler beside an answer, but may be what a question is about. */
const TELLING = words('change move switch work best update plan');
const VAGUE = words(`
  actually advice also anyone anybody bit chance come curious dear decent else etc everyone folks generally getting going
  guys happen help keen kindly lot madam mine moment needed needs normally off ourselves own people quite real roughly said sir someone
  somebody stuff such take takes typically use using whether while
`);

export const isTelling = (word: string) =>
  TELLING.has(word) ||
  !(word.length < 2 || /^\d+$/.test(word) || FILLER.has(word) || ASKING.has(word) || VAGUE.has(word));

/** "Wi-Fi" and "check-in" are one word or two, as people type them, so they count as both. */
export function wordsIn(text: string): string[] {
  const found =
    fold(text)
      .replaceAll("'", '')
      .match(/[\p{L}\p{M}\d]+(?:-[\p{L}\p{M}\d]+)*/gu) ?? [];
  return found.flatMap((word) =>
    word.includes('-') ? [word.replaceAll('-', ''), ...word.split('-')] : word,
  );
}

/** Questions whose subject lies in their form, and the word that a guide would use for it. */
const IMPLIED: [RegExp, string][] = [
  [/\bhow much\b(?= (?:is|are|do|does|would|will|for|to|per|a|it|more|extra)\b|\W*$)/g, 'cost'],
  [
    /\b(?:what|anything|things|stuff)\b(?! (?:do|should|must) (?:i|we))(?: \w+){0,3}? (?:to|we|you|i) (?:do|see)\b/g,
    'activities',
  ],
  [/\bhow (?:do|can|would|to)(?: \w+)? get (?:to|there|here)\b|\bgetting (?:to|there|here)\b/g, 'route'],
  [/\bwhere (?:are you|is your|(?:do|can) (?:i|we) find you)\b/g, 'address'],
  [/\b(?:not allowed|arent allowed|isnt allowed)\b/g, 'forbidden'],
  // How someone feels about a subject is no part of it.
  [/\b(?:afraid|anxious|concerned|interested|nervous|scared|unsure|worried) (?:about|in|of)\b/g, ''],
  [/\bhow (?:many (?:hours|minutes)|much time)\b/g, 'long'],
];

/** The words of a question that say what it is about. */
export function tellingWords(question: string): string[] {
  const plain = IMPLIED.reduce(
    (text, [form, word]) => text.replace(form, word),
    fold(question).replaceAll("'", ''),
  );
  return wordsIn(plain).filter(isTelling);
}

/** A word without its ending, and in American spelling. */
export const termOf = (word: string) =>
  stemmer(word.replace(/(?<=..)is(?=(?:e[sd]?|ing|ations?)$)/, 'iz').replace(/(?<=...)our(?=s?$)/, 'or'));

/** What can be asked of anything. A question with only these leans on what was said before. */
const ASPECTS = new Set(
  'cost long far open safe big hard high book pay extra included worth weekend'.split(' ').map(termOf),
);

export const isAspect = (word: string) =>
  [termOf(word), ...termsAlike(termOf(word))].some((term) => ASPECTS.has(term));

const alike = new Map<string, string[]>();
for (const row of ALIKE.trim().split('\n')) {
  const [meant = [], narrower = []] = row.split(':').map((side) => wordsIn(side).map(termOf));
  for (const term of narrower.length > 0 ? narrower : meant)
    alike.set(
      term,
      [...new Set([...(alike.get(term) ?? []), ...meant])].filter((other) => other !== term),
    );
}

/** The other terms that a guide may have for one. */
export const termsAlike = (term: string): readonly string[] => alike.get(term) ?? [];
