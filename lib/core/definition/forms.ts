import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { GoalStatus } from '@/lib/core/goals/events';
import type { FieldKind, NO_PREFERENCE } from './field-kind';

export type Value<Schema> = Schema extends z.ZodType ? NonNullable<z.output<Schema>> : never;

/** A value that is a real answer, not "no preference". */
type Given<Schema> = Exclude<Value<Schema>, typeof NO_PREFERENCE>;

type OptionKey<Type> = Type extends boolean
  ? 'yes' | 'no'
  : Type extends readonly (infer Entry)[]
    ? Entry & string
    : Type & string;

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

export interface FieldDefinition<Schema, Answers, Sibling extends string = string> {
  /** The field is required unless its schema accepts `undefined`. */
  schema: Schema;
  label: string;
  /** What the field holds, for models. Without `cues`, the built-in model draws its own from this and the label. */
  description?: string;
  /** Asked for required fields only. */
  question?: string;
  /** Needed only where the schema can't tell: a `name` or `place` is a string, a `headcount` or `duration` a number. */
  kind?: FieldKind;
  /** What a `duration` counts. `days` by default. */
  unit?: 'minutes' | 'hours' | 'days' | 'nights';
  when?: (answers: Answers) => boolean;
  /** Completes "Held: …" while the condition is false. */
  whileHeld?: string;
  /** A rule across fields. Returns what is wrong with this field's value, if anything. */
  check?: (value: Given<Schema>, answers: Answers) => string | undefined;
  /** The same, but only as the answer is given. A later change elsewhere leaves it standing, and may flag it. */
  checkNew?: (value: Given<Schema>, answers: Answers) => string | undefined;
  /** This date ends a range that the named date starts, so it comes later and "two nights" can give it. */
  after?: Sibling;
  notInPast?: boolean;
  /** For something that has happened. "Monday" and "28 December" are then the latest ones. */
  notInFuture?: boolean;
  options?: { [Key in OptionKey<Given<Schema>>]?: Option };
  /** The options to put forward, best first. Every option of the schema stays valid. */
  offer?: (answers: Answers) => readonly OptionKey<Given<Schema>>[];
  /** Words that point at this field in a message. */
  cues?: readonly string[];
  /** Exact words that mark a nearby value as not meant for this field. */
  ignore?: readonly string[];
  /** Words that are an answer to a text field wherever they appear. */
  terms?: readonly string[];
  /** The value inside a sentence, given its display form. */
  phrase?: (shown: string) => string;
  /** Its earlier keys or addresses. Stored conversations bring their answers, history and undo along. */
  renamedFrom?: string | readonly string[];
  /** Marks the value as personal, and takes its place in a saved scenario. Names, emails and phones have one already. */
  standIn?: Given<Schema>;
  /** Also keeps the answer as a fact under the field's key. */
  shared?: boolean;
  /** Carries the answer to the traveler's later conversations, where it is prepared instead of asked. */
  remembered?: boolean;
  /** Lists the field for preparation, and names the key of the fact that it comes from. */
  prepareFrom?: string;
  /** The least that a fact has to be for preparation to use it. `stated` by default. */
  evidence?: 'stated' | 'verified';
  /** Asks whether the answer should follow its changed evidence, given the new value's display form. */
  follow?: (shown: string) => string;
}

interface EffectCall<Answers> {
  conversationId: string;
  /** The same in every delivery of one call, which may be delivered more than once. */
  idempotencyKey: string;
  /** As they stood at the commit that caused the call. */
  answers: Answers;
  /** Aborts when the call has taken too long. */
  signal: AbortSignal;
}

/** These run after the commit, from the outbox. One that throws is tried again later. */
interface Hooks<Answers, Key> {
  fill?: (call: EffectCall<Answers> & { field: Key }) => unknown;
  /** Also runs when an answer stops counting. */
  change?: (call: EffectCall<Answers> & { field: Key; previous: Json }) => unknown;
  stepComplete?: (call: EffectCall<Answers> & { step: string }) => unknown;
  complete?: (call: EffectCall<Answers>) => unknown;
}

export interface FormDefinition<Schemas, Answers, Goal extends string> {
  title: string;
  fields: {
    [Key in keyof Schemas]: FieldDefinition<Schemas[Key], Answers, NoInfer<keyof Schemas & string>>;
  };
  /** Groups the fields and orders the asking. One step holds them all by default. */
  steps?: Record<string, { title: string; fields: readonly NoInfer<keyof Schemas & string>[] }>;
  /** With the conversation by default. */
  starts?: 'byCommand' | ((answers: Answers, goals: Partial<Record<Goal, GoalStatus>>) => boolean);
  /** A condition on every field of the form. */
  when?: (answers: Answers) => boolean;
  whileHeld?: string;
  on?: Hooks<Answers, NoInfer<keyof Schemas & string>>;
  /** Has to pass before the form is complete. Returns what is wrong, for the traveler, if anything. */
  checkpoint?: (call: EffectCall<Answers>) => string | undefined | Promise<string | undefined>;
}
