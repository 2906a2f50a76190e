import { z } from 'zod';
import type { LazyDefinition } from './definition/any-definition';
import { optionsSchema } from './definition/catalogues';
import type { AnyInputs, Forms, WithTraits, WorkflowDefinition } from './definition/definition';
import { quoteSchema } from './definition/derived';
import { NO_PREFERENCE } from './definition/field-kind';
import type { AnyItems } from './definition/goals';
import { resolveLazily } from './definition/resolve';
import type { Workflow } from './definition/workflow';
import type { Inferred } from './definition/workflow-types';

export { addDays, daysBetween } from '@/lib/core/base/calendar';
export { sumOf, times } from '@/lib/core/base/money';
export type { AttachedFile } from '@/lib/core/files/events';
export type { CatalogueOption } from './definition/catalogues';
export type { Setup } from './definition/definition';
export type { PrintedLine } from './definition/documents';
export type { Option } from './definition/values';
export type { Workflow };
export { NO_PREFERENCE, z };

/** Checks a definition and turns it into a workflow. Throws an error that lists every mistake found. */
export function defineWorkflow<
  Schemas,
  Goal extends string = never,
  Items = AnyItems<Goal>,
  Tools = AnyInputs,
  Agents = Record<string, AnyInputs>,
  Traits = unknown,
>(
  definition: WorkflowDefinition<Schemas, Goal, Items, Tools, Agents, Traits>,
): Workflow<Inferred<Schemas, Items, Traits>> {
  // The inferred types are for the author and for callers; the core works on any definition.
  return resolveLazily(definition as unknown as LazyDefinition);
}

/** For `forms` given as a function, whose answers TypeScript can't otherwise infer: `(setup: Setup) => defineForms({ … })`. */
export const defineForms = <Schemas, Traits = unknown>(forms: Forms<Schemas> & WithTraits<Traits>) => forms;

/** The schema of an amount in a currency, such as `{ amount: 18000, currency: 'KES' }`. */
export function money() {
  return z.object({ amount: z.number().positive(), currency: z.string().regex(/^[A-Z]{3}$/) });
}

/** The schema of a computed price. Give its lines, and their amounts and total are worked out exactly. */
export const quote = () => quoteSchema;

/** The schema of a look-up that finds a catalogue's options. */
export const catalogueOptions = () => optionsSchema;

/** Lets "I don't mind" answer a field of any type. Its value is then `NO_PREFERENCE`. */
export function orNoPreference<Schema extends z.ZodType>(schema: Schema) {
  return z.union([schema, z.literal(NO_PREFERENCE)]);
}
