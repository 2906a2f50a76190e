import type { Scene } from '@/lib/core/views/scene';
import { isEnquiry } from '@/lib/language/assign/open-question';
import type { Clause } from '@/lib/language/clauses';
import { fieldsOfKind, type Message } from '@/lib/language/message';
import type { Enquiry, SearchEnquiry } from './enquiry';
import { readQuote, readValue } from './read-derived';
import { readOpenOffer, readSearch } from './read-search';
import { type Choice, choicesOf, keysOf, referencesIn } from './references';
import { asksToSee, type Utterance, utterancesOf } from './utterances';

const MOST_ENQUIRIES = 3;

export interface Enquiries {
  enquiries: Enquiry[];
  /** The clauses that they answer, which the guide is not asked about. */
  answered: Clause[];
  /** Those of them that only ask. The others state a wish as well. */
  spent: Clause[];
}

/** The questions of a message that catalogues, quotes and derived values answer. */
export function readEnquiries(message: Message, scene: Scene, taken: readonly Clause[]): Enquiries {
  const choices = choicesOf(message);
  const enquiryOf = (utterance: Utterance) =>
    (utterance.isAsking ? (readValue(scene, utterance) ?? readQuote(message, utterance)) : undefined) ??
    choices
      .map(
        (choice) =>
          readSearch(message, asLeftBy(message, choice, utterance), utterance) ??
          readOpenOffer(message, choice, utterance),
      )
      .find(Boolean);
  const found = utterancesOf({ ...message, clauses: message.clauses.filter((each) => !taken.includes(each)) })
    .flatMap((utterance) => {
      const enquiry = enquiryOf(utterance);
      if (enquiry?.about === 'search' && isOfTaste(message, enquiry, utterance))
        return { enquiry: { ...enquiry, isOfTaste: true }, ...utterance, clauses: [] };
      return enquiry ? { enquiry, ...utterance } : [];
    })
    .slice(0, MOST_ENQUIRIES);
  const wishes = (clause: Clause) =>
    !asksToSee(clause) && (clause.mood === 'wish' || isEnquiry(message, clause));
  return {
    enquiries: [...new Map(found.map(({ enquiry }) => [JSON.stringify(enquiry), enquiry])).values()],
    answered: found.flatMap(({ clauses }) => clauses),
    spent: found.flatMap(({ enquiry, clauses, isAsking }) =>
      enquiry.about !== 'search' || (isAsking && !clauses.some(wishes)) ? clauses : [],
    ),
  };
}

/** It names one feature and nothing else, and the workflow asks about that feature in a question of its own. */
function isOfTaste(
  message: Message,
  { wishes, order, except }: SearchEnquiry,
  { plain, clauses }: Utterance,
): boolean {
  const { features: [feature = '', second] = [], ...figures } = wishes;
  return (
    !(order ?? except ?? second) &&
    Object.keys(figures).length === 0 &&
    clauses.every(({ mood }) => mood === 'wish') &&
    /\b(?:some|any)where\b|\bto stay\b/.test(plain) &&
    fieldsOfKind(message, 'choice').some(({ options }) => options.has(feature))
  );
}

/** In "Papyrus looks nice, is it free?", "it" is what the message itself has named. */
function asLeftBy(message: Message, choice: Choice, { clauses: [first], plain }: Utterance): Choice {
  if (!/\b(?:it|they|them|both|either|cheaper|bigger)\b/.test(plain)) return choice;
  const earlier = message.clauses.filter(({ start }) => first && start < first.start);
  const named = keysOf(
    earlier.slice(-3).flatMap(({ words }) => referencesIn(message, choice, words).options),
  );
  return named.length > 0 ? { ...choice, shown: named } : choice;
}
