import { type Json, sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { State } from '@/lib/core/state';
import { filesIn } from './files';

/** An answer settles only its own part of what was `proposed`. This puts the rest to the traveler again. */
export function proposeTheRest(draft: Draft, field: Field, value: Json, proposed: State['proposed']): void {
  const held = filesIn(value).map(({ id }) => id);
  for (const { operation, excerpt, isIgnored } of proposed) {
    if (operation.type !== 'answer' || operation.field !== field.address) continue;
    // They have corrected one value of a file's card.
    if (excerpt && !operation.mode && !sameValue(operation.value, value))
      for (const other of draft.state.proposed.filter(
        (each) => each.excerpt?.fileId === excerpt.fileId && each.isIgnored,
      ))
        draft.emit({
          type: 'change-proposed',
          operation: other.operation,
          excerpt: other.excerpt,
          affects: other.affects,
        });
    // They have said yes to one photo, and sent another with that.
    const others =
      field.takes?.several && !isIgnored
        ? filesIn(operation.value).filter(({ id }) => !held.includes(id))
        : [];
    if (others.length > 0 && operation.mode === 'add')
      draft.emit({ type: 'change-proposed', operation: { ...operation, value: others } });
  }
}
