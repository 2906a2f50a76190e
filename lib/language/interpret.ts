import type { Operation } from '@/lib/core/commands';
import type { MemoryOf } from '@/lib/core/memory';
import type { Answering, State, Todo } from '@/lib/core/state';
import type { Scene } from '@/lib/core/views/scene';
import { readAgreement } from './acts/agreement';
import { putsOff, readDecisions } from './acts/decisions';
import { readDelegations, readTodos } from './acts/errands';
import { isReminder, type MemoryAct, markOneOffs, readMemoryActs } from './acts/memory';
import { readNotes } from './acts/notes';
import { readProposals } from './acts/proposals';
import { readActionTalk, readFlagAnswer, readHesitation, readTeamRequest } from './acts/requests';
import { readReversals } from './acts/reversals';
import { isPleasantry, isSigningOff, type SmallTalk, smallTalkIn } from './acts/small-talk';
import { assignBooleans, isDoneByOthers } from './assign/booleans';
import { assignCategories } from './assign/categories';
import { isBare } from './assign/choose-field';
import { assignDates } from './assign/dates';
import { assignIndifference } from './assign/indifference';
import { assignOptions, optionHits } from './assign/options';
import { assignBareText, assignTerms, assignTexts } from './assign/texts';
import { assignValues } from './assign/values';
import { type Clause, describesCompanion, hasSubject, informs, isSearch } from './clauses';
import { type Query, queryOf } from './guide-search';
import { type Finding, fieldsOf, type Message, operationsOf, parseMessage } from './message';
import { isNegated } from './negation';
import { isTopic, type Questions, readQuestions } from './questions';

const MOST_OPERATIONS = 100;
const MOST_DOUBTS = 3;
const TOO_LONG = 'That was a lot at once, and I read only the first part. Please send the rest separately.';

export interface Reading {
  operations: Operation[];
  /** What could be read two ways, or not at all, worded for the traveler. */
  doubts: string[];
  questions: Questions;
  /** What was neither an answer nor a question, in case the guide knows of it. */
  remarks: Query;
  smallTalk: SmallTalk[];
  memory: MemoryAct[];
  /** The parts of a request that has several. */
  todos: Todo[];
  /** There was no message: the server opened the turn, to tell news. */
  isEmpty: boolean;
  /**
   * What the message was, should it give nothing else. An `aside` was understood, and writes nothing:
   * a supposition, a "not Friday". A `topic` names a subject. A `statement` fits no field.
   */
  remainder?: 'aside' | 'topic' | 'statement';
}

