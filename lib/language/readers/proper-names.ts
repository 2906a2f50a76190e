import { CHATTER, FILLER, SPEAKER, words } from '@/lib/language/common-words';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { isOneSlip } from '@/lib/language/spelling/typos';
import { contains, covering, findPhrases, type Word, wordsOf } from '@/lib/language/text';
import { optionPhrasesNear } from '@/lib/language/vocabulary/option-index';
import type { KnownWorkflow } from '@/lib/language/vocabulary/vocabulary';
import { MONTH_NAMES } from './calendar-words';
import type { Mention, Reader } from './mention';

const LEADS = words(
  'in to from at near around of into is be by towards the visit visiting leaving leave departing search try check city',
);
/** Ordinary words that begin names, and that end them. */
const FIRST_PARTS = words(
  'new san santa los las la el saint st port fort mount lake north south east west long',
);
const LAST_PARTS = words(
  'city beach park creek valley hill hills view springs street road avenue drive way lane square court circle boulevard station airport house lodge inn suite',
);
const JOINERS = words('de del la le of the du di da');

interface Token extends Word {
  /** What stands between this word and the one before. */
  gap: string;
  hasCapital: boolean;
  /** It makes a name by itself. */
  isName: boolean;
}

/** There is no gazetteer. A name is what has capitals in mid-sentence, is no English word, or follows "called". */
export const readProperNames: Reader = (text, { workflow, expects }, original) => {
  // Asked for their own name, a person gives that, and not the name of a thing.
  if (expects[0] === 'name') return [];
  const fields = [...workflow.fields.values()];
  if (!fields.some(({ kind, holds }) => kind === 'place' || holds === 'name')) return [];
  const isExpected = expects.includes('place') || expects.includes('text');
  const tokens = tokensOf(text, original, isExpected);
  const taken = ownWords(workflow, tokens);

  const mentions: Mention[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const [token, lead] = [tokens[index], tokens[index - 1]?.text ?? ''];
    const isCalled = lead === 'called' || lead === 'named';
    if (!token || !(isCalled || (token.isName && !taken.some((span) => contains(span, token))))) continue;
    let [first, last] = [index, index];
    for (let step = stepAfter(tokens, last, isCalled); step > 0; step = stepAfter(tokens, last, isCalled))
      last += step;
    while (opensName(tokens, first - 1)) first--;
    if (isCalled && token.text === 'the' && last > first) first++;
    // A word in small letters that nothing introduces is more likely a slip.
    const isIntroduced =
      isCalled || LEADS.has(tokens[first - 1]?.text ?? '') || tokens[last + 1]?.text === 'to';
    const span = covering(...tokens.slice(first, last + 1));
    if (isIntroduced || isExpected || token.hasCapital)
      mentions.push({ kind: 'proper', ...span, value: original.slice(span.start, span.end) });
    index = last;
  }
  return mentions;
};

function tokensOf(text: string, original: string, isExpected: boolean): Token[] {
  const words = wordsOf(text);
  const capitals = words.map(({ start }) => /^\p{Lu}/u.test(original.slice(start, start + 2)));
  // Capitals tell nothing where every word has them.
  const hasCase = words.length <= 5 || capitals.filter(Boolean).length < words.length * 0.8;
  return words.map((word, index) => {
    const gap = original.slice(words[index - 1]?.end ?? 0, word.start);
    const hasCapital = hasCase && capitals[index] === true && !SPEAKER.has(word.text);
    const opensSentence = index === 0 || /[.!?\n]/.test(gap);
    const isCommon =
      FILLER.has(word.text) || CHATTER.has(word.text) || MONTH_NAMES.includes(word.text) || isNumber(word);
    const isUnknown =
      !isEnglish(word.text) && (hasCapital || word.text.length < 3 || !isSlipOfFiller(word.text));
    const isMarked =
      hasCapital &&
      (!opensSentence ||
        (isExpected &&
          !LEADS.has(word.text) &&
          ((capitals[index + 1] === true && !SPEAKER.has(words[index + 1]?.text ?? '')) ||
            words.length <= 2)));
    return {
      ...word,
      gap,
      hasCapital: hasCapital && (!opensSentence || !isCommon),
      isName:
        !isCommon &&
        (isUnknown ||
          isMarked ||
          (FIRST_PARTS.has(word.text) && LAST_PARTS.has(words[index + 1]?.text ?? ''))),
    };
  });
}

const isNumber = ({ text }: Word) => !Number.isNaN(Number(text));

const isSlipOfFiller = (word: string) =>
  word.length <= 5 && [...FILLER].some((filler) => filler.length > 3 && isOneSlip(word, filler));

/** How many words a name goes on by, after the one at `index`. */
function stepAfter(tokens: Token[], index: number, isCalled: boolean): number {
  const [last, next, beyond] = tokens.slice(index, index + 3);
  if (!last || !next) return 0;
  const { gap } = next;
  if (isNumber(next)) return Number(/^ # ?$/.test(gap) || /^(?:suite|unit|apt|terminal)$/.test(last.text));
  if (/^[&-]$/.test(gap) || (/^\. ?$/.test(gap) && /^(?:\p{L}|st|mt|ft)$/u.test(last.text)))
    return Number(next.text !== 'i');
  // A state or a country.
  if (/^, ?$/.test(gap))
    return Number(next.isName || (next.hasCapital && next.text.length === 2 && next.text !== 'ok'));
  if (gap !== ' ') return Number(/^ [&-] $/.test(gap) && next.isName);
  if (
    next.isName ||
    LAST_PARTS.has(next.text) ||
    FIRST_PARTS.has(next.text) ||
    (isCalled && !FILLER.has(next.text))
  )
    return 1;
  const joins = JOINERS.has(next.text) || next.hasCapital || (beyond?.text === 'the' && beyond.hasCapital);
  return joins && beyond?.gap === ' ' && (beyond.isName || beyond.hasCapital) ? 2 : 0;
}

/** Whether the word at `index` is the start of the name that follows it: "New", "The", a house number. */
function opensName(tokens: Token[], index: number): boolean {
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (token && next?.gap === '-') return true;
  if (!token || next?.gap !== ' ') return false;
  if (isNumber(token)) return index === 0 || LEADS.has(tokens[index - 1]?.text ?? '');
  const isPreposition = LEADS.has(token.text) && token.text !== 'the';
  return FIRST_PARTS.has(token.text) || (token.hasCapital && !token.isName && !isPreposition);
}

/** Options and cues are the definition's own names for things. */
function ownWords({ fields }: KnownWorkflow, words: Word[]) {
  const phrases = [...fields.values()].flatMap((field) => [
    ...(field.cues ?? []),
    ...optionPhrasesNear(field, words),
  ]);
  return findPhrases(words, phrases);
}
