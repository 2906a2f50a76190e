import { spanOf } from '@/lib/language/text';
import type { Rewrite } from './rewrite';

/** Each plain form, with the texting and formal ones that the rest of the pipeline need not know. */
const FORMS = {
  please: 'pls plz plse kindly',
  sorry: 'sry soz apologies',
  thanks: 'thx thanx tnx',
  people: 'ppl pax',
  tomorrow: 'tmrw tmr tmrow tomoz 2moro 2morrow',
  tonight: 'tonite 2nite',
  night: 'nite',
  nights: 'nites nts',
  weekend: 'wknd wkend',
  week: 'wk',
  year: 'yr',
  next: 'nxt',
  until: 'til untill upto',
  and: 'n',
  with: 'w w/',
  without: 'w/o',
  you: 'u',
  probably: 'prob probs prolly',
  definitely: 'def defo',
  because: 'cos coz cuz bc',
  'want to': 'wanna',
  'going to': 'gonna',
  "don't know": 'dunno idk',
  'never mind': 'nvm nevermind',
  will: 'shall',
  girlfriend: 'gf',
  boyfriend: 'bf',
  husband: 'hubby',
  vacation: 'vacay',
  them: 'em',
  'should have': 'shoulda',
  "won't": "shan't shant",
  okay: 'k kk okey',
};

const PLAIN = new Map(
  Object.entries(FORMS).flatMap(([plain, forms]) => forms.split(' ').map((form) => [form, plain])),
);

/** A letter is shorthand only in lower case, and not after a number: "20 k" is an amount, "George W Bush" a name. */
export function expandShorthand(folded: string, typed: string): Rewrite[] {
  return [...folded.matchAll(/(?<![\p{L}\d@.'-])(?:w\/o?|[\p{L}\d']+)(?![\p{L}\d@]|[.-]\w)/gu)].flatMap(
    (match) => {
      const { 0: word, index } = match;
      const text = PLAIN.get(word);
      const isLetter =
        word.length === 1 &&
        (typed[index] !== word ||
          (word === 'k' && /\d $/.test(folded.slice(0, index))) ||
          (word === 'n' && !/\w n \w/.test(folded.slice(index - 2, index + 3))));
      return text && !isLetter ? { ...spanOf(match), text } : [];
    },
  );
}
