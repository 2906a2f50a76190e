import type { Json } from '@/lib/core/base/json';
import type { Edited, Source, Written } from '@/lib/core/base/provenance';

export type FieldStatus = 'empty' | 'filled' | 'held' | 'invalid';

/** A retracted answer stays as `empty`, which tells it from one that was never given. */
export type Answer = Written & { source: Source } & (
    | { status: 'empty'; value?: undefined }
    | { status: 'filled' | 'held'; value: Json }
    | { status: 'invalid'; value: Json; problem: string }
  );

/** Whether a stored value counts, under the other answers as they are now. */
export type Validity = { status: 'filled' | 'held' } | { status: 'invalid'; problem: string };

export type AnswerEdit = Edited &
  ({ type: 'answer-recorded'; field: string; value: Json } | { type: 'answer-retracted'; field: string });

export type FormEvent =
  | AnswerEdit
  | { type: 'answer-held' | 'answer-restored'; field: string }
  | { type: 'answer-invalidated'; field: string; problem: string }
  | { type: 'form-started' | 'form-completed' | 'form-reopened' | 'form-abandoned'; form: string }
  | { type: 'preparation-ran'; fields: string[]; seenUpTo: number; outage?: true };
