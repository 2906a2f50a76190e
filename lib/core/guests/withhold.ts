import type { Json } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import type { FactContent } from '@/lib/core/facts/events';
import type { Difference } from '@/lib/core/flags/events';
import { responseAsText } from '@/lib/core/forms/display';
import type { Answer } from '@/lib/core/forms/events';
import { isEntryItem } from '@/lib/core/goals/entry-items';
import type { ProgramGoal } from '@/lib/core/goals/events';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import type { Approval } from '@/lib/core/requests/events';
import type { State } from '@/lib/core/state';
import type { Exhibit } from '@/lib/core/turns/events';
import { isSecret, withoutSecretProposals } from './proposals';
import { fieldOfEdit, type Secrets } from './secrets';
import { WITHHELD, withhold } from './withheld';

const PROSE = ['text', 'quote', 'offer', 'message', 'reason', 'problem'];

/**
 * The state as a guest, and a model that answers one, may read it. A carried answer is still filled, so it
 * is not asked for, and still counts in conditions. Commands are decided on the whole state, never on this.
 */
export function stateForGuest(workflow: Workflow, whole: State, secrets?: Secrets): State {
  if (!secrets) return whole;
  const state = maskProse(withoutSecretProposals(whole, secrets), secrets);
  const answers = Object.entries(state.answers).map(([field, answer]): [string, Answer] => [
    field,
    answer.status === 'empty' ? answer : answerForGuest({ ...answer, field, given: undefined }, secrets),
  ]);
  return {
    ...state,
    answers: Object.fromEntries(answers),
    facts: state.facts.map((fact) => factForGuest(workflow, fact, secrets)),
    flags: state.flags.map((flag) => withDifferences(flag, secrets)),
    // A guest's own card has to show exactly what will be run, so it is taken unmasked.
    approvals: whole.approvals.map((approval) => withInputs(approval, secrets)),
    attested: mapValues(state.attested, (inputs) => inputs && withInputs({ inputs }, secrets).inputs),
    lookUps: mapValues(state.lookUps, (run) => run && withInputs(run, secrets)),
    items: mapValues(state.items, (item, key) => (key === rootOf(key) ? item : withTitle(item, secrets))),
    program: withEntryTitles(state.program, secrets),
    exhibits: exhibitsForGuest(state.exhibits, secrets),
    history: secrets.since === undefined ? state.history : { ...state.history, summary: undefined },
  };
}

/** Messages and replies are left to `transcriptForGuest`, which judges each by its whole exchange. */
export function eventsForGuest(workflow: Workflow, events: readonly Event[], secrets?: Secrets): Event[] {
  if (!secrets) return [...events];
  return events.flatMap((whole): Event | Event[] => {
    if (whole.type === 'change-proposed' && isSecret(whole.operation, secrets)) return [];
    if (whole.type === 'message-received') return whole;
    if (whole.type === 'reply-sent') return { ...whole, exhibits: exhibitsForGuest(whole.exhibits, secrets) };
    const event = maskProse(whole, secrets);
    switch (event.type) {
      case 'answer-recorded':
        return answerForGuest(event, secrets);
      case 'answer-derived':
        return secrets.isCarried(event.field, event.value) ? { ...event, value: WITHHELD } : event;
      case 'program-revised':
        return withEntryTitles(event, secrets);
      case 'action-attested':
        return event.inputs ? withInputs({ ...event, inputs: event.inputs }, secrets) : event;
      case 'fact-recorded':
        return factForGuest(workflow, event, secrets);
      case 'flag-opened':
        return withDifferences(event, secrets);
      case 'look-up-started':
      case 'approval-requested':
      case 'approval-amended':
        return withInputs(event, secrets);
      default:
        return event;
    }
  });
}

const exhibitsForGuest = (exhibits: Exhibit[] | undefined, { wishesOn }: Secrets) =>
  exhibits?.map((exhibit) => (wishesOn(exhibit.field) ? { ...exhibit, wishes: undefined } : exhibit));

const mapValues = <Value>(record: Record<string, Value>, change: (value: Value, key: string) => Value) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

const withTitle = <Item extends { title: string }>(item: Item, { mask }: Secrets): Item => ({
  ...item,
  title: mask(item.title),
});

/** An item for one entry has the entry's name in its title. */
function withEntryTitles<Program extends { goals: ProgramGoal[] }>(
  program: Program,
  secrets: Secrets,
): Program {
  const goals = program.goals.map((goal) => ({
    ...goal,
    items: goal.items.map((item) => (isEntryItem(item) ? withTitle(item, secrets) : item)),
  }));
  return { ...program, goals };
}

function maskProse<Stored>(stored: Stored, { mask }: Secrets): Stored {
  return JSON.parse(JSON.stringify(stored), (key, value) => {
    if (key === 'response') return mask(responseAsText(value));
    return typeof value === 'string' && PROSE.includes(key) ? mask(value) : value;
  });
}

/** It is not inferred either, as a guest can't be asked to confirm what they can't read. */
const bare = ({ actor, channel, at, rememberedFrom }: Source): Source => ({
  actor,
  channel,
  at,
  rememberedFrom,
});

function answerForGuest<Given extends { field: string; value: Json; source: Source }>(
  answer: Given,
  { isCarried }: Secrets,
): Given {
  // A carried list is closed with a "no more", which tells nothing.
  if (answer.field === moreOf(rootOf(answer.field))) return { ...answer, source: bare(answer.source) };
  return answer.source.rememberedFrom || isCarried(answer.field, answer.value)
    ? withhold({ ...answer, source: bare(answer.source) })
    : answer;
}

function factForGuest<Given extends FactContent & { source: Source }>(
  workflow: Workflow,
  fact: Given,
  { isCarried }: Secrets,
): Given {
  const field = fieldOfEdit(workflow, fact);
  if (!fact.source.rememberedFrom && !isCarried(field?.address, fact.value)) return fact;
  const text = field ? `${field.label}: ${WITHHELD}` : WITHHELD;
  return { ...fact, text, value: undefined, source: bare(fact.source) };
}

function withDifferences<Given extends { differences: Difference[] }>(flag: Given, secrets: Secrets): Given {
  const side = (field: string | undefined, value: Json | undefined) =>
    secrets.isCarried(field, value)
      ? WITHHELD
      : !field && typeof value === 'string'
        ? secrets.mask(value)
        : value;
  const differences = flag.differences.map(({ field, before, after }) => ({
    field,
    before: side(field, before),
    after: side(field, after),
  }));
  return { ...flag, differences };
}

/** A model may have put a memory into a tool's inputs in any words, so a guest reads only their own. */
function withInputs<Given extends Pick<Approval, 'inputs' | 'tool'>>(
  approval: Given,
  { isCarried, mask }: Secrets,
): Given {
  const { tool } = approval;
  const isWithheld = (tool && !tool.isForGuest) || undefined;
  const inputs = Object.entries(approval.inputs).map(([field, value]) => [
    field,
    isWithheld || isCarried(field, value) ? WITHHELD : value,
  ]);
  const call = tool && { tool: { ...tool, isWithheld, response: tool.response && mask(tool.response) } };
  return { ...approval, ...call, inputs: Object.fromEntries(inputs) };
}
