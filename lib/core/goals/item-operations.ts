import { z } from 'zod';
import { listOf, midSentence } from '@/lib/core/base/prose';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { recordAnswer, retractAnswer } from '@/lib/core/forms/answer-operations';
import { checkFresh, type Grounds } from '@/lib/core/grounding/grounding';
import { targetOf } from '@/lib/core/grounding/proposals';
import { rootOf } from '@/lib/core/lists/addresses';
import type { OperationOf } from '@/lib/core/operations';
import { preview } from '@/lib/core/reconcile';
import { itemAt } from '@/lib/core/requests/actions';
import { blockingRequests } from '@/lib/core/requests/requests';
import { linksToAnswers } from './item-status';
import { isManual } from './progress';

export function decideItem(
  draft: Draft,
  operation: OperationOf<'decide'>,
  grounds: Grounds,
): Refusal | undefined {
  const { item: address, decision, due } = operation;
  const current = currentItem(draft, address);
  if (!current || current.status === 'retired') return unknownItem(draft, address);
  const item = itemAt(draft, address);
  const name = `“${current.title}”`;

  if (current.status === decision && (!due || due === current.decision?.due)) return;
  if (current.status === 'inapplicable')
    return refuse('not-possible', `${name} doesn't apply at the moment.`);
  if (decision === 'done' && item?.verifiedBy) {
    return refuse('policy', `${name} is done only once we have it confirmed in writing.`);
  }
  if (decision === 'done' && blockingRequests(draft.state).some((request) => request.item === address)) {
    return refuse('policy', `${name} is waiting for an answer from our team.`);
  }
  if (decision === 'done' && !isManual(draft.workflow, address)) {
    const labels = (item?.answers ?? []).map((field) =>
      midSentence(draft.workflow.fields.get(field)?.label ?? field),
    );
    return refuse('not-possible', `${name} is done once we have the ${listOf(labels)}.`, item?.answers);
  }
  // "I've sent the photos" may mean those in the chat, which no answer has yet.
  const offered = draft.state.proposed.find(({ operation }) =>
    item?.answers.includes(targetOf(operation) ?? ''),
  );
  if (decision === 'done' && offered && grounds.source.quote !== undefined)
    return void draft.emit({
      type: 'change-proposed',
      operation: offered.operation,
      excerpt: offered.excerpt,
    });
  if (decision !== 'done' && item?.required) {
    const reason =
      item.required === true ? `${name} is required, so it can't be put off or skipped.` : item.required;
    return refuse('policy', reason);
  }
  if (decision === 'deferred' && current.status === 'done')
    return refuse('not-possible', `${name} is already done.`);
  if (due !== undefined && (!z.iso.date().safeParse(due).success || due < grounds.today)) {
    return refuse('invalid-value', 'A due date has to be a real date, today or later.');
  }
  const stale = checkFresh(current.written, grounds, current.title);
  if (stale) return stale;

  // An opt-in item has no decision apart from its answer, so the two can't disagree.
  if (item?.optIn && decision === 'declined') {
    const refusal = recordAnswer(draft, { type: 'answer', field: item.optIn, value: false }, grounds);
    if (!refusal) liftAnsweredDecisions(draft, item.optIn, grounds.source);
    return refusal;
  }
  if (item?.optIn && current.status === 'declined') {
    const refusal = retractAnswer(draft, { field: item.optIn }, grounds);
    if (refusal) return refusal;
  }
  draft.emit({ type: 'item-decided', item: address, decision, due, source: grounds.source });
}

/** Lifts the decision on an item or, where answers settled it, retracts them so that they are asked again. */
export function reopenItem(draft: Draft, { item: address }: OperationOf<'reopen'>, grounds: Grounds) {
  const current = currentItem(draft, address);
  if (!current) return unknownItem(draft, address);
  const name = `“${current.title}”`;
  if (current.status === 'pending') return undefined;
  if (current.links.some((link) => 'factId' in link)) {
    return refuse('policy', `${name} rests on a verified fact, so only our team can reopen it.`);
  }
  if (current.status === 'inapplicable' || (current.status === 'retired' && !current.decision)) {
    return refuse('not-possible', `${name} doesn't apply at the moment. It reopens by itself when it does.`);
  }
  const stale = checkFresh(current.written, grounds, current.title);
  if (stale) return stale;

  if (current.decision) draft.emit({ type: 'decision-lifted', item: address, source: grounds.source });
  for (const link of current.links) {
    const refusal = 'field' in link ? retractAnswer(draft, link, grounds) : undefined;
    if (refusal) return refusal;
  }
  return undefined;
}

/**
 * An answer that arrives later completes a deferred or declined item. Lifting the decision is
 * part of the same change: undo brings it back, while a retraction leaves the item pending.
 */
export function liftAnsweredDecisions(draft: Draft, field: string, source: Source): void {
  const decided = Object.entries(draft.state.items).filter(([, { decision }]) => decision);
  if (decided.length === 0) return;
  const state = preview(draft);
  for (const [address, { decision }] of decided) {
    const item = draft.workflow.items.get(address);
    const isAnswered = decision?.kind === 'deferred' || item?.answers.includes(rootOf(field));
    if (isAnswered && !item?.verifiedBy && linksToAnswers(state, item)) {
      draft.emit({ type: 'decision-lifted', item: address, byAnswer: true, source });
    }
  }
}

function unknownItem({ state }: Draft, address: string): Refusal {
  const live = Object.keys(state.items).filter((key) => state.items[key]?.status !== 'retired');
  return refuse('unknown-target', `There is no item "${address}" on the checklist.`, live);
}

function currentItem(draft: Draft, address: string) {
  const { items } = preview(draft);
  return Object.hasOwn(items, address) ? items[address] : undefined;
}
