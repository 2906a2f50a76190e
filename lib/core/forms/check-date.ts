import type { Json } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import type { Refusal } from '@/lib/core/base/refusal';
import { refuse } from '@/lib/core/base/refusal';
import type { Field } from '@/lib/core/definition/workflow';
import { showDate } from './display';

/** Judged once, when the answer is given: a stored date does not turn invalid as time passes. */
export function checkAgainstToday(
  field: Field,
  value: Json,
  { today }: { today: string },
): Refusal | undefined {
  const isDated = field.kind === 'date' && value !== field.noPreference;
  const fault =
    field.notInPast && String(value) < today
      ? 'has already passed'
      : field.notInFuture && String(value) > today && 'is still to come';
  if (!isDated || !fault) return undefined;
  return refuse(
    'invalid-value',
    `${showDate(String(value), today)} ${fault}, so it can't be the ${midSentence(field.label)}.`,
  );
}
