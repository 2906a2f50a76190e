import { dateIn } from '@/lib/core/base/calendar';
import { isList, type ListField } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { isEdit } from '@/lib/core/events';
import { keepAsFact } from '@/lib/core/facts/fact-operations';
import { factByKey } from '@/lib/core/facts/facts';
import { validate } from '@/lib/core/forms/answers';
import { preview } from '@/lib/core/reconcile';
import type { State } from '@/lib/core/state';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { placeInList, rootOf } from './addresses';
import { listIn } from './fold';

/** What follows from a command's edits to a list, for the list as a whole. `before` is the command's start. */
export function followLists(batch: Draft, before: Draft): void {
  const edits = batch.events.slice(before.events.length).filter(isEdit);
  for (const field of batch.workflow.fields.values()) {
    const own = edits.filter(
      (edit) => 'field' in edit && rootOf(edit.field) === field.address && placeInList(edit.field),
    );
    const last = own.findLast((edit) => !edit.reversal);
    if (!isList(field) || !last) continue;
    proposeFewer(batch, field, before.state);
    if (!field.shared) continue;

    const { answers } = preview(batch);
    const [list, fact] = [answers[field.address], factByKey(batch.state, field.factKey)];
    const inferred = Object.entries(answers).some(
      ([address, { source }]) => rootOf(address) === field.address && source.inferred,
    );
    const source = { ...last.source, inferred: inferred || undefined };
    const today = dateIn(batch.workflow.timeZone, batch.context.now);
    if (list?.value !== undefined)
      keepAsFact(batch, field, { value: list.value, status: 'stated', source }, today);
    else if (fact && fact.status !== 'verified')
      batch.emit({ type: 'fact-retracted', factId: fact.id, source });
  }
}

/** A list may name only some of those who are counted. Either way, a removal likely lowers the count. */
function proposeFewer(batch: Draft, { address, list: { countedBy = '' } }: ListField, before: State): void {
  const counter = batch.workflow.fields.get(countedBy);
  const [was, is] = [listIn(before, address).ids.length, listIn(batch.state, address).ids.length];
  const count = batch.state.answers[countedBy]?.value;
  // With more entries than are counted, a removal only brings the list back to the count.
  const wasCounted = typeof count === 'number' && count >= was && count === before.answers[countedBy]?.value;
  if (!counter || !wasCounted || is === 0 || is >= was || !speaksForTraveler(batch.context.actor)) return;
  const value = count - (was - is);
  if (validate(counter, value).ok)
    batch.emit({ type: 'change-proposed', operation: { type: 'answer', field: countedBy, value } });
}
