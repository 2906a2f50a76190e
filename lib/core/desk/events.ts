import type { Actor } from '@/lib/core/base/provenance';

/** A person is answering, and the agent is silent. */
export interface Takeover {
  by: Actor;
  since: string;
  /** Since when the traveler has been waiting for that person's next message. */
  waitingSince?: string;
  /** It began with a question about this flag, and ends when the flag is resolved. */
  flagId?: string;
  /** The traveler has asked something, or written more than once, since that person last did. */
  isOwedAnswer?: boolean;
  /** The ids of the latest messages that neither the agent nor that person has replied to. */
  unanswered?: string[];
}

export interface Ended {
  as: 'closed' | 'cancelled';
  by: Actor;
}

/** What staff have done about a task. */
export interface Handling {
  claimedBy?: Actor;
  snoozedUntil?: string;
  /** For a task that only staff's own word can settle. */
  doneBy?: Actor;
}

export type DeskEvent =
  | { type: 'taken-over'; flagId?: string }
  | { type: 'handed-back' }
  | { type: 'pause-ended' }
  | { type: 'became-ready' | 'became-reachable' }
  | { type: 'conversation-ended'; as: Ended['as']; reason?: string }
  | { type: 'conversation-reopened' }
  /** For staff only. */
  | { type: 'note-added'; text: string }
  | { type: 'task-claimed' | 'task-released' | 'task-done'; task: string }
  /** Without `until`, the task wakes. */
  | { type: 'task-snoozed'; task: string; until?: string };
