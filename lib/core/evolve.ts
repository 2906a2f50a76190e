import { askingAfter } from './asking';
import { digestOfOutline, type Outline } from './definition/outline';
import { awaitingPerson, deskChangesOf, withUnanswered } from './desk';
import { type Event, type EventOf, isEdit } from './events';
import { requestChangesOf } from './evolve-requests';
import { faultChangesOf } from './faults';
import { withText } from './history';
import { afterMessage, proposalChangesOf, withoutProposals } from './proposals';
import { withRename } from './renames';
import { isAside, speechChangesOf, withoutUnmatched } from './speech';
import { type Answer, answeringOf, emptyState, type Fact, type ItemState, type State } from './state';

/** Applies one event. It never reads a definition, so editing a workflow can't rewrite the past. */
export function evolve(state: State, event: Event): State {
  const hasGuest = state.hasGuest ?? event.actor.isGuest;
  const lastPin = event.type === 'pinned' ? event.pinId : isEdit(event) ? undefined : state.lastPin;
  return { ...state, ...changesOf(state, event), hasGuest, lastPin, version: event.sequence };
}

export function replay(events: readonly Event[], from: State = emptyState): State {
  return events.reduce(evolve, from);
}

function changesOf(state: State, event: Event): Partial<State> {
  const written = { sequence: event.sequence, change: event.change };
  switch (event.type) {
    case 'conversation-started':
      return {
        workflow: event.workflow,
        definitionVersion: event.definitionVersion,
        setup: event.setup,
        ...withOutline(event),
      };
    case 'definition-adopted':
      return { definitionVersion: event.version, ...withOutline(event) };
    case 'field-renamed':
      return withRename(state, event);
    case 'answer-recorded':
      return withAnswer(state, event.field, {
        ...written,
        status: 'filled',
        value: event.value,
        source: event.source,
      });
    case 'answer-retracted':
      return withAnswer(state, event.field, { ...written, status: 'empty', source: event.source });
    case 'answer-held':
      return withStanding(state, event.field, { status: 'held' });
    case 'answer-restored':
      return withStanding(state, event.field, { status: 'filled' });
    case 'answer-invalidated':
      return withStanding(state, event.field, { status: 'invalid', problem: event.problem });
    case 'form-started':
    case 'form-reopened':
      return { forms: { ...state.forms, [event.form]: 'open' } };
    case 'form-completed':
      return { forms: { ...state.forms, [event.form]: 'complete' } };
    case 'form-abandoned':
      return { forms: { ...state.forms, [event.form]: 'abandoned' } };
    case 'item-decided':
      return withItem(state, event.item, {
        written,
        decision: { kind: event.decision, due: event.due, source: event.source },
      });
    case 'decision-lifted':
      return withItem(state, event.item, { written, decision: undefined });
    case 'item-changed':
      return withItem(state, event.item, { status: event.status, links: event.links });
    case 'program-revised':
      return withProgram(state, event);
    case 'fact-recorded': {
      const { factId: id, text, key, value, status, scope, source } = event;
      const revision = (state.facts.find((fact) => fact.id === id)?.revision ?? 0) + 1;
      return withFact(state, { ...written, id, text, key, value, status, scope, source, revision });
    }
    case 'fact-retracted':
      return { facts: state.facts.filter((fact) => fact.id !== event.factId) };
    case 'message-received':
    case 'turn-opened':
      return {
        turns: 'inCall' in event ? state.turns : [...state.turns, turnOpenedBy(state, event)],
        history: withText(state.history, 'text' in event ? event.text : ''),
        ...awaitingPerson(state, event),
        ...(event.type === 'message-received' && {
          proposed: isAside(event) ? state.proposed : afterMessage(state),
          isRelayed: event.channel === 'api' || undefined,
        }),
      };
    case 'turn-claimed':
      return withClaim(state, event);
    case 'turn-ended':
      return {
        ...withUnanswered(state, event),
        turns: state.turns.filter((turn) => turn.messageId !== event.messageId),
        counts: { turns: state.counts.turns + 1, tokens: state.counts.tokens + (event.tokens ?? 0) },
      };
    case 'reply-sent':
      return {
        question: event.question && { ...event.question, replyId: event.replyId },
        proposals: withProposals(state, event),
        history: withText(state.history, event.text),
        offer: event.offer,
        wasLost: event.isLost,
        asking: askingAfter(state.asking, event),
        takeover: state.takeover && {
          ...state.takeover,
          waitingSince: undefined,
          isOwedAnswer: undefined,
          unanswered: undefined,
        },
      };
    case 'question-put-off':
    case 'options-turned-down':
      return { asking: askingAfter(state.asking, event) };
    case 'change-proposed':
    case 'proposals-dismissed':
      return proposalChangesOf(state, event);
    case 'preparation-ran': {
      const seen = Object.fromEntries(event.fields.map((field) => [field, event.seenUpTo]));
      return { preparation: { seenUpTo: { ...state.preparation.seenUpTo, ...seen }, outage: event.outage } };
    }
    case 'taken-over':
    case 'handed-back':
    case 'conversation-ended':
    case 'conversation-reopened':
    case 'note-added':
    case 'task-claimed':
    case 'task-released':
    case 'task-snoozed':
      return deskChangesOf(state, event);
    case 'quote-awaited':
    case 'quote-matched':
    case 'quote-missed':
      return speechChangesOf(state, event);
    case 'fault-opened':
    case 'fault-closed':
      return faultChangesOf(state, event);
    case 'todos-set':
      return { todos: event.todos };
    case 'history-compacted':
      return {
        history: {
          after: event.upTo,
          summary: event.summary,
          tokens: Math.max(state.history.tokens - event.freed, 0),
        },
      };
    case 'memory-forgotten':
      return {
        history: { after: event.sequence, tokens: 0 },
        forgotten: [...new Set([...state.forgotten, ...event.memoryIds])],
      };
    case 'pinned':
    case 'unpinned':
    case 'operation-refused':
    case 'nothing-changed':
      return {};
    default:
      return requestChangesOf(state, event);
  }
}

