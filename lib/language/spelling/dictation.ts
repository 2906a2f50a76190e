import type { Workflow } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import { FILLER } from '@/lib/language/common-words';
import { matchesOf, spanOf } from '@/lib/language/text';
import type { Rewrite } from './rewrite';

const DIGITS = 'zero one two three four five six seven eight nine'.split(' ');
const SIGNS: Record<string, string> = { at: '@', dot: '.', underscore: '_', dash: '-', hyphen: '-' };

const HESITATION = /(?<=\w)(?:,? (?:u+m+|u+h+|erm)\b,?)+ /g;
/** What starts a new sentence in speech that a recogniser has left unpunctuated. */
const TURNING = /(?<=\w) (?:before (?:we|i) (?:get (?:in)?to that|go on|forget)|by the way) (?=\w)/g;
const PART = '[a-z\\d]+(?:(?:[._-]| (?:dot|underscore|dash|hyphen) )[a-z\\d]+){0,4}';
const ADDRESS = new RegExp(`\\b${PART}(?: at |@)${PART}(?:\\.| dot )[a-z]{2,}\\b`, 'g');
const SPELT = new RegExp(
  `(?<![\\w'])(?:[a-z] ){0,3}[a-z]{1,3}(?: (?:${DIGITS.join('|')}|oh|\\d+)){1,12}\\b`,
  'g',
);

/** Dictated words in the form that they would be typed in. */
export function plainDictation(folded: string, workflow: Workflow, expectsEmail: boolean): Rewrite[] {
  const each = (pattern: RegExp, replace: (said: string) => string | undefined) =>
    matchesOf(folded, pattern).flatMap((match) => {
      const text = replace(match[0]);
      return text && text !== match[0] ? { ...spanOf(match), text } : [];
    });
  const codes = [...workflow.fields.values()].filter(({ kind }) => kind === 'code');
  // "We booked at example.com" is no address.
  const mayBeAddress = (said: string) =>
    (expectsEmail && (said === folded.trim() || said.includes(' dot '))) ||
    (said.includes(' dot ') && folded.split(/[.,!] /).includes(said)) ||
    /\be-?mail\b/.test(folded);
  return [
    ...each(HESITATION, () => ' '),
    ...each(TURNING, () => '. '),
    ...each(ADDRESS, (said) =>
      mayBeAddress(said) && !/^(?:me|us|is) at /.test(said)
        ? said.replace(/ (\w+) /g, (_, word) => SIGNS[word] ?? word)
        : undefined,
    ),
    ...each(SPELT, (said) => {
      const words = said.split(' ');
      const code = words
        .map((word) => (word === 'oh' ? 0 : DIGITS.includes(word) ? DIGITS.indexOf(word) : word))
        .join('')
        .toUpperCase();
      const startsWithWord = (words[0]?.length ?? 0) > 1 && FILLER.has(words[0] ?? '');
      return !startsWithWord &&
        words.length > 2 &&
        /^[a-z] [a-z] |(?: \D{2,}){2}$| \d \d/.test(said) &&
        codes.some((field) => validate(field, code).ok)
        ? code
        : undefined;
    }),
  ];
}
