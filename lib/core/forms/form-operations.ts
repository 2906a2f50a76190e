import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import type { OperationOf } from '@/lib/core/operations';
import { isUnderWay } from './answers';

/** Abandoning a form holds its answers, and starting it again restores them. */
export function changeForm(
  draft: Draft,
  { type, form }: OperationOf<'start-form' | 'abandon-form'>,
): Refusal | undefined {
  const { forms } = draft.workflow;
  if (!forms.has(form)) return refuse('unknown-target', `There is no form "${form}".`, forms.keys());
  if (isUnderWay(draft.state, form) === (type === 'start-form')) return;
  draft.emit({ type: type === 'start-form' ? 'form-started' : 'form-abandoned', form });
}
