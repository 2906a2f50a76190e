import { splitAddress } from '@/lib/core/base/address';
import { fileUnder, groupBy } from '@/lib/core/base/counting';
import type { Json } from '@/lib/core/base/json';
import { onceEach } from '@/lib/core/base/once-each';
import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import type { Fault } from '@/lib/core/faults/events';
import { rootOf } from '@/lib/core/lists/addresses';
import type { AgentDefinition } from './agents';
import type {
  AnyAction,
  AnyDefinition,
  AnyField,
  AnyForm,
  AnyGoal,
  AnyItem,
  AnyPart,
} from './any-definition';
import type { CatalogueDefinition, CatalogueEdits } from './catalogues';
import type { Answers, CalendarEntry, Presentation, Setup, Sheet } from './definition';
import type { FieldKind, Takes } from './field-kind';
import type { Guard } from './guard';
import type { EntryValues } from './lists';
import type { Option } from './values';
import type { People } from './wording';
import type { Untyped, WorkflowTypes } from './workflow-types';

/**
 * A definition after checking: flat, with addresses resolved and defaults filled in. `Types` is only
 * carried, to `engine.start` and `engine.open`, so any two workflows still fit one variable or list.
 */
export interface Workflow<Types extends WorkflowTypes = Untyped>
  extends Presentation,
    Pick<AnyDefinition, 'facts' | 'hostFacts' | 'context' | 'tools' | 'memory' | 'documents' | 'readyCheck'> {
  /** The workflow of one conversation. This one is a newcomer's, with no opening facts. */
  resolve(setup: Setup): Workflow<Types>;
  /** The same with admins' changes to its catalogues, in place of any earlier ones. */
  withEdits(edits: CatalogueEdits): Workflow<Types>;
  guard: Guard;
  /** The same with its functions as they were written, for analysis. */
  unguarded(): Workflow;
  /** Why it could not be resolved for its conversation. It is then a newcomer's, and good only for display. */
  unresolved?: Fault;
  noun: string;
  people: People;
  timeZone: string;
  locale: string;
  summary: readonly string[];
  forms: ReadonlyMap<string, Form>;
  /** By `form.field`, in asking order. */
  fields: ReadonlyMap<string, Field>;
  goals: ReadonlyMap<string, Goal>;
  /** By `goal.item`. */
  items: ReadonlyMap<string, Item>;
  actions: ReadonlyMap<string, Action>;
  agents: ReadonlyMap<string, Agent>;
  calendar?: readonly CalendarEntry<string>[];
  sheet?: Sheet<string>;
  contact?: string;
}

/** For annotations: `ConversationHandle<TypesOf<typeof workflow>>`. */
export type TypesOf<Defined> = Defined extends Workflow<infer Types> ? Types : never;

export interface Action extends AnyAction {
  key: string;
  /** All that it may send, the optional ones last. */
  inputs: readonly string[];
  /** Those that it can't go without. */
  neededInputs: readonly string[];
  when: (answers: Answers, entry?: EntryValues) => boolean;
  /** Present where this is an action with `each`, for one entry. */
  entry?: { action: string; list: string; id: string; name: string };
}

interface Agent extends AgentDefinition<Answers> {
  key: string;
}

export interface Form extends Pick<AnyForm, 'title' | 'starts' | 'when' | 'on' | 'checkpoint'> {
  key: string;
  steps: { key: string; title: string; fields: Field[] }[];
}

