import { splitAddress } from '@/lib/core/base/address';
import type { Fault } from '@/lib/core/faults/events';
import type { AgentDefinition } from './agents';
import type { AnyDefinition, AnyField, AnyForm, AnyGoal, AnyItem } from './any-definition';
import type { ActionDefinition, Answers, CalendarEntry, Presentation, Setup, Sheet } from './definition';
import type { FieldKind } from './field-kind';
import type { Option } from './forms';
import type { Guard } from './guard';
import type { People } from './wording';
import type { Untyped, WorkflowTypes } from './workflow-types';

/**
 * A definition after checking: flat, with addresses resolved and defaults filled in. `Types` is only
 * carried, to `engine.start` and `engine.open`, so any two workflows still fit one variable or list.
 */
export interface Workflow<Types extends WorkflowTypes = Untyped>
  extends Presentation,
    Pick<AnyDefinition, 'facts' | 'hostFacts' | 'context' | 'tools' | 'memory' | 'readyCheck'> {
  /** The workflow of one conversation. This one is a newcomer's, with no opening facts. */
  resolve(setup: Setup): Workflow<Types>;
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

export interface Action extends ActionDefinition<Answers, string> {
  key: string;
  /** All that it may send, the optional ones last. */
  inputs: readonly string[];
  /** Those that it can't go without. */
  neededInputs: readonly string[];
  when: (answers: Answers) => boolean;
}

interface Agent extends AgentDefinition<Answers> {
  key: string;
}

export interface Form extends Pick<AnyForm, 'title' | 'starts' | 'when' | 'on' | 'checkpoint'> {
  key: string;
  steps: { key: string; title: string; fields: Field[] }[];
}

export interface Field extends Omit<AnyField, 'options' | 'renamedFrom'> {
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
}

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
}

export function answerOf(answers: Answers, address: string) {
  const [form, key] = splitAddress(address);
  return answers[form]?.[key];
}

export function itemsUsing(workflow: Workflow, field: string): Item[] {
  return [...workflow.items.values()].filter((item) => item.answers.includes(field));
}

export function fieldOfFact(workflow: Workflow, key: string | undefined): Field | undefined {
  return [...workflow.fields.values()].find((field) => field.factKey === key);
}

/** The keys that a field's fact may have in a traveler's memory, from before the field was renamed. */
export const formerKeysOf = ({ renamedFrom, factKey }: Field) =>
  renamedFrom.flatMap((address) => [address, address.replace(/^.*\./, '')]).filter((key) => key !== factKey);

/** It asks about something that has happened, so a story in the past tense may be the answer. */
export const tellsOfPast = ({ fields }: Pick<Workflow, 'fields'>) =>
  [...fields.values()].some(({ notInFuture }) => notInFuture);

export function actionCompleting(workflow: Workflow, item: string): Action | undefined {
  return [...workflow.actions.values()].find(({ completes }) => completes === item);
}

/** A webhook keeps the key that it was queued with, which its action may since have changed. */
export function actionOfWebhook({ actions }: Workflow, { action, tag }: { action: string; tag: string }) {
  return actions.get(action) ?? [...actions.values()].find((each) => each.tag === tag);
}
