import type { FIELD_KINDS } from './field-kind';

export interface Option {
  label: string;
  /** The option inside a sentence: "I've noted *somewhere quiet*". */
  phrase?: string;
  /** Words that name the option, beside its label. */
  cues?: readonly string[];
  /** Options with a description are offered as cards. */
  description?: string;
  /** Short lines on a card. The first stands out, so it suits a price. */
  details?: readonly string[];
  /** Chosen by "I don't mind". */
  noPreference?: boolean;
}

/** How a value is read and worded, whether it is a field's or one of a list's entry. */
export interface ValueDefinition {
  /** What the field holds, for models. Without `cues`, the built-in model draws its own from this and the label. */
  description?: string;
  /** Needed only where the schema can't tell: a `name` or `place` is a string, a `headcount` or `duration` a number. */
  kind?: (typeof FIELD_KINDS)[number];
  /** What a `duration` counts. `days` by default. */
  unit?: 'minutes' | 'hours' | 'days' | 'nights';
  notInPast?: boolean;
  /** For something that has happened. "Monday" and "28 December" are then the latest ones. */
  notInFuture?: boolean;
  /**
   * Masks the value everywhere but in the workflow's own code and at a supplier. What is computed or looked
   * up from one is sensitive too, unless it says `false`.
   */
  sensitive?: boolean;
  /** Words that point at this field in a message. */
  cues?: readonly string[];
  /** Exact words that mark a nearby value as not meant for this field. */
  ignore?: readonly string[];
  /** Words that are an answer to a text field wherever they appear. */
  terms?: readonly string[];
  /** The value inside a sentence, given its display form. */
  phrase?: (shown: string) => string;
}
