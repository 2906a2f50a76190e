import { sameValue } from '@/lib/core/base/json';
import { listOf, midSentence } from '@/lib/core/base/prose';
import { type Action, answerOf, type Field } from '@/lib/core/definition/workflow';
import { flagOnInput, keptFlags, openFlags } from '@/lib/core/flags/flags';
import { showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { inputsOf } from '@/lib/core/requests/approvals';
import { agreedInputs, isUndelivered, progressOf } from '@/lib/core/requests/requests';
import type { Scene } from './scene';

/** What a supplier has, where someone who read only the answers and the sheet's day would think otherwise. */
export function supplierWarningOf(scene: Scene, action: Action): string | undefined {
  const { key, inputs, completes } = action;
  const { workflow, state, answers, today } = scene;
  const agreed = agreedInputs(state, key);
  if (!agreed) return undefined;
  if (isUndelivered(state, progressOf(state, key)?.request))
    return `Not delivered to the ${workflow.people.supplier}`;
  if (
    [...openFlags(state), ...keptFlags(state)].some(
      ({ target, cause }) => target === completes && cause === 'unwanted',
    )
  )
    return 'Still booked, though not wanted';

  const day = workflow.fields.get(workflow.sheet?.date ?? '');
  const present = inputsOf(action, answers, state);
  const differs = ({ address, prepareFrom }: Field) =>
    flagOnInput(state, [address]) ||
    !sameValue(agreed[address], present[address]) ||
    (day && prepareFrom === day.factKey && !sameValue(agreed[address], answerOf(answers, day.address)));
  const details = inputs
    .flatMap((address) => fieldAt(scene, address) ?? [])
    .filter((field) => field.address in agreed && differs(field))
    .map((field) => {
      const value = agreed[field.address];
      return `${midSentence(field.label)} ${value === undefined ? 'none' : showValue(field, value, today)}`;
    });
  return details.length > 0 ? `Booked with ${listOf(details)}` : undefined;
}
