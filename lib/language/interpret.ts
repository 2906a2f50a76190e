import type { Operation } from '@/lib/core/commands';
import type { Question } from '@/lib/core/events';
import type { Scene } from '@/lib/core/views/scene';
import { readAgreement } from './acts/agreement';
import { putsOff, readDecisions } from './acts/decisions';
import { namedItems } from './acts/named-items';
import { readReversals } from './acts/reversals';
import { isPleasantry, type SmallTalk, smallTalkIn } from './acts/small-talk';
import { assignBooleans } from './assign/booleans';
import { assignDates } from './assign/dates';
import { assignOptions, optionHits } from './assign/options';
import { assignBareText, assignTexts } from './assign/texts';
import { assignValues } from './assign/values';
import { type Clause, informs } from './clauses';
import { searchTerms } from './guide-search';
import { type Finding, fieldsOf, type Message, operationsOf, parseMessage, quoteOf } from './message';
import { isNegated } from './negation';
import { findPhrases } from './text';

export const WANTS_PERSON = 'wantsPerson';

export interface Reading {
  operations: Operation[];
  /** What could be read two ways, or not at all, worded for the traveler. */
  doubts: string[];
  /** The search terms of each question for the guide. */
  questions: string[][];
  /** The terms of what was neither an answer nor a question, in case the guide knows them. */
  remarks: string[];
  /** Items whose progress the traveler asked about. */
  askedAbout: string[];
  smallTalk: SmallTalk[];
  /** Something was understood, though it gives nothing to write: a supposition, a "not Friday". */
  hasAside: boolean;
}

/** Reads a message against a definition: clauses, typed values, their fields, then the dialogue acts. */
export function interpret(text: string, scene: Scene, answering: Question | undefined): Reading {
  const { state } = scene;
  const message = parseMessage(text, { ...scene, answering });
  const { clauses } = message;
  const talk = new Map(clauses.map((clause) => [clause, smallTalkIn(clause)]));
  const substantive = clauses.filter((clause) => !talk.get(clause) || isPleasantry(talk.get(clause)));
  const telling = substantive.filter((clause) => informs(clause) && !putsOff(clause));

  const found: Finding[] = [
    ...assignDates(message, telling, state),
    ...assignValues(message, telling),
    ...assignOptions(
      message,
      substantive.filter((clause) => !putsOff(clause)),
    ),
    ...assignBooleans(message, telling),
    ...assignTexts(message, telling),
  ];
  if (!clauses.slice(0, 2).some(putsOff) || found.length > 0) found.push(...readAgreement(message, found));
  found.push(...readReversals(message, state, found));
  found.push(...readDecisions(message, state, found));

  const isUnused = (clause: Clause) => !found.some((finding) => finding.clause === clause);
  if (!fieldsOf(found).includes(message.asked?.address ?? '')) {
    const hasOnlyContacts = (clause: Clause) =>
      clause.mentions.length > 0 && clause.mentions.every(({ kind }) => kind === 'email' || kind === 'phone');
    const rest = telling.filter(
      (clause) =>
        !talk.get(clause) &&
        (isUnused(clause) || (message.asked?.kind === 'name' && hasOnlyContacts(clause))),
    );
    found.push(...assignBareText(message, rest));
  }
  const person = clauses.find((clause) => talk.get(clause) === 'person');
  if (person) {
    const fact = { key: WANTS_PERSON, value: true, text: 'Would like to hear from a person' };
    found.push({ clause: person, operation: { type: 'fact', ...fact, quote: quoteOf(message, person) } });
  }

  const asking = substantive.filter(
    (clause) =>
      clause.mood === 'wish' || clause.mood === 'question' || (clause.mood === 'request' && isUnused(clause)),
  );
  const progress = asking.filter((clause) =>
    /^(?:is|are|has|have|did|whats|what is)\b.*\b(?:my|our|the)\b.*\b(?:confirmed|booked|done|sorted|arranged|status)\b/.test(
      clause.plain,
    ),
  );
  const askedAbout = progress.flatMap((clause) => namedItems(message, state, clause, 'loosely')?.items ?? []);
  const forGuide = asking.filter((clause) => askedAbout.length === 0 || !progress.includes(clause));
  const leftOver = telling.filter((clause) => isUnused(clause) && !talk.get(clause));

  return {
    operations: operationsOf(found),
    doubts: found.flatMap((finding) => ('doubt' in finding ? [finding.doubt] : [])),
    questions: questionsOf(message, forGuide),
    remarks: searchTerms(message, leftOver),
    askedAbout,
    smallTalk: [...new Set([...talk.values()].flatMap((kind) => kind ?? []))],
    hasAside: clauses.some((clause) => isAside(message, clause)),
  };
}

/** Clauses that run on from a question belong to it. "Is that ok?" has no terms, and asks the guide nothing. */
function questionsOf(message: Message, asking: Clause[]): string[][] {
  const groups: Clause[][] = [];
  for (const clause of asking) {
    const group = groups.at(-1);
    const runsOn =
      group?.[0]?.sentence === clause.sentence && !/^(?:wh|how|is|are|can|do|does)/.test(clause.plain);
    if (group && runsOn) group.push(clause);
    else groups.push([clause]);
  }
  return groups.map((group) => searchTerms(message, group)).filter((terms) => terms.length > 0);
}

function isAside(message: Message, clause: Clause): boolean {
  if (clause.mood === 'supposition' || clause.mood === 'hearsay') return true;
  if (findPhrases(clause.words, message.workflow.title.split(' ')).length > 0) return true;
  return (
    clause.mentions.some((mention) => isNegated(message.clauses, clause, mention)) ||
    optionHits(message, clause).some(({ negated }) => negated)
  );
}
