import { sameValue } from '@/lib/core/base/json';
import { type Steps, stepwise } from '@/lib/core/base/steps';
import { factByKey } from '@/lib/core/facts/facts';
import { validate } from '@/lib/core/forms/answers';
import type { State } from '@/lib/core/state';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Scene } from '@/lib/core/views/scene';
import { readHalfOfDay, readOtherMonth, readRevival } from './acts/afterthoughts';
import { readAgreement } from './acts/agreement';
import { readContinuation } from './acts/continuation';
import { putsOff, readDecisions } from './acts/decisions';
import { readDelegations, readTodos } from './acts/errands';
import type { FoundAct } from './acts/forgetting';
import { settleForgetting } from './acts/forgotten-answers';
import { markOneOffs, readMemoryActs } from './acts/memory';
import { readNotes } from './acts/notes';
import { asksToGoOn, readWayToReach } from './acts/paused';
import { readProposals } from './acts/proposals';
import { readActionTalk, readFlagAnswer, readHesitation, readTeamRequest } from './acts/requests';
import { readReversals } from './acts/reversals';
import { withRivalChosen } from './acts/rivals';
import { isPleasantry, isSigningOff, smallTalkIn } from './acts/small-talk';
import { readSomeoneElse } from './acts/someone-else';
import { readSignsOfTrouble, readTroubleReport } from './acts/trouble-reports';
import { readAnswers } from './answers';
import { isBare } from './assign/choose-field';
import { optionHits } from './assign/option-hits';
import { readChoices } from './catalogues/read-choices';
import { readEnquiries } from './catalogues/read-enquiries';
import { type Clause, describesCompanion, hasSubject, informs } from './clauses';
import { readAttached } from './files/read-attached';
import { readSecondThoughts } from './files/second-thoughts';
import type { Finding } from './finding';
import { fieldsOf, operationsOf } from './finding';
import { queryOf } from './guide/query';
import { pickedSection } from './guide/read-pick';
import type { Reading, ReadingContext } from './language';
import { readLists } from './lists/read-lists';
import { fieldsAnsweredBy } from './lists/writes';
import { type Message, parseMessage, quoteOf } from './message';
import { isNegated } from './negation';
import { doubtingPaste, isInPaste } from './pasted';
import { isTopic, readQuestions } from './questions';
import { overlaps } from './text';
import { isFullyRead, sentenceOf, strangeWords } from './unread';

const MOST_OPERATIONS = 100;
const MOST_DOUBTS = 3;
const TOO_LONG = 'That was a lot at once, and I read only the first part. Please send the rest separately.';

/** Reads a message against a definition: clauses, typed values, their fields, then the dialogue acts. */
export const interpret = stepwise(interpreting);

