import type { Field } from '@/lib/core/definition/workflow';

/** Which end of a journey or a period a field holds. */
export type Side = 'start' | 'end';

/** A field, with what its wording tells a reader. */
export interface KnownField extends Field {
  side?: Side;
  /** A `name` is a proper one. A `category` is a word or two, such as "Thai". A `rating` is the least that will do. */
  holds?: 'name' | 'category' | 'rating';
  /** Its cues were derived. Where an author gave them, a value without one is likely about something else. */
  isUncued: boolean;
  /** By option, the words of its name that no other option has. */
  shortNames: ReadonlyMap<string, string[]>;
  /** And those that others have too. */
  sharedNames: ReadonlyMap<string, string[]>;
}
