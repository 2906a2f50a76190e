import type { Operation } from '@/lib/core/commands';
import type { Question } from '@/lib/core/events';
import type { Scene } from '@/lib/core/views/scene';
import { readAgreement } from './acts/agreement';
import { putsOff, readDecisions } from './acts/decisions';
import { readReversals } from './acts/reversals';
import { isPleasantry, type SmallTalk, smallTalkIn } from './acts/small-talk';
import { assignBooleans, isDoneByOthers } from './assign/booleans';
import { isBare } from './assign/choose-field';
import { assignDates } from './assign/dates';
import { assignOptions, optionHits } from './assign/options';
import { assignBareText, assignTexts } from './assign/texts';
import { assignValues } from './assign/values';
import { type Clause, hasSubject, informs } from './clauses';
import { type Query, queryOf } from './guide-search';
import { type Finding, fieldsOf, type Message, operationsOf, parseMessage, quoteOf } from './message';
import { isNegated } from './negation';
import { isTopic, type Questions, readQuestions } from './questions';

export const WANTS_PERSON = 'wantsPerson';

export interface Reading {
  operations: Operation[];
  /** What could be read two ways, or not at all, worded for the traveler. */
  doubts: string[];
  questions: Questions;
  /** What was neither an answer nor a question, in case the guide knows of it. */
  remarks: Query;
  smallTalk: SmallTalk[];
  /**
   * What the message was, should it give nothing else. An `aside` was understood, and writes nothing:
   * a supposition, a "not Friday". A `topic` names a subject. A `statement` fits no field.
   */
  remainder?: 'aside' | 'topic' | 'statement';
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
    ...assignBooleans(message, [...telling, ...clauses.filter(isDoneByOthers)]),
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
  const leftOver = telling.filter((clause) => isUnused(clause) && !talk.get(clause));

  return {
    operations: operationsOf(found),
    doubts: found.flatMap((finding) => ('doubt' in finding ? [finding.doubt] : [])),
    questions: readQuestions(message, state, asking, leftOver),
    remarks: queryOf(message, leftOver),
    smallTalk: [...new Set([...talk.values()].flatMap((kind) => kind ?? []))],
    remainder: remainderOf(message, leftOver),
  };
}

function remainderOf(message: Message, leftOver: Clause[]): Reading['remainder'] {
  if (message.clauses.some((clause) => isAside(message, clause))) return 'aside';
  if (leftOver.length > 0 && leftOver.every(isTopic)) return 'topic';
  const addsNothing = (clause: Clause) => clause.mentions.length === 0 && isBare(message, clause);
  if (leftOver.length > 0 && leftOver.every(addsNothing)) return 'aside';
  return leftOver.some(hasSubject) ? 'statement' : undefined;
}

function isAside(message: Message, clause: Clause): boolean {
  if (clause.mood === 'supposition' || clause.mood === 'hearsay') return true;
  return (
    clause.mentions.some((mention) => isNegated(message.clauses, clause, mention)) ||
    optionHits(message, clause).some(({ negated }) => negated)
  );
}