/** Reads a message against a definition: clauses, typed values, their fields, then the dialogue acts. */
export function interpret(
  text: string,
  scene: Scene,
  {
    answering,
    offer,
    pins = [],
  }: { answering?: Answering; offer?: string; pins?: readonly MemoryOf<'pin'>[] },
): Reading {
  const { state } = scene;
  const whole = parseMessage(text, { ...scene, answering });
  const hesitations = readHesitation(whole, state);
  const acts = readMemoryActs(whole, state, pins);
  const delegations = readDelegations(whole);
  // What is to be remembered may answer a field too. Its last day does not.
  const isPin = (act: MemoryAct) => act.type === 'pin' && !act.until;
  const spent = [
    ...[...hesitations, ...delegations].map(({ clause }) => clause),
    ...acts.flatMap((act) => (isPin(act) ? [] : act.clauses)),
  ];
  const message = { ...whole, clauses: whole.clauses.filter((clause) => !spent.includes(clause)) };
  const { clauses } = message;
  const talk = new Map(clauses.map((clause) => [clause, smallTalkIn(clause, scene.workflow.noun)]));
  const settled = readFlagAnswer(message);
  const substantive = clauses.filter(
    (clause) => clause !== settled[0]?.clause && (!talk.get(clause) || isPleasantry(talk.get(clause))),
  );
  const telling = substantive.filter(
    (clause) => informs(clause) && !putsOff(clause) && !isSigningOff(clause),
  );
  const companions = clauses.filter(describesCompanion);

  const found = readAnswers(message, state, { substantive, telling, companions });
  // An answer to the flagged field settles its flag by itself.
  if (!fieldsOf(found).includes(message.asked?.address ?? '')) found.push(...settled);
  if (!clauses.slice(0, 2).some(putsOff) || found.length > 0) found.push(...readAgreement(message, found));
  found.push(
    ...readReversals(message, state, found).filter(
      ({ clause }) => talk.get(clause) !== 'privacy' && talk.get(clause) !== 'help',
    ),
  );
  found.push(...readDecisions(message, state, found));
  found.push(...readActionTalk(message, state, found));

  found.push(...delegations);
  const gave = (clause: Clause) => found.some((finding) => finding.clause === clause);
  const memory = acts.filter((act) => !isReminder(message, act, found));
  const isUnused = (clause: Clause) => !gave(clause) && !acts.some((act) => act.clauses.includes(clause));

  const unused = (from: Clause[]) => from.filter((clause) => isUnused(clause) && !talk.get(clause));
  const open = message.wanted.find(
    ({ kind, holds, address }) =>
      ['name', 'place', 'text'].includes(kind) && holds !== 'category' && !fieldsOf(found).includes(address),
  );
  if (open && !answering?.flagId) {
    const mayHoldName = (clause: Clause) => open.kind === 'name' && hasOnlyContacts(clause);
    const rest = telling.filter((clause) => !talk.get(clause) && (isUnused(clause) || mayHoldName(clause)));
    found.push(...assignBareText(message, open, rest));
  }
  found.push(...readProposals(message, found));
  const remarks = unused([...telling, ...companions]);
  found.push(
    ...readNotes(
      message,
      remarks.filter((clause) => !isTopic(clause) && !rulesOut(message, clause)),
      found,
    ),
  );
  const person = clauses.find((clause) => talk.get(clause) === 'person');
  found.push(...readTeamRequest(message, person, offer, found));

  const asking = substantive.filter(
    (clause) =>
      clause.mood === 'wish' || clause.mood === 'question' || (clause.mood === 'request' && isUnused(clause)),
  );
  const leftOver = unused(telling);
  const doubts = [...hesitations, ...found].flatMap((finding) => ('doubt' in finding ? finding.doubt : []));
  return {
    operations: operationsOf(markOneOffs(message, found)).slice(0, MOST_OPERATIONS),
    doubts: [...new Set(message.isCut ? [TOO_LONG, ...doubts] : doubts)].slice(0, MOST_DOUBTS),
    questions: readQuestions(message, state, asking, leftOver),
    remarks: queryOf(message, leftOver),
    smallTalk: [...new Set([...talk.values()].flatMap((kind) => kind ?? []))],
    memory,
    todos: readTodos(whole, state, found),
    isEmpty: text === '',
    remainder: remainderOf(message, leftOver),
  };
}

function readAnswers(
  message: Message,
  state: State,
  { substantive, telling, companions }: Record<'substantive' | 'telling' | 'companions', Clause[]>,
): Finding[] {
  const terms = assignTerms(message, [...telling, ...companions], state);
  const texts = assignTexts(message, telling);
  const notPutOff = substantive.filter((clause) => !putsOff(clause));
  const stating = [...telling, ...notPutOff.filter(isSearch)];
  const categories = assignCategories(message, stating);
  const answers = [
    ...categories,
    ...assignDates(message, stating, state),
    ...assignValues(
      message,
      stating,
      operationsOf(categories).map(({ quote }) => quote),
    ),
    ...assignOptions(message, notPutOff),
    ...assignBooleans(message, [...stating, ...message.clauses.filter(isDoneByOthers)]),
    ...terms,
  ];
  answers.push(...texts.filter((text) => !fieldsOf(answers).includes(fieldsOf([text]).join())));
  return assignIndifference(message, stating, answers);
}

function hasOnlyContacts({ mentions }: Clause): boolean {
  return mentions.length > 0 && mentions.every(({ kind }) => kind === 'email' || kind === 'phone');
}

function remainderOf(message: Message, leftOver: Clause[]): Reading['remainder'] {
  const isAside = (clause: Clause) =>
    clause.mood === 'supposition' || clause.mood === 'hearsay' || rulesOut(message, clause);
  if (message.clauses.some(isAside)) return 'aside';
  if (leftOver.length === 0) return undefined;
  if (leftOver.every(isTopic)) return 'topic';
  if (leftOver.every((clause) => clause.mentions.length === 0 && isBare(message, clause))) return 'aside';
  return leftOver.some(hasSubject) ? 'statement' : undefined;
}

function rulesOut(message: Message, clause: Clause): boolean {
  return (
    clause.mentions.some((mention) => isNegated(message.clauses, clause, mention)) ||
    optionHits(message, clause).some(({ negated }) => negated)
  );
}
