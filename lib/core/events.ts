import type { AdoptionEvent } from '@/lib/core/adoption/events';
import type { Envelope } from '@/lib/core/base/provenance';
import type { Refusal } from '@/lib/core/base/refusal';
import type { LookUpEvent } from '@/lib/core/derived/events';
import type { DeskEvent } from '@/lib/core/desk/events';
import type { EffectEvent } from '@/lib/core/effects/events';
import type { FactEdit } from '@/lib/core/facts/events';
import type { FaultEvent } from '@/lib/core/faults/events';
import type { FileEvent } from '@/lib/core/files/events';
import type { FlagEvent } from '@/lib/core/flags/events';
import type { AnswerEdit, FormEvent } from '@/lib/core/forms/events';
import type { GoalEvent, ItemEdit } from '@/lib/core/goals/events';
import type { ProposalEvent } from '@/lib/core/grounding/events';
import type { MemoryEvent } from '@/lib/core/memory/events';
import type { RequestEvent } from '@/lib/core/requests/events';
import type { SensitiveEvent } from '@/lib/core/sensitive/events';
import type { SpeechEvent } from '@/lib/core/speech/events';
import type { ChatEvent } from '@/lib/core/turns/events';

/** The version of the events' shapes, for a store to keep with each. Raise it, and upcast on read, when a shape changes. */
export const EVENT_FORMAT = 1;

/** What a person wrote or decided. */
export type EditBody = AnswerEdit | ItemEdit | FactEdit;

/** What became of a command that changed no state. */
export type CommandEvent =
  | { type: 'operation-refused'; refusal: Refusal }
  /** Keeps the idempotency key of a command that had nothing to do. */
  | { type: 'nothing-changed' };

export type EventBody =
  | AdoptionEvent
  | ChatEvent
  | CommandEvent
  | DeskEvent
  | EffectEvent
  | FactEdit
  | FaultEvent
  | FileEvent
  | FlagEvent
  | FormEvent
  | GoalEvent
  | LookUpEvent
  | MemoryEvent
  | ProposalEvent
  | RequestEvent
  | SensitiveEvent
  | SpeechEvent;

export type Event = Envelope & EventBody;
export type Edit = Envelope & EditBody;
export type EventOf<Type extends Event['type']> = Event & { type: Type };

export const EDIT_TYPES = [
  'answer-recorded',
  'answer-retracted',
  'item-decided',
  'decision-lifted',
  'fact-recorded',
  'fact-retracted',
] as const satisfies EditBody['type'][];

export function isEdit(event: Event): event is Edit {
  return EDIT_TYPES.some((type) => type === event.type);
}

export function ofType<Type extends Event['type']>(
  events: readonly Event[],
  ...types: Type[]
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));
}

export const refusalsIn = (events: readonly Event[]): Refusal[] =>
  ofType(events, 'operation-refused').map(({ refusal }) => refusal);

/** A caller chooses message ids, so they get a prefix before they share a namespace with other ids. */
export const changeOfMessage = (messageId: string) => `message:${messageId}`;
export const isMessageChange = (change: string) => change.startsWith(changeOfMessage(''));
export const replyIdOf = (messageId: string) => `reply:${messageId}`;
export const NEWS_PREFIX = 'news:';
