import type { Actor } from './events';
import type { Json } from './json';
import { asMarkdown } from './prose';
import type { State } from './state';

/** A request for the traveler's permission. It covers these inputs and no others. */
export interface Approval {
  id: string;
  action: string;
  /** By field address. An operator who accepts a change amends them. */
  inputs: Record<string, Json | undefined>;
  status: 'pending' | 'granted' | 'denied' | 'withdrawn';
  /** It no longer stands in the way of a new request. */
  isOutdated?: true;
}

export interface InboxRequest {
  tag: string;
  text: string;
  blocking: boolean;
  /** The item that can't be completed while a blocking request is pending. */
  item?: string;
  /** Present where the request carries out an action. */
  approvalId?: string;
  /** The supplier is told by webhook, so nobody has to pass it on. */
  viaWebhook?: true;
  /** The agent in whose inbox it lies. Without one, it is for the team. */
  to?: string;
}

export interface InboxItem extends InboxRequest {
  id: string;
  status: 'pending' | 'resolved';
  postedAt: string;
  /** Staff gave up on its webhook. */
  isGivenUp?: true;
  resolvedBy?: Actor;
  outcome?: 'success' | 'failure';
  response?: Json;
}

/** Something that happened outside the conversation, worded for the traveler. */
export interface News {
  text: string;
  inboxId?: string;
}

export type RequestEvent =
  | { type: 'approval-requested'; approvalId: string; action: string; inputs: Approval['inputs'] }
  | { type: 'approval-decided'; approvalId: string; action: string; granted: boolean }
  | { type: 'approval-amended'; approvalId: string; inputs: Approval['inputs'] }
  | { type: 'approval-withdrawn' | 'approval-outdated'; approvalId: string }
  /** Without `inputs`, the attestation no longer stands. */
  | { type: 'action-attested'; action: string; inputs?: Approval['inputs'] }
  | { type: 'action-renamed'; from: string; to: string }
  | ({ type: 'inbox-posted'; inboxId: string } & InboxRequest)
  | { type: 'inbox-resolved'; inboxId: string; outcome: 'success' | 'failure'; response?: Json }
  | { type: 'news-posted'; news: News }
  | { type: 'news-delivered'; messageId: string; news: News[] };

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
