import type { Answers } from '@/lib/core/definition/definition';
import { pathOfField } from '@/lib/core/definition/mistake';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { explore } from './explore';
import { tryCompute } from './try-compute';

export interface Ingredients {
  field: Field;
  path: string;
  /** It includes any that don't exist. */
  reads: readonly string[];
}

/** What each derived field is made from. A look-up says so itself, and is never run. */
export function ingredientsOf(workflow: Workflow): Ingredients[] {
  return [...workflow.fields.values()].flatMap((field): Ingredients | [] => {
    const path = pathOfField(field.address);
    if (field.lookUp) return { field, path: `${path}.lookUp.from`, reads: field.lookUp.from };
    if (field.optionsFrom) return { field, path: `${path}.catalogue.options`, reads: [field.optionsFrom] };
    if (!field.compute) return [];
    const run = (answers: Answers) => tryCompute(workflow, field, answers);
    return {
      field,
      path: `${path}.compute`,
      reads: explore(workflow, run, { source: String(field.compute) }).reads,
    };
  });
}
