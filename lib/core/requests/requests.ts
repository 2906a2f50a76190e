import { asMarkdown } from '@/lib/core/base/prose';
import type { State } from '@/lib/core/state';
import type { Approval, InboxItem, News } from './events';

export type Stage = 'awaiting-permission' | 'refused' | 'requested' | 'failed' | 'confirmed';

/** Where an action's latest request stands. Undefined where there is none that still counts. */
export function progressOf(
  state: State,
  action: string,
): { stage: Stage; approval: Approval; request?: InboxItem } | undefined {
  const approval = state.approvals.findLast((each) => each.action === action);
  if (!approval || approval.isOutdated || approval.status === 'withdrawn') return undefined;
  if (approval.status !== 'granted')
    return { approval, stage: approval.status === 'pending' ? 'awaiting-permission' : 'refused' };
  const request = state.inbox.find(({ approvalId }) => approvalId === approval.id);
  const stage =
    request?.outcome === 'success' ? 'confirmed' : request?.outcome === 'failure' ? 'failed' : 'requested';
  return { approval, request, stage };
}

/** It has gone out into the world, so it is never changed or repeated without a person. */
export const isSent = (stage: Stage | undefined) => stage === 'requested' || stage === 'confirmed';
export const mayAskAgain = (stage: Stage | undefined) => stage === 'refused' || stage === 'failed';

export const blockingRequests = ({ inbox }: State) =>
  inbox.filter(({ status, blocking }) => blocking && status === 'pending');

/** The inputs that the supplier is acting on, whatever the answers say by now. */
export function agreedInputs(state: State, action: string): Approval['inputs'] | undefined {
  const progress = progressOf(state, action);
  return isSent(progress?.stage) ? progress?.approval.inputs : state.attested[action];
}

export const newsAsMarkdown = (news: readonly News[] = []) =>
  news.map(({ text }) => asMarkdown(text)).join('\n\n');

/** As far as we know, its webhook never reached the supplier. */
export const isUndelivered = ({ effects }: State, request: InboxItem | undefined) =>
  request?.status === 'pending' &&
  (request.isGivenUp === true ||
    effects.some(({ isDead, work }) => isDead && work.kind === 'webhook' && work.inboxId === request.id));
