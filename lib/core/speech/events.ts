import type { Json } from '@/lib/core/base/json';
import type { Citation } from '@/lib/core/base/provenance';
import type { Answering } from '@/lib/core/turns/events';

/** What a model in a call is answering. It hears the voice itself, so the transcript may come after its write. */
export interface Speech {
  messageId: string;
  /** The version that the traveler can have seen when they began to speak. */
  since: number;
  answering?: Answering;
  /** The utterances whose transcripts were still to come when the model wrote. */
  awaited: string[];
  /** Refuse the whole write, and not just the parts, if any of it needs a transcript first. */
  canWait?: boolean;
}

/** An answer that was saved on a quote which no transcript has shown. */
export interface Unmatched {
  quote: string;
  /** The utterances that may hold the quote. */
  awaited: string[];
  /** The value that the answer replaced. */
  before?: Json;
  /** When to stop waiting. It is absent after that, and the answer is then flagged. */
  until?: string;
}

export type SpeechEvent =
  | ({ type: 'quote-awaited'; field: string } & Unmatched)
  | { type: 'quote-matched'; field: string; citation: Citation; inferred?: true }
  | { type: 'quote-missed'; field: string };
