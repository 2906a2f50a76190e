import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';

/** A remembered field that says who someone is, or how to reach them. */
export const isIdentity = ({ remembered, kind }: Field) =>
  remembered === true && ['name', 'email', 'phone'].includes(kind);

/** The name in a field's form, if it was given or removed for this conversation only. The rest of that form is then someone else's too. */
export function borrowedName(workflow: Workflow, state: State, { form }: Field): Field | undefined {
  const isBorrowed = ({ factKey, address }: Field) => {
    const fact = factByKey(state, factKey);
    return fact ? fact.scope === 'conversation' : state.answers[address]?.source.once;
  };
  return [...workflow.fields.values()].find(
    (field) => field.form === form && field.kind === 'name' && field.remembered && isBorrowed(field),
  );
}
