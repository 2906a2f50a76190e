import type { Json } from '@/lib/core/base/json';
import type { Edited, Source, Written } from '@/lib/core/base/provenance';

export type FieldStatus = 'empty' | 'filled' | 'held' | 'invalid';

/** How a value that nobody wrote came about: it was computed or looked up, or it is a list of its entries. */
export type Derivation = {
  /** Addresses. */
  madeFrom: string[];
  /** What a list has still to ask. */
  waitsFor?: string[];
  /** For a quote: a digest of the answers that it prices, and the instant until which it holds. */
  pricedFor?: string;
  holdsUntil?: string;
};

/** A retracted answer stays as `empty`, which tells it from one that was never given. A value in a list goes. */
export type Answer = Written & {
  source: Source;
  derivation?: Derivation;
  /** What a person gave, which counts again once the value is no longer derived. */
  given?: Answer;
} & (
    | { status: 'empty'; value?: undefined }
    | { status: 'filled' | 'held'; value: Json }
    | { status: 'invalid'; value: Json; problem: string }
  );

/** The entries that a list has, oldest first, and the highest id that it has given out. */
export interface ListState {
  ids: string[];
  lastId: number;
}

/** Whether a stored value counts, under the other answers as they are now. */
export type Validity = { status: 'filled' | 'held' } | { status: 'invalid'; problem: string };

export type AnswerEdit = Edited &
  (
    | { type: 'answer-recorded'; field: string; value: Json }
    /** `removes` is the name of the entry that goes with it. It is prose, so that it can be redacted. */
    | { type: 'answer-retracted'; field: string; removes?: { text: string } }
  );

export type FormEvent =
  | AnswerEdit
  /** Without a `derivation`, the value is no longer derived. */
  | { type: 'answer-derived'; field: string; value?: Json; derivation?: Derivation }
  | { type: 'answer-held' | 'answer-restored'; field: string }
  | { type: 'answer-invalidated'; field: string; problem: string }
  | { type: 'form-started' | 'form-completed' | 'form-reopened' | 'form-abandoned'; form: string }
  | { type: 'preparation-ran'; fields: string[]; seenUpTo: number; outage?: true };
