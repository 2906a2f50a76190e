import { chosenIn } from '@/lib/core/catalogues/choices';
import type { Answers } from '@/lib/core/definition/definition';
import { asValueOf, atOnce } from '@/lib/core/definition/guarded';
import type { Field, Workflow } from '@/lib/core/definition/workflow';

/** Runs a field's `compute` as it was written, and throws for what would be a fault in a conversation. */
export function tryCompute({ fields }: Workflow, field: Field, answers: Answers) {
  function chosen(address: string) {
    if (!fields.get(address)?.catalogueFor)
      throw new ReferenceError(
        `It asks what was chosen in "${address}", which is no field with a catalogue.`,
      );
    return chosenIn(fields.get(address), answers);
  }
  return atOnce(field.compute?.(answers, { chosen }));
}

export const tryComputeAndStore = (workflow: Workflow, field: Field, answers: Answers) =>
  asValueOf(field.schema, tryCompute(workflow, field, answers));
