import type { AskingEvent } from './asking';
import type { Setup } from './definition/definition';
import type { Outline } from './definition/outline';
import type { DeskEvent } from './desk';
import type { EffectEvent } from './effects';
import type { FaultEvent } from './faults';
import type { FlagEvent } from './flags';
import type { HistoryEvent } from './history';
import type { Json } from './json';
import type { Lateness } from './lateness';
import type { MemoryEvent } from './memory';
import type { Proposable, ProposalEvent } from './proposals';
import type { Refusal } from './refusal';
import type { Rename } from './renames';
import type { RequestEvent } from './requests';
import type { SpeechEvent } from './speech';
import type { Todo } from './state';

/** Stored with every event. Raise it, and upcast on read, when the shape of a stored event changes. */
export const EVENT_FORMAT = 1;

/**
 * A `model` acts for the traveler, and must quote them. The `preparer` must cite a fact. The `host`
 * is the application behind the API key, and a `supplier` is behind the webhook secret. An `agent`
 * works in the background.
 */
export interface Actor {
  kind: 'traveler' | 'model' | 'preparer' | 'agent' | 'operator' | 'host' | 'supplier' | 'system';
  id?: string;
  /** An operator's name at the time, so that the record outlasts their account. */
  name?: string;
  /** They came through a link, which gives no access to the traveler's memory. */
  isGuest?: true;
}

export type Channel = 'chat' | 'voice' | 'tap' | 'panel' | 'api' | 'webhook' | 'desk' | 'code';

export interface Citation {
  messageId: string;
  /** The words as the traveler wrote them, and where they stand in the message. */
  quote: string;
  span: [start: number, end: number];
}

/** The exact revision of a fact, with what it said then. */
export type Evidence = { factId: string; sequence: number; text: string; value?: Json };

export interface Source extends Partial<Citation> {
  actor: Actor;
  channel: Channel;
  at: string;
  /** The readers could not tell whether the quote means this value, and the traveler has not confirmed it. */
  inferred?: true;
  /** The reply whose proposal the traveler accepted. */
  proposalId?: string;
  /** The fact that the answer rests on. If it changes, a flag opens. */
  evidence?: Evidence;
  /** It was carried from the traveler's memory, where it was written at this time. */
  rememberedFrom?: string;
}

export type ItemStatus = 'pending' | 'done' | 'deferred' | 'declined' | 'inapplicable' | 'retired';
export type Decision = 'done' | 'deferred' | 'declined';
/** Without one, a fact is the conversation's, unless it is that of a field which is remembered. */
export type FactScope = 'conversation' | 'traveler';
export type FactStatus = 'tentative' | 'stated' | 'verified';

export interface FactContent {
  text: string;
  key?: string;
  value?: Json;
  status: FactStatus;
  scope?: FactScope;
}

/** The exact answer or fact revision that satisfies an item. */
export type Link = { field: string; sequence: number } | Evidence;

export interface ProgramGoal {
  key: string;
  title: string;
  items: { key: string; title: string }[];
}

export interface Question {
  /** One of the two: a field, or an item that is done when the traveler says so. */
  field?: string;
  item?: string;
  /** The flag on the field that the answer settles. */
  flagId?: string;
  proposal?: Json;
  /** The options put forward, in the order shown. */
  options?: string[];
  /** Further fields that were asked for in the same breath. */
  also?: string[];
  /** Values put forward together, by field. Each stands until it is replaced, or its field is answered. */
  proposals?: Record<string, Json>;
  /** All that a "yes" would do. */
  confirm?: Proposable[];
  /** What is to be confirmed has been saved already, as inferred. */
  isReadBack?: true;
  /** What is to be confirmed comes from the traveler's pins. */
  isWish?: true;
  /** The values that the traveler has to choose between, as their words could mean either. */
  either?: Json[];
}

export interface Reply {
  replyId: string;
  /** The agent's Markdown or, with an `author`, that person's plain text. */
  text: string;
  author?: string;
  question?: Question;
  /** The guide pages that the reply drew on. */
  pages?: { slug: string; title: string }[];
  /** A question that the guide could not answer, and that the reply offers to put to a person. */
  offer?: string;
  /** The message got no further with the open question. */
  isLost?: true;
  /** The message corrected something that the concierge had saved. */
  isCorrection?: true;
  /** The question is still open, but the text doesn't put it again. */
  isTacit?: true;
  /** Whether it tells of the traveler's memory, and so is kept from guests. Absent, it may. */
  drewOnMemory?: boolean;
}

