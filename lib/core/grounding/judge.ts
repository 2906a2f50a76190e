import type { Json } from '@/lib/core/base/json';
import type { Citation } from '@/lib/core/base/provenance';
import type { Field } from '@/lib/core/definition/workflow';
import type { Answering } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';

/** A value that a model wants saved, with the words that it gives for it. */
export interface Write {
  /** As of the day of those words, and with the field's own value as it was before them. */
  scene: Scene;
  field: Field;
  /** For a list that is added to or taken from, only those entries. */
  value: Json;
  mode?: 'set' | 'add' | 'remove';
  isTentative?: boolean;
  /** The whole message or fact, and where the quote stands in it. */
  text: string;
  span: Citation['span'];
  answering?: Answering;
  /** What the concierge said last, where that is known. A "yes" may be to something in it. */
  lastReply?: string;
}

/**
 * `checked`: the readers are sure that the words mean the value. `disputed`: they are sure of another.
 * `absent`: they are sure that there is none. `inferred`: they can't tell.
 */
export type Verdict = { is: 'checked' | 'inferred' | 'absent' } | { is: 'disputed'; reading: Json };

export const CHECKED: Verdict = { is: 'checked' };
export const INFERRED: Verdict = { is: 'inferred' };
export const ABSENT: Verdict = { is: 'absent' };

export type Judge = (write: Write) => Verdict;

/** In any language, a value of these kinds has to stand in the traveler's words. */
export const MUST_OCCUR: Field['kind'][] = ['name', 'email', 'phone', 'code'];
