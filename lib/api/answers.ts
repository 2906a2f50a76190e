import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { factByKey } from '@/lib/core/facts/facts';
import { fieldAt, type Holder } from '@/lib/core/forms/field-at';
import { valuesUnder } from '@/lib/core/lists/entry-operations';
import type { Operation } from '@/lib/core/operations';
import { callerId } from '@/lib/server/http/inputs';
import { outsideValue } from './commands';

export const writeInput = z.object({
  id: callerId,
  basedOn: z
    .int()
    .min(0)
    .nullish()
    .transform((version) => version ?? undefined),
});

/** The limit on a value's size is for each entry of a list, as the list has its own on their number. */
const answerValue = z.custom<z.infer<typeof outsideValue>>().superRefine((value, context) => {
  const [issue] = z.array(outsideValue).safeParse([value].flat()).error?.issues ?? [];
  if (issue) context.addIssue(issue.message);
});

export const answersInput = writeInput.extend({
  answers: z
    .record(z.string().max(300), answerValue)
    .refine((answers) => Object.keys(answers).length > 0, 'Expected at least one address, with its value'),
  mode: z.enum(['set', 'add', 'remove']).nullish(),
});

export function answering({ answers, mode }: z.infer<typeof answersInput>): Result<Operation[]> {
  const given = Object.entries(answers);
  const [stray] = given.find(([, value]) => mode && mode !== 'set' && !Array.isArray(value)) ?? [];
  if (stray)
    return refused('invalid-request', `answers.${stray}: Expected a list, as the mode is "${mode}".`);
  return ok(given.map(([field, value]) => ({ type: 'answer', field, value, mode: mode ?? undefined })));
}

/** Gives each inferred, unheard or hedged value at an address again, as a firm one. A firm one needs nothing. */
export function confirming(
  { workflow, state }: Holder,
  address: string,
  basedOn = state.version,
): Result<Operation[]> {
  const field = fieldAt({ workflow, state }, address);
  const inList = valuesUnder(state, address);
  if (!field && inList.length === 0)
    return refused('unknown-target', `There is no field or entry "${address}".`, workflow.fields.keys());
  if (field?.isReadOnly || (!field?.list && state.answers[address]?.derivation))
    return refused('policy', `“${field?.label}” is derived from other answers, so confirm those.`);

  const fact = field && factByKey(state, field.factKey);
  const written = (inList.length > 0 ? inList : [address]).flatMap((at) => {
    const answer = state.answers[at];
    const {
      value,
      sequence = 0,
      source,
    } = (answer?.value === undefined && at === address ? fact : answer) ?? {};
    const isFirm = answer?.value !== undefined && !source?.inferred && !state.unmatched?.[at];
    return value === undefined ? [] : { field: at, value, sequence, isFirm };
  });
  if (written.length === 0) return refused('not-possible', `"${address}" has no value to confirm.`);
  if (written.some(({ sequence }) => sequence > basedOn))
    return refused('stale', `"${address}" was changed in the meantime, so nothing was confirmed.`);
  return ok(written.flatMap(({ field, value, isFirm }) => (isFirm ? [] : { type: 'answer', field, value })));
}
