// A definition without its inferred types, which is how the core reads every workflow.

import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { AgentDefinition, ContextDefinition, ToolDefinition } from './agents';
import type {
  ActionDefinition,
  Answers,
  CalendarEntry,
  Lazy,
  OpeningFacts,
  Presentation,
  Sheet,
} from './definition';
import type { LookUpDefinition, Sources } from './derived';
import type { DocumentDefinition } from './documents';
import type { EffectCall, FieldDefinition, FormDefinition } from './forms';
import type { GoalDefinition, ItemDefinition } from './goals';
import type { EntryDefinition, EntryValues, PartDefinition } from './lists';
import type { MemoryDefinition } from './memory';
import type { Option } from './values';

export type AnyField = Omit<
  FieldDefinition<z.ZodType<Json>, Answers>,
  'check' | 'checkNew' | 'options' | 'offer' | 'phrase' | 'follow' | 'entry' | 'compute' | 'lookUp'
> & {
  /** The schema's `safeParse`, under the guard. */
  parse?: z.ZodType<Json>['safeParse'];
  phrase?: (shown: string) => string | undefined;
  follow?: (shown: string) => string | undefined;
  check?: (value: Json, answers: Answers) => string | undefined;
  checkNew?: (value: Json, answers: Answers) => string | undefined;
  options?: Record<string, Option | undefined>;
  offer?: (answers: Answers) => readonly string[] | undefined;
  entry?: Omit<EntryDefinition<EntryValues, Answers>, 'fields'> & {
    fields?: Record<string, AnyPart | undefined>;
  };
  compute?: (answers: Answers, sources: Sources) => Json | undefined;
  lookUp?: LookUpDefinition<unknown, EffectCall<Answers>>;
};
export type AnyPart = Omit<PartDefinition<Json, EntryValues, Answers>, 'phrase' | 'question'> &
  Pick<AnyField, 'phrase'> & { question?: string | ((name: string) => string | undefined) };
export type AnyForm = Omit<FormDefinition<Record<string, z.ZodType>, Answers, string>, 'fields'> & {
  fields: Record<string, AnyField>;
};
export type AnyAction = Omit<ActionDefinition<Answers, string>, 'when'> & {
  each?: string;
  when?: (answers: Answers, entry?: EntryValues) => boolean;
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
  documents?: Record<string, DocumentDefinition<Answers, string>>;
  actions?: Record<string, AnyAction>;
  calendar?: readonly CalendarEntry<string>[];
  sheet?: Sheet<string>;
  readyCheck?: (answers: Answers) => string | undefined;
  contact?: string;
  summary?: readonly string[];
}

type LazyKey = 'forms' | 'goals' | 'context';
export type LazyDefinition = Omit<AnyDefinition, LazyKey> & { [Key in LazyKey]?: Lazy<AnyDefinition[Key]> };
