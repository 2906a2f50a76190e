import type { Json } from '@/lib/core/base/json';
import type { Actor } from '@/lib/core/base/provenance';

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
