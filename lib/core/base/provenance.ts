import type { Excerpt } from '@/lib/core/files/events';
import type { Json } from './json';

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
  /** The file that it was read from or, for a verified fact, checked against. */
  file?: Excerpt;
  /** The fact that the answer rests on. If it changes, a flag opens. */
  evidence?: Evidence;
  /** It was carried from the traveler's memory, where it was written at this time. */
  rememberedFrom?: string;
  /** What it was carried from is a person's correction of that memory, and no earlier conversation's answer. */
  isCorrection?: true;
  /** It was given or removed for this conversation only. */
  once?: true;
}

export interface Envelope {
  sequence: number;
  at: string;
  actor: Actor;
  channel: Channel;
  /** Shared by all that one message or one tap caused. It is the unit of undo. */
  change: string;
}

/** Points back to the event that last wrote something. */
export interface Written {
  sequence: number;
  change: string;
}

/** What a person wrote or decided has this. These are the events that undo can reverse. */
export interface Edited {
  source: Source;
  reversal?: 'undo' | 'redo';
}