export interface TurnResult {
  /** `handed-over` has no reply: a person took over, or the conversation ended. */
  outcome: 'completed' | 'stopped' | 'failed' | 'handed-over';
  modelCalls: number;
  tokens?: number;
  /** The chosen model was unavailable, so the built-in one answered. */
  tookOver?: true;
  /** The chosen model's reply failed its checks twice, so the built-in one worded it. */
  reworded?: true;
}

/** What a person wrote or decided. These are the events that undo can reverse. */
export type EditBody = { source: Source; reversal?: 'undo' | 'redo' } & (
  | { type: 'answer-recorded'; field: string; value: Json }
  | { type: 'answer-retracted'; field: string }
  | { type: 'item-decided'; item: string; decision: Decision; due?: string }
  | { type: 'decision-lifted'; item: string; byAnswer?: true }
  /** With `restores`, it undoes a yes to remembering, and memory goes back to that. */
  | ({ type: 'fact-recorded'; factId: string; restores?: Pick<FactContent, 'text' | 'value'> } & FactContent)
  | { type: 'fact-retracted'; factId: string }
);

export type EventBody =
  | EditBody
  | FlagEvent
  | FaultEvent
  | RequestEvent
  | EffectEvent
  | DeskEvent
  | MemoryEvent
  | HistoryEvent
  | SpeechEvent
  | ProposalEvent
  | AskingEvent
  | { type: 'todos-set'; todos: Todo[] }
  /** Keeps the idempotency key of a command that had nothing to do. */
  | { type: 'nothing-changed' }
  | { type: 'preparation-ran'; fields: string[]; seenUpTo: number; outage?: true }
  /** A turn that the server starts: to tell news, or to answer a message that a takeover left unanswered. */
  | { type: 'turn-opened'; messageId: string }
  | {
      type: 'conversation-started';
      workflow: string;
      definitionVersion: number;
      outline?: Outline;
      setup?: Setup;
    }
  /** `asks` are the fields that are to be answered now, and were not before. */
  | {
      type: 'definition-adopted';
      version: number;
      outline: Outline;
      added: string[];
      removed: string[];
      asks: string[];
    }
  | ({ type: 'field-renamed' } & Rename)
  | { type: 'operation-refused'; refusal: Refusal }
  | { type: 'answer-held' | 'answer-restored'; field: string }
  | { type: 'answer-invalidated'; field: string; problem: string }
  | { type: 'form-started' | 'form-completed' | 'form-reopened' | 'form-abandoned'; form: string }
  | { type: 'item-changed'; item: string; status: ItemStatus; links: Link[] }
  | {
      type: 'program-revised';
      version: number;
      reason: string;
      goals: ProgramGoal[];
      conditionsMet: string[];
    }
  /** A message `inCall` is answered by the call's own model, so it opens no turn. */
  | ({ type: 'message-received'; messageId: string; text: string; sentAt: string; inCall?: true } & Lateness)
  | { type: 'turn-claimed'; messageId: string; claim: string; expiresAt: string }
  | ({ type: 'turn-ended'; messageId: string } & TurnResult)
  | ({ type: 'reply-sent' } & Reply);

export interface Envelope {
  sequence: number;
  at: string;
  actor: Actor;
  channel: Channel;
  /** Shared by all that one message or one tap caused. It is the unit of undo. */
  change: string;
}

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

export function ofType<Type extends Event['type']>(events: readonly Event[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export const refusalsIn = (events: readonly Event[]): Refusal[] =>
  ofType(events, 'operation-refused').map(({ refusal }) => refusal);

/** A caller chooses message ids, so they get a prefix before they share a namespace with other ids. */
export const changeOfMessage = (messageId: string) => `message:${messageId}`;
export const isMessageChange = (change: string) => change.startsWith(changeOfMessage(''));
export const replyIdOf = (messageId: string) => `reply:${messageId}`;
export const NEWS_PREFIX = 'news:';
