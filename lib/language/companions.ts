import { capitalise } from '@/lib/core/base/prose';
import { REDACTED } from '@/lib/core/memory/redact';
import { CHATTER, FILLER } from './common-words';
import { PARTNERS_AND_PARENTS } from './people';
import { WEEKDAY } from './readers/calendar-words';
import { isEnglish } from './spelling/dictionary';
import { fold, isCapitalised, matchesOf } from './text';

interface Companion {
  /** Where none was given, the relationship stands in: "Wife". */
  name: string;
  relationship: string;
}

const ANY = `(?:mother|father|sister|brother|son|daughter)[ -]in[ -]law|${PARTNERS_AND_PARENTS}|(?:grand|step)?(?:son|daughter)|sister|brother|cousin|niece|nephew|aunt|uncle|friend|colleague|boss`;
const NAME = String.raw`\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*)?`;
const MENTION = new RegExp(
  String.raw`\b(?:my|our) (?:(?:little|big|older|younger|eldest|youngest|best|old) )?(?<relationship>${ANY})(?:['’]s name is| is called|,| \(|(?![\p{L}'’]))(?! ?${REDACTED})(?= ?(?<name>${NAME})?)`,
  'giu',
);
const SEVERAL =
  /\b(?:my|our) (?:\w+ )?(kids|children|sons|daughters|friends|colleagues),? (\p{Lu}\p{L}+(?:(?:,| and| &) \p{Lu}\p{L}+)+)/gu;
const ONLY_ONE = new RegExp(`^(?:${PARTNERS_AND_PARENTS})$`);
const NOT_A_NAME = new RegExp(`^(?:${WEEKDAY})$`);
const IN_THE_PARTY =
  /\b(?:with|me and|and (?:me|i)|plus|bringing|joining|joins?|(?:is|are) (?:also )?coming|(?:is|are) (?:a )?(?:veg\w+|allergic)|of us|we are|we're|name is|is called)\b/;
const ELSEWHERE =
  /\b(?:not|n'?t|cannot|without|last (?:year|time|month)|recommended|told|said|says|lives|stay(?:ing)? (?:with|at)|picking|lending|if)\b|n't\b/;

/** The people whom a message says that the traveler comes with. */
export function readCompanions(text: string): Companion[] {
  return text.split(/[.!?\n]+(?=\s|$)/).flatMap((sentence) => {
    const folded = fold(sentence);
    if (ELSEWHERE.test(folded) || !IN_THE_PARTY.test(folded)) return [];
    const listed = matchesOf(sentence, SEVERAL).flatMap(([, plural = '', names = '']) =>
      names.split(/, | and | & /).map((name) => ({
        name,
        relationship: plural.replace(/^(kids|children)$/, 'child').replace(/s$/, ''),
      })),
    );
    const single = matchesOf(sentence, MENTION).flatMap(({ groups = {} }) => {
      const relationship = (groups.relationship ?? '').toLowerCase();
      const name = nameIn(groups.name ?? '');
      return name || ONLY_ONE.test(relationship)
        ? { name: name || capitalise(relationship), relationship }
        : [];
    });
    return [...listed, ...single];
  });
}

/** A capital makes a name of an ordinary word, and no dictionary having it makes one of a word without. */
function nameIn(words: string): string {
  const isName = (word: string) => {
    const folded = fold(word).replaceAll("'", '');

    return (
      (!FILLER.has(folded) || /^(?:May|Will|Hope)$/.test(word)) &&
      !CHATTER.has(folded) &&
      !NOT_A_NAME.test(folded) &&
      (isCapitalised(word) || !isEnglish(folded))
    );
  };
  const all = words.split(' ').filter(Boolean);
  const end = all.findIndex((word) => !isName(word));
  return all
    .slice(0, end === -1 ? undefined : end)
    .map(capitalise)
    .join(' ');
}