export interface Field
  extends Omit<AnyField, 'options' | 'renamedFrom' | 'kind' | 'entry' | 'catalogue' | 'orElse'> {
  /** Addresses. */
  renamedFrom: string[];
  address: string;
  form: string;
  key: string;
  kind: FieldKind;
  question: string;
  required: boolean;
  parse: AnyField['schema']['safeParse'];
  options: ReadonlyMap<string, Option>;
  /** Its own condition and its form's. */
  when: (answers: Answers) => boolean;
  ownWhen?: (answers: Answers) => boolean;
  /** `check` is this with the rule of `after`. */
  ownCheck?: AnyField['check'];
  whileHeld: string;
  /** The value that "I don't mind" gives, if the field has one. */
  noPreference?: string;
  /** The address of the date that starts this one's range. */
  after?: string;
  /** The key of the fact that holds a hedged, early or shared value of this field. */
  factKey: string;
  /** It is computed or looked up, and nobody answers it. */
  isReadOnly?: boolean;
  /** The values that an object has, or that each entry has. */
  parts?: ReadonlyMap<string, Field>;
  list?: List;
  /** Present where it holds a file, or several. */
  takes?: Takes;
  /** Present where this is one value of one entry. */
  entry?: { list: string; id: string; name: string };
  /** It steers the asking, as "Add another?" does, and is no part of the answers. */
  isAside?: true;
  /** Its options with their attributes. The answers matter only where a look-up finds them, at `optionsFrom`. */
  catalogueFor?: (answers: Answers) => Catalogue;
  optionsFrom?: string;
  wishes?: CatalogueDefinition<Answers>['wishes'];
  /** The address of what is asked for in its place, and the yes or no that says that the traveler has none. */
  substitute?: { address: string; none: Field };
  standsInFor?: string;
}

/** A list of objects that people fill. */
export interface List {
  noun: string;
  namedBy: string;
  min: number;
  max: number;
  /** Asks for each entry after the first. */
  next: string;
  /** "Add another?" */
  more: Field;
  countedBy?: string;
  parts: ReadonlyMap<string, Part>;
}

/** One of the values that each entry has. Its address is `form.list.key`. */
export interface Part extends Field {
  /** Its functions as they were written, for analysis. */
  own: Pick<AnyPart, 'when' | 'check' | 'question'>;
  ask: (name: string) => string | undefined;
  whenIn: (entry: EntryValues, answers: Answers) => boolean;
  checkIn: (value: Json, entry: EntryValues, answers: Answers) => string | undefined;
}

export type ListField = Field & { list: List };
export const isList = (field: Field): field is ListField => field.list !== undefined;

export interface Goal extends Omit<AnyGoal, 'items'> {
  key: string;
  items: Item[];
}

export interface Item extends AnyItem {
  address: string;
  goal: string;
  key: string;
  /** Includes the `optIn` field. */
  answers: readonly string[];
  /** By answer, the field that may stand in for it. */
  substitutes: Record<string, string | undefined>;
  /** An action with `each` completes it, so the checklist has it once for each entry, and never by itself. */
  isForEach: boolean;
}

export function answerOf(answers: Answers, address: string) {
  const [form, key] = splitAddress(address);
  return answers[form]?.[key];
}

const itemsByAnswer = onceEach((items: Workflow['items']) =>
  fileUnder(items.values(), ({ answers }) => answers),
);

export function itemsUsing(workflow: Workflow, field: string): readonly Item[] {
  return itemsByAnswer(workflow.items).get(rootOf(field)) ?? [];
}

const byFactKey = onceEach((fields: Workflow['fields']) =>
  groupBy(fields.values(), ({ factKey }) => factKey),
);

export function fieldOfFact(workflow: Workflow, key: string | undefined): Field | undefined {
  return key === undefined ? undefined : byFactKey(workflow.fields).get(key)?.[0];
}

/** The keys that a field's fact may have in a traveler's memory, from before the field was renamed. */
export const formerKeysOf = ({ renamedFrom, factKey }: Field) =>
  renamedFrom.flatMap((address) => [address, address.replace(/^.*\./, '')]).filter((key) => key !== factKey);

/** It asks about something that has happened, so a story in the past tense may be the answer. */
export const tellsOfPast = onceEach(({ fields }: Pick<Workflow, 'fields'>) =>
  [...fields.values()].some(({ notInFuture }) => notInFuture),
);
