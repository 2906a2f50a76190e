import type { Json } from '@/lib/core/base/json';
import type { Option, ValueDefinition } from './values';

/** One of the values that each entry of a list has. Its schema is in the list's. */
export interface PartDefinition<Value, Entry, Answers> extends ValueDefinition {
  /** Made from its key by default. */
  label?: string;
  /** Given the entry's name: ``(name) => `How old is ${name}?` ``. */
  question?: string | ((name: string) => string);
  /** A condition within the entry. The value's schema has to be optional. */
  when?: (entry: Partial<Entry>, answers: Answers) => boolean;
  /** It is asked for wherever it applies, though its schema is optional. */
  required?: boolean;
  /** A rule within the entry. Returns what is wrong with this value, if anything. */
  check?: (value: Value, entry: Partial<Entry>, answers: Answers) => string | undefined;
  options?: Record<string, Option | undefined>;
  /** Marks the value as personal, and takes its place in a saved scenario. */
  standIn?: NonNullable<Value>;
}

/** What a `z.array(z.object({…}))` leaves unsaid. */
export interface EntryDefinition<Entry, Answers> {
  /** What one entry is called: "guest". */
  noun?: string;
  /** The value by which people refer to an entry. The first by default. */
  namedBy?: keyof Entry & string;
  /** Asks for each entry after the first. */
  next?: string;
  /** Asks whether there is another. */
  another?: string;
  /** The address of the number that counts them. The traveler is asked when the two fall out of step. */
  countedBy?: string;
  fields?: { [Key in keyof Entry]?: PartDefinition<NonNullable<Entry[Key]>, Entry, Answers> };
}

export type EntryValues = Record<string, Json>;

/** Every commit writes the whole state, which holds each value with its quote. */
export const MOST_ENTRIES = 200;
