import type { Actor, Channel } from '@/lib/core/base/provenance';
import { refused } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import { linkPathOf } from './identifiers';
import type { ConversationRecord } from './store';

/** Who is acting, and on what. It comes from the server's session, never from a model or a request body. */
export interface Scope {
  conversationId: string;
  actor: Actor;
  channel: Channel;
}

export const asSystem = (conversationId: string): Scope => ({
  conversationId,
  actor: { kind: 'system' },
  channel: 'code',
});

export interface Conversation extends Omit<ConversationRecord, 'workflow'> {
  workflow: Workflow;
  state: State;
  updatedAt: string;
  /** The fields left to ask, as the stored snapshot had them when this was loaded. */
  open?: string[];
}

export interface Committed {
  conversation: Conversation;
  events: readonly Event[];
}

export const NOT_FOUND = refused('not-found', 'There is no such conversation.');

/** Where to send its traveler: to the private link, or to the host's page if the workflow has no links. */
export const wayInto = (conversation: Conversation, origin: string) =>
  conversation.workflow.requireSignIn?.url ?? origin + linkPathOf(conversation);
