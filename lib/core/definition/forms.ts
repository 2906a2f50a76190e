import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { GoalStatus } from '@/lib/core/goals/events';
import type { CatalogueDefinition } from './catalogues';
import type { LookUpDefinition, Sources } from './derived';
import type { NO_PREFERENCE } from './field-kind';
import type { WithAttachedFiles } from './file-schemas';
import type { EntryDefinition } from './lists';
import type { Option, ValueDefinition } from './values';

export type Value<Schema> = Schema extends z.ZodType
  ? WithAttachedFiles<NonNullable<z.output<Schema>>>
  : never;

/** A value that is a real answer, not "no preference". */
type Given<Schema> = Exclude<Value<Schema>, typeof NO_PREFERENCE>;

type Input<Schema> = Schema extends z.ZodType ? z.input<Schema> : never;

export type EntryIn<List> = List extends readonly (infer Entry)[] ? Entry : never;

type OptionKey<Type> = Type extends boolean
  ? 'yes' | 'no'
  : Type extends readonly (infer Entry)[]
    ? Entry & string
    : Type & string;

export interface FieldDefinition<Schema, Answers, Sibling extends string = string> extends ValueDefinition {
  /** The field is required unless its schema accepts `undefined`. */
  schema: Schema;
  label: string;
  /** Asked for required fields only. */
  question?: string;
  when?: (answers: Answers) => boolean;
  /** Completes "Held: …" while the condition is false. */
  whileHeld?: string;
  /** A rule across fields. Returns what is wrong with this field's value, if anything. */
  check?: (value: Given<Schema>, answers: Answers) => string | undefined;
  /** The same, but only as the answer is given. A later change elsewhere leaves it standing, and may flag it. */
  checkNew?: (value: Given<Schema>, answers: Answers) => string | undefined;
  /** This date ends a range that the named date starts, so it comes later and "two nights" can give it. */
  after?: Sibling;
  options?: { [Key in OptionKey<Given<Schema>>]?: Option };
  /** The options to put forward, best first. Every option of the schema stays valid. */
  offer?: (answers: Answers) => readonly OptionKey<Given<Schema>>[];
  /** Options from data, with prices and features by which they are ranked and compared. */
  catalogue?: CatalogueDefinition<Answers>;
  /** For a `z.array(z.object({…}))`. */
  entry?: EntryDefinition<NoInfer<EntryIn<Given<Schema>>>, Answers>;
  /** Works the value out, so that nobody can write it. Returns undefined while the answers don't give one. */
  compute?: (answers: Answers, sources: Sources) => NoInfer<Input<Schema>> | undefined;
  /** While `compute` gives no value, the field is asked and answered like any other. */
  orAsk?: boolean;
  /** How long a `quote()` keeps its prices. 48 by default. */
  holdsForHours?: number;
  /** Fetches the value, so that nobody can write it. It is kept as a verified fact. */
  lookUp?: LookUpDefinition<NoInfer<Input<Schema>>, EffectCall<Answers>>;
  /** The optional field that is asked for in its place, of someone who says that they have none. */
  orElse?: Sibling;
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

export interface EffectCall<Answers> {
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
