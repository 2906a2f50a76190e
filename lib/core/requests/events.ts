import type { Json } from '@/lib/core/base/json';
import type { Actor } from '@/lib/core/base/provenance';

/** `given-up` may or may not have done its work. */
export type ToolOutcome = 'ran' | 'not-run' | 'given-up';

/** A model's call of a tool that needs permission. */
export interface ToolCall {
  name: string;
  /** As the card gave it, since the tool may be removed later. */
  title: string;
  /** Of the words that said what the tool does, when it was called. */
  digest: string;
  isForGuest?: true;
  /** Some of its inputs have been forgotten, so it can no longer run. */
  isRedacted?: true;
  /** Only in a guest's copy of the state. */
  isWithheld?: true;
  outcome?: ToolOutcome;
  /** What it returned, as the traveler reads it. */
  response?: string;
}

/** A request for the traveler's permission. It covers these inputs and no others. */
export interface Approval {
  id: string;
  action: string;
  /** An action's are by field address, and an operator who accepts a change amends them. */
  inputs: Record<string, Json | undefined>;
  status: 'pending' | 'granted' | 'denied' | 'withdrawn';
  /** It no longer stands in the way of a new request. */
  isOutdated?: true;
  /** Present where it is for a tool, and not an action. */
  tool?: ToolCall;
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
  /** It reports something that has gone wrong, and needs a person now. */
  isTrouble?: true;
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
  /** Present where it tells what became of a tool. */
  approvalId?: string;
}

export type RequestEvent =
  | {
      type: 'approval-requested';
      approvalId: string;
      action: string;
      inputs: Approval['inputs'];
      tool?: ToolCall;
    }
  /** `title` is a tool's. */
  | { type: 'approval-decided'; approvalId: string; action: string; granted: boolean; title?: string }
  | ({ type: 'tool-ended'; approvalId: string; outcome: ToolOutcome } & Pick<
      ToolCall,
      'title' | 'response' | 'isForGuest'
    >)
  | { type: 'approval-amended'; approvalId: string; inputs: Approval['inputs'] }
  | { type: 'approval-withdrawn' | 'approval-outdated'; approvalId: string }
  /** Without `inputs`, the attestation no longer stands. */
  | { type: 'action-attested'; action: string; inputs?: Approval['inputs'] }
  | { type: 'action-renamed'; from: string; to: string }
  /** With `pauses`, the form asks nothing more while the traveler waits. */
  | ({ type: 'inbox-posted'; inboxId: string; pauses?: true } & InboxRequest)
  | { type: 'inbox-resolved'; inboxId: string; outcome: 'success' | 'failure'; response?: Json }
  | { type: 'news-posted'; news: News }
  | { type: 'news-delivered'; messageId: string; news: News[] };
