import type { Json } from '@/lib/core/base/json';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { fieldAt, type Holder } from '@/lib/core/forms/field-at';
import type { OperationOf } from '@/lib/core/operations';
import { isSeal } from './seals';

/** What is hidden at an address, also where the definition has dropped its field. */
export function hiddenAt(holder: Holder, address: string): Json | undefined {
  const { state } = holder;
  const field = fieldAt(holder, address);
  const stored = field ? valueOnRecord(state, field) : state.answers[address]?.value;
  return isSeal(stored) ? state.vault?.[stored]?.value : undefined;
}

/** Only records it. Whoever commits this may then be shown `hiddenAt`. */
export function reveal(draft: Draft, { field }: OperationOf<'reveal'>): Refusal | undefined {
  if (hiddenAt(draft, field) === undefined) return refuse('not-possible', 'Nothing is hidden there.');
  draft.emit({ type: 'answer-revealed', field });
}
