import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { Agents, ContextDefinition, Tools } from './agents';
import type { BrandDefinition } from './brand';
import type { DocumentDefinition } from './documents';
import type { EntryIn, FormDefinition, Value } from './forms';
import type { Goals } from './goals';
import type { MemoryDefinition } from './memory';
import type { OpeningHours, RaiseTasks } from './team';
import type { Outcomes, People } from './wording';

/** The answers that count, by form and field. Held and invalid answers are absent. */
type AnswersOf<Schemas> = {
  [Form in keyof Schemas]: { [Key in keyof Schemas[Form]]?: Value<Schemas[Form][Key]> };
};

/** The same, for code that works on any workflow. */
export type Answers = Record<string, Record<string, Json | undefined>>;

type AddressOf<Schemas, Type = unknown> = {
  [Form in keyof Schemas & string]: {
    [Key in keyof Schemas[Form] & string]: Value<Schemas[Form][Key]> extends Type ? `${Form}.${Key}` : never;
  }[keyof Schemas[Form] & string];
}[keyof Schemas & string];

/** Something done in the world. It is asked for once its inputs are filled, and sent only with permission. */
export interface ActionDefinition<Answers, Address> {
  /** What is being arranged: "Airport transfer". */
  title: string;
  /** Who gets the request, inside a sentence: "the transfer company". */
  recipient: string;
  /** The fields that are sent. Nothing else is, except `optionalInputs`. */
  inputs: readonly Address[];
  /** Sent too, if they are filled. The card waits for one only while it is still to be asked. */
  optionalInputs?: readonly Address[];
  when?: (answers: Answers) => boolean;
  /** The tag of its inbox item. */
  tag: string;
  /** The item that a success completes. It needs a `verifiedBy`. */
  completes: string;
  /** Its own words for being requested, confirmed and turned down. */
  outcomes?: Outcomes;
  /** Words by which a traveler names it. */
  cues?: readonly string[];
}

/** An action that is raised for each entry of a list. Its inputs name the entry's own values as `form.list.key`. */
type EntryActions<Schemas> = {
  [Form in keyof Schemas & string]: {
    [Key in keyof Schemas[Form] & string]: [EntryIn<Value<Schemas[Form][Key]>>] extends [never]
      ? never
      : EntryAction<Schemas, `${Form}.${Key}`, EntryIn<Value<Schemas[Form][Key]>>>;
  }[keyof Schemas[Form] & string];
}[keyof Schemas & string];

type EntryAction<Schemas, List extends string, Entry> = Entry extends object
  ? Omit<ActionDefinition<unknown, AddressOf<Schemas> | `${List}.${keyof Entry & string}`>, 'when'> & {
      each: List;
      when?: (answers: AnswersOf<Schemas>, entry: Partial<Entry>) => boolean;
    }
  : never;

type KeyIn<Entry> = Entry extends object ? keyof Entry & string : never;

/** The values that each entry of a list has, as `form.list.key`. */
type PartsOf<Schemas> = {
  [Form in keyof Schemas & string]: {
    [Key in keyof Schemas[Form] & string]: `${Form}.${Key}.${KeyIn<EntryIn<Value<Schemas[Form][Key]>>>}`;
  }[keyof Schemas[Form] & string];
}[keyof Schemas & string];

export interface CalendarEntry<Address> {
  title: string;
  /** A date field. With `time` the entry starts then; without, it lasts whole days, to `until` if given. */
  date: Address;
  time?: Address;
  until?: Address;
  /** The action that the entry stands or falls with. */
  action?: string;
  /** A list, for each of whose entries this stands once. The entry's own values are named as `form.list.key`. */
  each?: string;
}

/** The desk's list by day. Its date also orders the queue. */
export interface Sheet<Address> {
  title: string;
  date: Address;
  columns: readonly Address[];
}

