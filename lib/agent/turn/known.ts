import type { Recollection } from '@/lib/agent/memory/recollection';
import type { ConversationInfo } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import type { Event } from '@/lib/core/events';
import { readableAnswers } from '@/lib/core/forms/answers';
import type { Secrets } from '@/lib/core/guests/secrets';
import type { Scene } from '@/lib/core/views/scene';
import type { Exchange } from '@/lib/core/views/transcript';
import type { Conversation } from '@/lib/store/conversation';
import type { Incoming } from './incoming';

/** What a turn knows at one moment. Each write gives it a new one. */
export interface Known {
  readonly conversation: Conversation;
  /** The state as the turn's reader may see it, on the day the message was sent. */
  readonly scene: Scene;
  /** In a guest's turn, what the scene, the events and the history leave out. */
  readonly secrets?: Secrets;
  readonly recollection: Recollection;
  /** What the workflow's `context` functions gave. */
  readonly context: { name: string; text: string }[];
  /** The earlier exchanges that a hosted model is shown. */
  readonly history: readonly Exchange[];
  /** The message just before the turn's own, which may have begun their sentence. */
  readonly previous?: Pick<Incoming, 'messageId' | 'text'>;
  /** What was written for the turn's messages before its model was called. */
  readonly early: Event[];
  /** The messages that have been saved as they were read, and what that wrote. */
  readonly readFirst: { messageId: string; events: readonly Event[] }[];
  /** All that the turn has written, with what preparation made of it. */
  readonly events: Event[];
}

/** What a workflow's own code is told. */
export const infoOf = ({ conversation, scene }: Known): ConversationInfo<Answers> => ({
  conversationId: conversation.id,
  answers: readableAnswers(scene.workflow, scene.state),
  today: scene.today,
});

/** By its place in the log, as one event may be read more than once. */
export const isAmong = (events: readonly Event[], { sequence }: Event) =>
  events.some((each) => each.sequence === sequence);
