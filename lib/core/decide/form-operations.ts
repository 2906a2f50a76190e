import { isUnderWay } from '@/lib/core/answers';
import type { OperationOf } from '@/lib/core/commands';
import { type Refusal, refuse } from '@/lib/core/refusal';
import type { Draft } from './draft';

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
