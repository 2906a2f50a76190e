import { ok, type Result } from '@/lib/core/base/refusal';
import { standInField } from '@/lib/core/definition/compile-field';
import { showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { hiddenAt } from '@/lib/core/sensitive/reveal';
import { runOperation } from '@/lib/engine/run-operation';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Scope } from '@/lib/store/conversation';

/** A sensitive answer in words, once the log says who saw it. It takes no idempotency key, as a repeat would go unrecorded. */
export async function reveal(
  conversations: Conversations,
  scope: Scope,
  field: string,
): Promise<Result<string>> {
  const recorded = await runOperation({ conversations }, scope, { type: 'reveal', field });
  if (!recorded.ok) return recorded;
  const value = hiddenAt(recorded.value, field) ?? '';
  return ok(showValue(fieldAt(recorded.value, field) ?? standInField(field, value), value, ''));
}
