import type { Json } from '@/lib/core/base/json';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';

/**
 * What is worked out or looked up from a secret would give it away. So once a field has been
 * made from one of the `carried` fields, each value that it has been derived to have is a secret too.
 */
export function derivedSecrets(
  workflow: Workflow,
  events: readonly Event[],
  carried: readonly string[],
): { field: Field; value: Json }[] {
  const derived = ofType(events, 'answer-derived');
  const secret = new Set(carried);
  for (const address of secret) {
    for (const { field, derivation } of derived)
      if (derivation?.madeFrom.includes(address)) secret.add(field);
    for (const field of workflow.fields.values())
      if (field.lookUp?.from.includes(address)) secret.add(field.address);
  }
  const found = ofType(events, 'fact-recorded').map(({ key, value }) => {
    const field = fieldOfFact(workflow, key);
    return { field: field?.lookUp && field, value };
  });
  return [
    ...derived.map(({ field, value }) => ({ field: workflow.fields.get(field), value })),
    ...found,
  ].flatMap(({ field, value }) =>
    field && !field.list && secret.has(field.address) && value !== undefined ? { field, value } : [],
  );
}
