import { addSeconds } from '@/lib/core/base/calendar';
import { capitalise, clip, midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { mayBeDropped } from '@/lib/core/base/settled';
import type { Action, Workflow } from '@/lib/core/definition/workflow';
import { nameOf } from '@/lib/core/desk/desk';
import { awaitedRequest } from '@/lib/core/desk/pause';
import type { Draft } from '@/lib/core/draft';
import { queueEmail } from '@/lib/core/effects/email';
import { dropDelivery, queueEffect } from '@/lib/core/effects/queue';
import { recordFact } from '@/lib/core/facts/fact-operations';
import { factByKey } from '@/lib/core/facts/facts';
import { flagOnItem } from '@/lib/core/flags/flags';
import { responseAsText } from '@/lib/core/forms/display';
import type { Grounds } from '@/lib/core/grounding/grounding';
import { rootOf } from '@/lib/core/lists/addresses';
import type { OperationOf } from '@/lib/core/operations';
import { actionAt, itemAt } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { InboxItem } from './events';
import { wordInSentence } from './outcome-words';

const MOST_PENDING = 5;
const TEXT_LIMIT = 1000;
const SAME_TROUBLE_SECONDS = 3600;

export function postRequest(draft: Draft, operation: OperationOf<'post-request'>): Refusal | undefined {
  const { workflow, state } = draft;
  const { blocking = false, item } = operation;
  const isTrouble = operation.urgent || undefined;
  const tag = isTrouble ? 'person' : operation.tag;
  const text = clip(operation.text.trim(), TEXT_LIMIT);
  if (!text || !/^[\w-]{1,40}$/.test(tag))
    return refuse('invalid-value', 'A request needs some text, and one word as its tag.');
  const action = [...workflow.actions.values()].find((each) => each.tag === tag);
  if (action) return refuse('policy', `“${action.title}” is requested only through its permission card.`);
  if (item !== undefined && !Object.hasOwn(state.items, item)) {
    return refuse('unknown-target', `There is no item "${item}" on the checklist.`, Object.keys(state.items));
  }
  if (blocking && itemAt(draft, item)?.verifiedBy) {
    return refuse('policy', 'That item waits for its confirmation, and for nothing else.');
  }
  if (tag === 'person' && isTroubleFresh(draft))
    return refuse(
      'not-possible',
      'Our team has your report already, marked as urgent, and can read this with it.',
    );
  // Ordinary requests never stand in the way of an urgent one.
  const pending = state.inbox.filter(
    (other) => other.status === 'pending' && !other.approvalId && other.isTrouble === isTrouble,
  );
  if (pending.some((other) => other.tag === tag && other.text === text)) {
    return refuse('not-possible', 'Our team has that already, and the answer will appear here.');
  }
  if (pending.length >= MOST_PENDING) {
    return refuse('not-possible', `Our team has ${MOST_PENDING} requests of yours to answer first.`);
  }
  const { outlets, actor } = draft.context;
  const inboxId = draft.nextId('inbox');
  const to = outlets?.agents ? workflow.agents.get(tag)?.key : undefined;
  const waits = speaksForTraveler(actor) && tag === 'person' && (isTrouble || workflow.openingHours);
  draft.emit({
    type: 'inbox-posted',
    inboxId,
    tag,
    text,
    blocking,
    item,
    to,
    isTrouble,
    ...(waits && { pauses: true }),
  });
  if (to) queueEffect(draft, { kind: 'agent', agent: to, inboxId, isForGuest: actor.isGuest });
}

/** Someone in trouble writes again and again. That is one task, for as long as it is in front of staff. */
function isTroubleFresh({ state, context: { now } }: Draft): boolean {
  const report = awaitedRequest(state);
  return (
    report?.isTrouble === true &&
    addSeconds(report.postedAt, SAME_TROUBLE_SECONDS) > now &&
    (state.handling[report.id]?.snoozedUntil ?? '') <= now
  );
}

/** A supplier's success becomes the verified fact that completes the action's item. */
export function resolveRequest(
  draft: Draft,
  operation: OperationOf<'resolve-request'>,
  grounds: Grounds,
): Refusal | undefined {
  const { workflow, state } = draft;
  const { inboxId, outcome, response } = operation;
  if (speaksForTraveler(draft.context.actor))
    return refuse('policy', 'Only our team or a supplier can answer a request.');
  const request = state.inbox.find(({ id }) => id === inboxId);
  const action = actionAt(draft, state.approvals.find(({ id }) => id === request?.approvalId)?.action);
  if (!request && draft.context.actor.kind !== 'supplier' && mayBeDropped(inboxId, 'inbox', state.inbox))
    return refuse('stale', 'This item was resolved long ago.');
  // A supplier knows of actions only, and has no say in the traveler's questions to the team.
  if (!request || (draft.context.actor.kind === 'supplier' && !action))
    return refuse('not-found', 'There is no such inbox item.');
  if (request.status === 'resolved')
    return refuse(
      'stale',
      `This item was resolved already, as a ${request.outcome}.${draft.context.actor.kind === 'operator' ? ` ${nameOf(request.resolvedBy, draft.workflow.people)} did that.` : ''}`,
    );

  draft.emit({ type: 'inbox-resolved', inboxId, outcome, response });
  dropDelivery(draft, inboxId);
  const said = responseAsText(response);
  const { kind, name } = draft.context.actor;
  const lines =
    kind === 'agent'
      ? [`From our ${midSentence(name ?? 'agent')}:`, ...said.split('\n').filter((line) => line.trim())]
      : [action ? tellOutcome(workflow, state, action, outcome, said) : answerTo(request, outcome, said)];
  for (const text of lines) draft.emit({ type: 'news-posted', news: { inboxId, text } });
  queueEmail(draft, lines.join('\n\n'));

  const key = itemAt(draft, action?.completes)?.verifiedBy;
  if (!action || !key) return;
  if (outcome === 'failure') {
    // The supplier's own word outweighs a confirmation that was recorded while it was awaited.
    const early = factByKey(state, key);
    if (early) draft.emit({ type: 'fact-retracted', factId: early.id, source: grounds.source });
    return;
  }
  const confirmation = clip(
    `${action.title} ${wordInSentence(action, 'confirmed')}${said && ` (${said})`}`,
    TEXT_LIMIT,
  );
  return recordFact(
    draft,
    { type: 'fact', key, value: response, text: confirmation, status: 'verified' },
    grounds,
  );
}

function tellOutcome(
  workflow: Workflow,
  state: State,
  { title, recipient, completes, outcomes }: Action,
  outcome: InboxItem['outcome'],
  said: string,
): string {
  const words = said && ` They say: “${said}”`;
  const isChanged = outcome === 'success' && flagOnItem(state, completes);
  const own = outcomes?.[outcome === 'success' ? 'confirmed' : 'failed']?.text;
  if (own)
    return `${own}${isChanged ? ' That is for the details as they were first sent. A person on our team is still checking your change.' : ''}${words}`;
  if (isChanged) {
    return `${capitalise(recipient)} has confirmed your ${midSentence(title)} as it was first requested. A person on our team is still checking your change with them.${words}`;
  }
  if (outcome === 'success')
    return `Good news: ${recipient} has confirmed your ${midSentence(title)}.${words}`;
  const isRequired = workflow.items.get(rootOf(completes))?.required;
  const next = isRequired
    ? 'You can have us ask again, or change the details.'
    : 'You can have us ask again, change the details, or do without it.';
  return `I’m sorry. ${capitalise(recipient)} couldn’t take your request, so there is no ${midSentence(title)} yet. ${next}${words}`;
}

function answerTo({ text }: InboxItem, outcome: InboxItem['outcome'], said: string): string {
  const lead = `Our team ${outcome === 'success' ? 'has answered' : 'couldn’t help with'} “${clip(text, 120)}”`;
  return said ? `${lead}: ${said}` : `${lead}.`;
}