export interface Presentation {
  id: string;
  version: number;
  title: string;
  /** What one conversation is called: "trip", "claim". */
  noun?: string;
  /** What the desk and the pages call its people, in place of "traveler" and "supplier". */
  people?: Partial<People>;
  timeZone?: string;
  /** A BCP 47 tag with a region. It decides the order of dates in digits and the country of phones. */
  locale?: string;
  /** The ISO code assumed for a bare amount, with local words for it. */
  currency?: { code: string; cues?: readonly string[] };
  brand?: BrandDefinition;
  /** Only users whom your site has signed in may use it, and it has no links. `url` is your page with the widget. */
  requireSignIn?: { url: string };
  welcome?: { headline: string; intro: string; openers: readonly string[] };
  /** What the workflow is for, in a sentence, for models. */
  description?: string;
  /** Added to a hosted model's system prompt. */
  instructions?: string;
  /** Lets a hosted model revise the program. */
  revisable?: boolean;
  openingHours?: OpeningHours;
  raiseTasks?: RaiseTasks;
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

export interface Start {
  conversationId: string;
  /** As it is stored. An id from the HTTP API has `host:` before it. */
  traveler: string;
  /** The id as your application gave it, in a user's token, to the HTTP API or to the library. Absent where it gave none. */
  travelerId?: string;
  /** The values of the facts in a signed-in user's token, by key. Absent for anyone else. */
  verifiedFacts?: Record<string, Json | undefined>;
}

/** The one part that may do I/O. It runs once, as a conversation starts. */
export type OpeningFacts =
  readonly OpeningFact[] | ((start: Start) => readonly OpeningFact[] | Promise<readonly OpeningFact[]>);

export type Forms<Schemas, Goal extends string = string> = {
  [Form in keyof Schemas]: FormDefinition<Schemas[Form], NoInfer<AnswersOf<Schemas>>, NoInfer<Goal>>;
};

/** Lets TypeScript infer which fields have the properties that decide whether they can be written. */
export type WithTraits<Traits> = {
  [Form in keyof Traits]: {
    fields: {
      [Key in keyof Traits[Form]]: Pick<
        { [Trait in keyof Traits[Form][Key]]: unknown },
        keyof Traits[Form][Key] & ('compute' | 'lookUp' | 'orAsk' | 'orElse')
      >;
    };
  };
};

/** Where type arguments are written out, nothing is inferred. */
export type AnyInputs = Record<string, z.ZodObject>;

export interface WorkflowDefinition<
  Schemas,
  Goal extends string,
  Items,
  ToolInputs = AnyInputs,
  AgentInputs = Record<string, AnyInputs>,
  Traits = unknown,
> extends Presentation {
  forms?: Lazy<Forms<Schemas, NoInfer<Goal>> & WithTraits<Traits>>;
  goals?: Lazy<
    Record<Goal, unknown> &
      Goals<
        Items,
        NoInfer<AnswersOf<Schemas>>,
        NoInfer<AddressOf<Schemas>>,
        NoInfer<AddressOf<Schemas, boolean>>
      >
  >;
  facts?: OpeningFacts;
  /** The keys of facts that the host or staff will add later, so that `check` can tell them from typos. */
  hostFacts?: readonly string[];
  context?: Lazy<Record<string, NoInfer<ContextDefinition<AnswersOf<Schemas>>>>>;
  tools?: Tools<NoInfer<AnswersOf<Schemas>>, ToolInputs>;
  agents?: Agents<NoInfer<AnswersOf<Schemas>>, AgentInputs>;
  memory?: NoInfer<MemoryDefinition<AddressOf<Schemas>>>;
  documents?: Record<string, NoInfer<DocumentDefinition<AnswersOf<Schemas>, AddressOf<Schemas>>>>;
  actions?: Record<
    string,
    NoInfer<
      | (ActionDefinition<AnswersOf<Schemas>, AddressOf<Schemas>> & { each?: undefined })
      | EntryActions<Schemas>
    >
  >;
  calendar?: readonly NoInfer<CalendarEntry<AddressOf<Schemas> | PartsOf<Schemas>>>[];
  sheet?: NoInfer<Sheet<AddressOf<Schemas>>>;
  /** A last condition for `ready`, as items can be declined. Returns what is missing, for the traveler, if anything. */
  readyCheck?: (answers: NoInfer<AnswersOf<Schemas>>) => string | undefined;
  /** The traveler's own email address, to which news and the private link may be sent. */
  contact?: NoInfer<AddressOf<Schemas, string>>;
  /** The answers that name a conversation in a list. */
  summary?: readonly NoInfer<AddressOf<Schemas>>[];
}