function* interpreting(
  text: string,
  scene: Scene,
  { answering, offer, guide, pins = [], facts = [], files, earlier }: ReadingContext = {},
): Steps<Reading> {
  const isOpening = !answering && scene.state.counts.turns === 0;
  const question = isOpening ? nextQuestion(scene.workflow, scene.state) : answering;
  const picked = guide?.suggested && pickedSection(parseMessage(text, { ...scene, guide, answering }));
  if (picked) {
    const nothing = interpret('', scene);
    const questions = { ...nothing.questions, guide: [{ text, terms: [], picked }] };
    return { ...nothing, isEmpty: false, questions };
  }
  const listed = yield* readLists.steps(text, scene, answering);
  const { claimed } = listed;
  const whole = yield* parseMessage.steps(text, {
    ...scene,
    isOpening,
    guide,
    answering: question,
    claimed,
    earlier,
  });
  const { state, found: setAside } = readSomeoneElse(whole, scene.state);
  const trouble = readTroubleReport(whole, state, offer);
  const attached = files ? readAttached(whole, state, files) : readSecondThoughts(whole, state);
  const setApart = [...trouble.spent, ...attached.spent];
  const calm = { ...whole, clauses: whole.clauses.filter((clause) => !setApart.includes(clause)) };
  const choices = readChoices(calm, state);
  yield;
  const { enquiries, ...enquired } = readEnquiries(calm, scene, choices.spent);
  yield;
  const hesitations = readHesitation(calm, state).filter(({ clause }) => !choices.spent.includes(clause));
  const acts = readMemoryActs(whole, state, { pins, facts }).filter(
    (act) => !act.clauses.some((clause) => isInPaste(whole, clause)),
  );
  const delegations = readDelegations(calm);
  // What is to be remembered may answer a field too. Its last day does not.
  const staysOpen = (act: FoundAct) => (act.type === 'pin' && !act.until) || act.isBare;
  const spent = [
    ...setApart,
    ...choices.spent,
    ...enquired.spent,
    ...[...hesitations, ...delegations].map(({ clause }) => clause),
    ...acts.flatMap((act) => (staysOpen(act) ? [] : act.clauses)),
  ];
  const message = { ...whole, clauses: whole.clauses.filter((clause) => !spent.includes(clause)) };
  const { clauses } = message;
  const talk = new Map(
    clauses.map((clause) => [
      clause,
      asksToGoOn(state, clause) ? 'remaining' : smallTalkIn(clause, scene.workflow.noun),
    ]),
  );
  const settled = readFlagAnswer(message);
  const substantive = clauses.filter(
    (clause) => clause !== settled[0]?.clause && (!talk.get(clause) || isPleasantry(talk.get(clause))),
  );
  const answerable = substantive.filter((clause) => !putsOff(clause) && !isSigningOff(clause));
  const telling = answerable.filter(informs);
  const companions = clauses.filter(describesCompanion);

  const given = readHalfOfDay(message, state);
  if (given.length === 0) given.push(...readOtherMonth(message));
  if (given.length === 0)
    given.push(...withRivalChosen(message, yield* readAnswers.steps(message, state, answerable)));
  const continued = answerable.length > 0 ? readContinuation(message, state, given) : undefined;
  if (continued?.length === 0) for (const clause of clauses) talk.set(clause, 'acknowledgement');
  const found = [...(continued ?? given), ...choices.found, ...attached.found];
  // An answer to the flagged field settles its flag by itself.
  if (!fieldsOf(found).includes(message.asked?.address ?? '')) found.push(...settled);
  if (!clauses.slice(0, 2).some(putsOff) || found.length > 0)
    found.push(...readAgreement(message, state, found));
  found.push(
    ...readReversals(message, state, found).filter(
      ({ clause }) => talk.get(clause) !== 'privacy' && talk.get(clause) !== 'help',
    ),
  );
  found.push(...readDecisions(message, state, found));
  yield;
  found.push(...readActionTalk(message, state, found));
  yield;

  found.push(...readRevival(message, state, found));
  found.push(...delegations, ...setAside);
  const gave = (clause: Clause) => found.some((finding) => finding.clause === clause);
  const { memory, found: kept } = settleForgetting(whole, state, { pins, facts }, acts, found);
  found.splice(0, found.length, ...doubtingPaste(message, kept));
  const isUnused = (clause: Clause) =>
    !gave(clause) && !enquired.answered.includes(clause) && !acts.some((act) => act.clauses.includes(clause));

  const unused = (from: Clause[]) => from.filter((clause) => isUnused(clause) && !talk.get(clause));
  found.push(...readProposals(message, found));
  const { report, isPossible: mayBeTrouble } =
    trouble.found.length + hesitations.length + acts.length > 0
      ? {}
      : readSignsOfTrouble(whole, state, [...listed.operations, ...operationsOf(found)]);
  if (report) return { ...interpret('', scene), isEmpty: false, operations: [report] };
  const remarks = unused([...telling, ...companions]);
  found.push(
    ...readNotes(
      message,
      remarks.filter((clause) => !isTopic(clause) && !rulesOut(message, clause)),
      found,
    ),
  );
  const person = clauses.find((clause) => talk.get(clause) === 'person');
  found.push(...(trouble.found.length > 0 ? trouble.found : readTeamRequest(message, person, offer, found)));
  found.push(...readWayToReach(message, state, found));

  yield;
  // "Can you do Thursday?" has its answer once Thursday is saved.
  const asking = substantive.filter((clause) =>
    clause.mood === 'request' || (clause.mood === 'question' && gave(clause))
      ? isUnused(clause)
      : clause.mood === 'wish' || clause.mood === 'question',
  );
  const leftOver = unused(telling);
  const doubts = [
    ...listed.doubts,
    ...[...hesitations, ...found].flatMap((finding) => ('doubt' in finding ? finding.doubt : [])),
  ];
  return {
    // A list has a limit of its own, past which it is refused whole.
    operations: [
      ...listed.operations,
      ...operationsOf(markOneOffs(message, found)).slice(0, MOST_OPERATIONS),
    ],
    plainAnswers: [
      ...fieldsAnsweredBy(listed),
      ...fieldsOf(found.filter((finding) => isPlainAnswer(message, state, finding))),
    ],
    unread: unreadOf(message, unused(answerable), found),
    doubts: [...new Set(message.isCut ? [TOO_LONG, ...doubts] : doubts)].slice(0, MOST_DOUBTS),
    questions: {
      ...readQuestions(
        message,
        state,
        asking.filter((clause) => !enquired.answered.includes(clause)),
        leftOver,
      ),
      enquiries,
    },
    remarks: { ...queryOf(message, leftOver), isRemark: true },
    smallTalk: [...new Set([...talk.values()].flatMap((kind) => kind ?? []))],
    memory: memory.map(({ clauses: _, isBare: __, ...act }) => act),
    todos: readTodos(whole, state, found),
    mayBeTrouble,
    isEmpty: text === '',
    remainder: remainderOf(message, leftOver),
  };
}

function isPlainAnswer(message: Message, state: State, finding: Finding): boolean {
  const operation = 'operation' in finding ? finding.operation : undefined;
  if (operation?.type !== 'answer' || operation.tentative || operation.unsure || operation.mode === 'remove')
    return false;
  const field = message.workflow.fields.get(operation.field);
  const { value, source } = state.answers[operation.field] ?? factByKey(state, field?.factKey) ?? {};
  const isNew =
    Array.isArray(operation.value) && Array.isArray(value)
      ? operation.value.some((entry) => !value.includes(entry))
      : !sameValue(value, operation.value);
  return (
    field !== undefined &&
    validate(field, operation.value).ok &&
    (isNew || source?.inferred === true) &&
    sentenceOf(message, finding.clause).every((clause) => isFullyRead(message, clause))
  );
}

/** The statements that say something of substance, and that no quote has taken in. */
function unreadOf(message: Message, unused: Clause[], found: readonly Finding[]): string[] {
  const quoted = operationsOf(found).flatMap(({ quote }) => {
    const start = quote ? message.typed.indexOf(quote) : -1;
    return quote && start >= 0 ? { start, end: start + quote.length } : [];
  });
  return unused
    .filter((clause) => informs(clause) || clause.mood === 'hearsay')
    .filter(
      (clause) =>
        !rulesOut(message, clause) && strangeWords(message, clause).length + clause.mentions.length >= 2,
    )
    .filter((clause) => !quoted.some((span) => overlaps(span, message.typedSpan(clause))))
    .map((clause) => quoteOf(message, clause));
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
