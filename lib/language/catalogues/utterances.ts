import { type Clause, hasSubject } from '@/lib/language/clauses';
import type { Message } from '@/lib/language/message';
import type { Mention } from '@/lib/language/readers/mention';
import type { Word } from '@/lib/language/text';

/** A clause with those that run on from it: "compare Papyrus and Fever Tree" is two clauses and one question. */
export interface Utterance {
  clauses: Clause[];
  words: Word[];
  mentions: Mention[];
  plain: string;
  /** It is a question, or asks to be shown something. */
  isAsking: boolean;
}

const SHOWING =
  /^(?:(?:can|could|would) (?:you|i|we) |(?:id|wed|i|we)(?: would)? (?:like|want|need) (?:to )?|lets |let me |just |now )?(?:please )?(?:compare|show|list|remind (?:me|us)|see (?:all|every|the|them|more|other)|(?:give|send|get) (?:me|us) (?:an?|the) (?:quote|total|price|cost|breakdown)|(?:have |get )?(?:an? |the )?(?:quote|total|price list)\b(?! of| is))|\b(?:vs|versus)\b|^(?:the )?difference between\b/;
const OPENS =
  /^(?:wh(?:at|ere|en|o|y|ich)s?|hows?|is|are|can|could|do|does|will|would|book|reserve|thanks?|lets)\b/;

/** With no question mark at its own end, the readers take "which places have a pool" for a statement. */
const WHICH = /^(?:which|what) (?!(?:i|we|you|is|was|makes|means|an?)\b)\w+ /;

export const asksToSee = ({ plain }: Pick<Clause, 'plain'>) => SHOWING.test(plain) || WHICH.test(plain);

const asks = (clause: Clause) => clause.mood === 'question' || clause.mood === 'wish' || asksToSee(clause);

export function utterancesOf({ clauses }: Message): Utterance[] {
  const groups: Clause[][] = [];
  for (const clause of clauses.filter(({ mood }) => mood !== 'supposition' && mood !== 'hearsay')) {
    const group = groups.at(-1) ?? [];
    const [head] = group;
    const isSameSentence = head?.sentence === clause.sentence;
    // In "cheapest place with a pool and Wi-Fi?", only the last clause has the question mark.
    const isUnderWay = head && (asks(head) || (!hasSubject(head) && clause.continues && asks(clause)));
    const runsOn = isUnderWay && !hasSubject(clause) && !OPENS.test(clause.plain) && !asksToSee(clause);
    // "Papyrus or Fever Tree, which is cheaper?"
    const wasLedUp =
      head &&
      !asks(head) &&
      !hasSubject(head) &&
      /\bor\b/.test(head.plain) &&
      clause.plain.startsWith('which');
    if (isSameSentence && (runsOn || wasLedUp)) group.push(clause);
    else groups.push([clause]);
  }
  return groups.map((group) => ({
    clauses: group,
    words: group.flatMap(({ words, plain }) => words.slice(-plain.split(' ').length)),
    mentions: group.flatMap(({ mentions }) => mentions),
    plain: group.map(({ plain }) => plain).join(' '),
    isAsking: group.some(asks),
  }));
}