/** A message that has been overtaken was written before the open question was put. */
function turnOpenedBy(
  state: State,
  event: EventOf<'message-received' | 'turn-opened'>,
): State['turns'][number] {
  const { messageId } = event;
  return 'overtakenBy' in event && event.overtakenBy
    ? { messageId, answering: event.wasAsked }
    : { messageId, answering: answeringOf(state), offer: state.offer, wasLost: state.wasLost };
}

function withOutline({ outline, sequence }: { outline?: Outline; sequence: number }): Partial<State> {
  return { outline: outline && digestOfOutline(outline), adoptedAt: sequence };
}

function withAnswer(state: State, field: string, answer: Answer): Partial<State> {
  const isNew = answer.sequence !== state.answers[field]?.sequence;
  return {
    proposed: isNew ? withoutProposals(state, [field]) : state.proposed,
    answers: { ...state.answers, [field]: answer },
    proposals: state.proposals && { ...state.proposals, [field]: undefined },
    unmatched: isNew ? withoutUnmatched(state, field) : state.unmatched,
  };
}

function withProposals(
  { proposals }: State,
  { question, replyId }: EventOf<'reply-sent'>,
): State['proposals'] {
  const added = Object.entries(question?.proposals ?? {}).map(([field, value]) => [
    field,
    { value, replyId },
  ]);
  return added.length > 0 ? { ...proposals, ...Object.fromEntries(added) } : proposals;
}

function withStanding(
  state: State,
  field: string,
  standing: { status: 'filled' | 'held' } | { status: 'invalid'; problem: string },
): Partial<State> {
  const answer = state.answers[field];
  if (!answer || answer.status === 'empty') return {};
  const { sequence, change, source, value } = answer;
  return withAnswer(state, field, { sequence, change, source, value, ...standing });
}

function withItem(state: State, address: string, changes: Partial<ItemState>): Partial<State> {
  const item = state.items[address];
  return item ? { items: { ...state.items, [address]: { ...item, ...changes } } } : {};
}

function withProgram(
  state: State,
  { version, reason, goals, conditionsMet }: EventOf<'program-revised'>,
): Partial<State> {
  const items = { ...state.items };
  for (const goal of goals) {
    for (const { key, title } of goal.items) {
      const address = `${goal.key}.${key}`;
      items[address] = { status: 'pending', links: [], ...items[address], title };
    }
  }
  return { program: { version, reason, goals, conditionsMet }, items };
}

function withFact(state: State, fact: Fact): Partial<State> {
  const index = state.facts.findIndex(({ id }) => id === fact.id);
  return { facts: index === -1 ? [...state.facts, fact] : state.facts.with(index, fact) };
}

function withClaim(
  state: State,
  { messageId, claim: id, expiresAt }: EventOf<'turn-claimed'>,
): Partial<State> {
  return {
    turns: state.turns.map((turn) => {
      if (turn.messageId !== messageId) return turn;
      const isRenewal = turn.claim?.id === id;
      return { ...turn, claim: { id, expiresAt, attempt: (turn.claim?.attempt ?? 0) + (isRenewal ? 0 : 1) } };
    }),
  };
}
