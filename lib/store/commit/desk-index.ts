import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { dateIn } from '@/lib/core/base/calendar';
import { groupBy } from '@/lib/core/base/counting';
import { sameValue } from '@/lib/core/base/json';
import { answerOf, type Field, fieldOfFact, isList, type Workflow } from '@/lib/core/definition/workflow';
import { statusOf } from '@/lib/core/desk/status';
import { aheadOf, opensAt, tasksOf } from '@/lib/core/desk/tasks';
import type { Event, EventOf } from '@/lib/core/events';
import type { Fact } from '@/lib/core/facts/events';
import { filledAnswers } from '@/lib/core/forms/answers';
import { contactDetail, contactFields } from '@/lib/core/forms/contact';
import { showValue } from '@/lib/core/forms/display';
import { withOptions } from '@/lib/core/forms/field-at';
import { goalStatuses } from '@/lib/core/goals/goals';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import type { State } from '@/lib/core/state';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { GapChange, IndexChanges, Listing, QueuedTask, Tally } from '@/lib/store/desk-rows';
import { referenceOf } from '@/lib/store/identifiers';

export function indexChanges(
  id: string,
  workflow: Workflow,
  before: State,
  after: State,
  events: readonly Event[],
): IndexChanges {
  const changed = <Value>(read: (workflow: Workflow, state: State) => Value) => {
    const value = read(workflow, after);
    return before.version > 0 && JSON.stringify(read(workflow, before)) === JSON.stringify(value)
      ? undefined
      : value;
  };
  const isEdited = before.version === 0 || before.answers !== after.answers || before.facts !== after.facts;
  return {
    listing: changed(listingOf),
    tasks: changed(queuedTasks),
    ...(isEdited && standingWords(id, workflow, after)),
    texts: events.flatMap(wordsOf),
    tallies: talliesOf(workflow, before, events),
    gaps: events.flatMap(gapsOf),
  };
}

function dateOf(workflow: Workflow, state: State): string | undefined {
  return workflow.sheet && answerOf(filledAnswers(workflow, state), workflow.sheet.date)?.toString();
}

function listingOf(workflow: Workflow, state: State): Listing {
  const question = nextQuestion(workflow, state);
  return {
    status: statusOf(workflow, state),
    date: dateOf(workflow, state),
    asking: question?.field ? rootOf(question.field) : question?.item,
    completeGoals: Object.entries(goalStatuses(state)).flatMap(([goal, status]) =>
      status === 'complete' ? goal : [],
    ),
  };
}

function queuedTasks(workflow: Workflow, state: State): QueuedTask[] {
  return tasksOf(workflow, state).map((task) => {
    const date = dateOf(workflow, state);
    // An enquiry that was dropped is no more urgent for its date coming near.
    const soonFrom = task.kind === 'quiet' ? undefined : aheadOf(workflow, date);
    return { ...task, date, showFrom: opensAt(workflow, task), soonFrom };
  });
}

/** After a rewrite, all the words are indexed afresh. */
export function wordsAfresh(id: string, workflow: Workflow, state: State, log: readonly Event[]) {
  return { ...standingWords(id, workflow, state), texts: log.flatMap(wordsOf), isAfresh: true };
}

function standingWords(id: string, workflow: Workflow, state: State) {
  const facts = groupBy(state.facts, ({ key }) => (fieldOfFact(workflow, key) ? 'ofFields' : 'loose'));
  const textsOf = (group: Fact[] = []) => group.map(({ text }) => text);
  return {
    profile: [...profileOf(id, workflow, state), ...textsOf(facts.get('ofFields'))].join('\n'),
    looseFacts: textsOf(facts.get('loose')).join('\n'),
  };
}

function profileOf(id: string, workflow: Workflow, state: State) {
  const reference = referenceOf({ id });
  const shown = (field: Field, address: string) => {
    const value = state.answers[address]?.value;
    return value === undefined || field.kind === 'boolean' || field.isReadOnly
      ? []
      : showValue(field, value, '');
  };
  const answers = [...workflow.fields.values()].flatMap((field) => {
    if (!isList(field)) return shown(withOptions({ workflow, state }, field), field.address);
    return listIn(state, field.address).ids.flatMap((id) =>
      [...field.list.parts.values()].flatMap((part) => shown(part, `${field.address}.${id}.${part.key}`)),
    );
  });
  const given = contactDetail(state, contactFields(workflow).phone);
  const phone = given === undefined ? undefined : parsePhoneNumberFromString(given);
  const national = phone?.formatNational().replace(/\D/g, '');
  const spellings = phone
    ? [
        phone.number,
        phone.nationalNumber,
        national,
        phone.countryCallingCode + national,
        phone.number.slice(-4),
      ]
    : [];
  return [reference, reference.replace('-', ''), ...spellings, ...answers];
}

/** The agent's own words are much the same in every conversation, and would find them all. */
function wordsOf(event: Event): string[] {
  const isPersons =
    event.type === 'message-received' ||
    event.type === 'note-added' ||
    (event.type === 'reply-sent' && event.author);
  return isPersons ? [event.text] : [];
}

function gapsOf(event: Event): GapChange[] {
  if (event.type !== 'reply-sent') return [];
  const { gaps = [], isTakenUp = false } = event.guide ?? {};
  return gaps.length > 0 || isTakenUp ? [{ sequence: event.sequence, count: gaps.length, isTakenUp }] : [];
}

function talliesOf(workflow: Workflow, before: State, events: readonly Event[]): Tally[] {
  return events.flatMap((event): Tally[] => {
    const tally = (kind: Tally['kind'], key = '') =>
      workflow.fields.has(rootOf(key))
        ? [{ kind, key: rootOf(key), day: dateIn(workflow.timeZone, event.at), amount: 1 }]
        : [];
    if (event.type === 'turn-ended') return waitOf(workflow, before, event);
    if (event.type === 'operation-refused') return tally('refused', event.refusal.target);
    if (event.type !== 'answer-recorded' || event.reversal) return [];
    // To want another entry after all corrects nothing.
    if (event.field === moreOf(rootOf(event.field))) return [];
    const previous = before.answers[event.field]?.value;
    return previous === undefined || sameValue(previous, event.value) ? [] : tally('corrected', event.field);
  });
}

/** From a message's arrival to the whole of its reply. A burst counts from its last message. */
function waitOf(
  { timeZone }: Workflow,
  { turns }: State,
  { messageId, outcome, at }: EventOf<'turn-ended'>,
): Tally[] {
  const since = turns.find((turn) => turn.messageId === messageId)?.since;
  if (!since || outcome !== 'completed') return [];
  const [day, ms] = [dateIn(timeZone, at), Math.max(Date.parse(at) - Date.parse(since), 0)];
  return [
    { kind: 'replies', key: String(Math.floor(ms / 1000)), day, amount: 1 },
    { kind: 'waited', key: '', day, amount: ms },
  ];
}
