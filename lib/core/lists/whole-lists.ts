import { sameValue } from '@/lib/core/base/json';
import { isList } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { valuesUnder } from './entry-operations';
import { listIn } from './fold';
import { checkWhole, spreadWhole } from './spread';

/**
 * Memory, a flag and earlier releases write a list as one value. Its entries are made to match, with
 * that write's source, and the list is then worked out from them as ever.
 */
export function spreadWholeLists(draft: Draft): void {
  for (const field of draft.workflow.fields.values()) {
    const whole = draft.state.answers[field.address];
    if (!isList(field) || !whole || whole.derivation) continue;
    const { value = [], source } = whole;
    const operation = { type: 'answer', field: field.address, value } as const;
    let { lastId } = listIn(draft.state, field.address);
    const isSound = !checkWhole(draft.state, field, operation);
    const writes = isSound ? spreadWhole(draft.state, field, operation, () => String(++lastId)) : [];
    for (const write of writes) {
      if (write.type === 'retract')
        for (const address of valuesUnder(draft.state, write.field))
          draft.emit({ type: 'answer-retracted', field: address, source });
      else if (whole.value !== undefined && !sameValue(draft.state.answers[write.field]?.value, write.value))
        draft.emit({ type: 'answer-recorded', field: write.field, value: write.value, source });
    }
  }
}
