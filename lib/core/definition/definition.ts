import type { z } from 'zod';
import type { Actor, ItemStatus } from '@/lib/core/events';
import type { Json } from '@/lib/core/json';
import type { GoalStatus } from '@/lib/core/state';
import type { AgentDefinition, ContextDefinition, ToolDefinition } from './agents';
import type { FieldKind, NO_PREFERENCE } from './field-kind';
import type { MemoryDefinition } from './memory';

type Value<Schema> = Schema extends z.ZodType ? NonNullable<z.output<Schema>> : never;

/** A value that is a real answer, not "no preference". */
type Given<Schema> = Exclude<Value<Schema>, typeof NO_PREFERENCE>;

/** The answers that count, by form and field. Held and invalid answers are absent. */
type AnswersOf<Schemas> = {
  [Form in keyof Schemas]: { [Key in keyof Schemas[Form]]?: Value<Schemas[Form][Key]> };
};

type AddressOf<Schemas, Type = unknown> = {
  [Form in keyof Schemas & string]: {
    [Key in keyof Schemas[Form] & string]: Value<Schemas[Form][Key]> extends Type ? `${Form}.${Key}` : never;
  }[keyof Schemas[Form] & string];
}[keyof Schemas & string];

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
export interface Hooks<Answers, Key> {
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

/** Something done in the world. It is asked for once its inputs are filled, and sent only with permission. */
export interface ActionDefinition<Answers, Address> {
  /** What is being arranged: "Airport transfer". */
  title: string;
  /** Who gets the request, inside a sentence: "the transfer company". */
  recipient: string;
  /** The fields that are sent. Nothing else is. */
  inputs: readonly Address[];
  when?: (answers: Answers) => boolean;
  /** The tag of its inbox item. */
  tag: string;
  /** The item that a success completes. It needs a `verifiedBy`. */
  completes: string;
  /** Words by which a traveler names it. */
  cues?: readonly string[];
}

export interface CalendarEntry<Address> {
  title: string;
  /** A date field. With `time` the entry starts then; without, it lasts whole days, to `until` if given. */
  date: Address;
  time?: Address;
  until?: Address;
  /** The action that the entry stands or falls with. */
  action?: string;
}

/** The desk's list by day. Its date also orders the queue. */
export interface Sheet<Address> {
  title: string;
  date: Address;
  columns: readonly Address[];
}

export interface ItemDefinition<Answers, Address, YesNoAddress> {
  title: string;
  /** Done when all of these are filled. */
  answers?: readonly Address[];
  /** Done when this field is true, declined when it is false. */
  optIn?: YesNoAddress;
  /** Done only when a verified fact with this key exists. */
  verifiedBy?: string;
  /** Asked for an item that has none of the three above, and is done when the traveler says so. */
  question?: string;
  when?: (answers: Answers) => boolean;
  /** Can be neither deferred nor declined. Text gives the reason. */
  required?: boolean | string;
  /** The ISO date by which a deferred item is needed. */
  due?: (answers: Answers) => string | undefined;
  cues?: readonly string[];
}

export interface ItemChange<Answers> {
  item: string;
  from: ItemStatus;
  to: ItemStatus;
  actor: Actor;
  /** The answers as they stood before the change. */
  answers: Answers;
}

export interface GoalDefinition<Answers, Address, YesNoAddress> {
  title: string;
  items: Record<string, ItemDefinition<Answers, Address, YesNoAddress>>;
  /** A revision adds the goal when this turns true, and retires it when this turns false. */
  when?: (answers: Answers) => boolean;
  /** Sees each change to one of the goal's items before commit. Returns a reason to refuse it. */
  policy?: (change: ItemChange<Answers>) => string | undefined;
  /** Words that name the goal as a whole, to defer, decline or reopen all its items. */
  cues?: readonly string[];
  /** Words that decline the goal by themselves. */
  declinedBy?: readonly string[];
}

export interface Presentation {
  id: string;
  version: number;
  title: string;
  /** What one conversation is called: "trip", "claim". */
  noun?: string;
  timeZone?: string;
  /** A BCP 47 tag with a region. It decides the order of dates in digits and the country of phones. */
  locale?: string;
  /** The ISO code assumed for a bare amount, with local words for it. */
  currency?: { code: string; cues?: readonly string[] };
  welcome?: { headline: string; intro: string; openers: readonly string[] };
  /** What the workflow is for, in a sentence, for models. */
  description?: string;
  /** Added to a hosted model's system prompt. */
  instructions?: string;
  /** Lets a hosted model revise the program. */
  revisable?: boolean;
}

export interface OpeningFact {
  key: string;
  text: string;
  value?: Json;
  verified?: boolean;
}

/** What is known of a conversation when it starts. It is stored, so a definition resolves alike ever after. */
export interface Setup {
  /** Something is remembered of the traveler. */
  isReturning: boolean;
  /** The values of the workflow's opening `facts`, by key. */
  facts: Record<string, Json | undefined>;
}

/** A value, or a pure function that gives it for one conversation. */
export type Lazy<Value> = Value | ((setup: Setup) => Value);

/** The one part that may do I/O. It runs once, as a conversation starts. */
export type OpeningFacts =
  | readonly OpeningFact[]
  | ((start: {
      conversationId: string;
      traveler: string;
    }) => readonly OpeningFact[] | Promise<readonly OpeningFact[]>);

export type Forms<Schemas, Goal extends string = string> = {
  [Form in keyof Schemas]: FormDefinition<Schemas[Form], NoInfer<AnswersOf<Schemas>>, NoInfer<Goal>>;
};

export interface WorkflowDefinition<Schemas, Goal extends string> extends Presentation {
  forms?: Lazy<Forms<Schemas, NoInfer<Goal>>>;
  goals?: Lazy<
    Record<Goal, NoInfer<GoalDefinition<AnswersOf<Schemas>, AddressOf<Schemas>, AddressOf<Schemas, boolean>>>>
  >;
  facts?: OpeningFacts;
  /** The keys of facts that the host or staff will add later, so that `check` can tell them from typos. */
  hostFacts?: readonly string[];
  context?: Lazy<Record<string, NoInfer<ContextDefinition<AnswersOf<Schemas>>>>>;
  tools?: Record<string, NoInfer<ToolDefinition<AnswersOf<Schemas>>>>;
  agents?: Record<string, NoInfer<AgentDefinition<AnswersOf<Schemas>>>>;
  memory?: NoInfer<MemoryDefinition<AddressOf<Schemas>>>;
  actions?: Record<string, NoInfer<ActionDefinition<AnswersOf<Schemas>, AddressOf<Schemas>>>>;
  calendar?: readonly NoInfer<CalendarEntry<AddressOf<Schemas>>>[];
  sheet?: NoInfer<Sheet<AddressOf<Schemas>>>;
  /** The traveler's own email address, to which news and the private link may be sent. */
  contact?: NoInfer<AddressOf<Schemas, string>>;
  /** The answers that name a conversation in a list. */
  summary?: readonly NoInfer<AddressOf<Schemas>>[];
}

export type Answers = Record<string, Record<string, Json | undefined>>;
export type AnyField = Omit<FieldDefinition<z.ZodType<Json>, Answers>, 'check' | 'options' | 'offer'> & {
  check?: (value: Json, answers: Answers) => string | undefined;
  options?: Record<string, Option | undefined>;
  offer?: (answers: Answers) => readonly string[];
};
export type AnyForm = Omit<FormDefinition<Record<string, z.ZodType>, Answers, string>, 'fields'> & {
  fields: Record<string, AnyField>;
};
export type AnyItem = ItemDefinition<Answers, string, string>;
export type AnyGoal = GoalDefinition<Answers, string, string>;

/** A definition as it stands for one conversation. */
export interface AnyDefinition extends Presentation {
  forms?: Record<string, AnyForm>;
  goals?: Record<string, AnyGoal>;
  facts?: OpeningFacts;
  hostFacts?: readonly string[];
  context?: Record<string, ContextDefinition<Answers>>;
  tools?: Record<string, ToolDefinition<Answers>>;
  agents?: Record<string, AgentDefinition<Answers>>;
  memory?: MemoryDefinition;
  actions?: Record<string, ActionDefinition<Answers, string>>;
  calendar?: readonly CalendarEntry<string>[];
  sheet?: Sheet<string>;
  contact?: string;
  summary?: readonly string[];
}

type LazyKey = 'forms' | 'goals' | 'context';
export type LazyDefinition = Omit<AnyDefinition, LazyKey> & { [Key in LazyKey]?: Lazy<AnyDefinition[Key]> };
