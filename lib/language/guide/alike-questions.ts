import { isEnglish } from '@/lib/language/spelling/dictionary';
import { isOneSlip } from '@/lib/language/spelling/typos';
import { fold } from '@/lib/language/text';
import { tellingWords, termOf, termsAlike } from './terms';

/** The share of two questions' terms that must have a match in the other. One more word on two is alike; on one, it isn't. */
const ALIKE = 0.8;

/** Is the same for questions with the same telling words, in any order and with any ending. */
export const keyOfQuestion = (question: string) =>
  String([...new Set(tellingWords(question).map(termOf))].sort());

/** Questions that ask the same thing, the largest group first. Within one, the commonest wordings come first. */
export function groupAlike<Question extends { text: string }>(questions: readonly Question[]): Question[][] {
  const worded = questions.map((question) => ({ question, words: tellingWords(question.text) }));
  const mended = slipsAmong(worded.flatMap(({ words }) => words));
  const same = new Map<string, { terms: string[]; members: Question[] }>();
  for (const { question, words } of worded) {
    const terms = [...new Set(words.map((word) => termOf(mended.get(word) ?? word)))].sort();
    const key = terms.join() || fold(question.text);
    const group = same.get(key) ?? { terms, members: [] };
    same.set(key, group);
    group.members.push(question);
  }

  // Each is held against a group's commonest wording alone, so that no chain leads from one subject to another.
  const groups: { terms: string[]; members: Question[] }[] = [];
  const byTerm = new Map<string, typeof groups>();
  for (const each of [...same.values()].sort((a, b) => b.members.length - a.members.length)) {
    const near = new Set(each.terms.flatMap(withAlike).flatMap((term) => byTerm.get(term) ?? []));
    const group = [...near].find(({ terms }) => isAlike(terms, each.terms));
    if (group) group.members.push(...each.members);
    else {
      groups.push(each);
      for (const term of each.terms) byTerm.set(term, [...(byTerm.get(term) ?? []), each]);
    }
  }
  return groups.map(({ members }) => members).sort((a, b) => b.length - a.length);
}

const withAlike = (term: string) => [term, ...termsAlike(term)];

function isAlike(some: string[], others: string[]): boolean {
  const matches = (a: string, b: string) =>
    a === b || (termsAlike(a).includes(b) && termsAlike(b).includes(a));
  const matched = (terms: string[], among: string[]) =>
    terms.filter((a) => among.some((b) => matches(a, b))).length;
  return matched(some, others) + matched(others, some) >= ALIKE * (some.length + others.length);
}

/** Each word that is no English one, and is one slip from an English or a commoner word of these. */
function slipsAmong(words: string[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const word of words) if (word.length >= 5) counts.set(word, (counts.get(word) ?? 0) + 1);
  const likeliestFirst = [...counts].sort(
    ([a, x], [b, y]) => Number(isEnglish(b)) - Number(isEnglish(a)) || y - x,
  );
  const sound = new Map<string, string[]>();
  const slips = new Map<string, string>();
  for (const [word] of likeliestFirst) {
    const known = sound.get(word.charAt(0)) ?? [];
    sound.set(word.charAt(0), known);
    const meant = isEnglish(word)
      ? undefined
      : known.find((other) => Math.abs(other.length - word.length) <= 1 && isOneSlip(word, other));
    if (meant) slips.set(word, meant);
    else known.push(word);
  }
  return slips;
}
