import { renamedSince } from '@/lib/core/adoption/renames';
import type { Json } from '@/lib/core/base/json';
import type { Edited, Envelope } from '@/lib/core/base/provenance';
import { type Event, isEdit, ofType } from '@/lib/core/events';
import type { FieldStatus } from '@/lib/core/forms/events';
import type { ItemStatus } from '@/lib/core/goals/events';
import type { State } from '@/lib/core/state';

/** Only a change that someone wrote has a `source`. The rest followed from what `actor` did elsewhere. */
type Revision = Envelope & Partial<Edited>;

export type FieldRevision<Value = Json> = Revision & FieldResult<Value>;
export type ItemRevision = Revision & ItemResult;

interface FieldResult<Value = Json> {
  status: FieldStatus;
  value?: Value;
}

interface ItemResult {
  status: ItemStatus;
  /** The day that it was deferred to, if one was given. */
  due?: string;
}

const STATUS_AFTER = {
  'answer-recorded': 'filled',
  'answer-derived': 'filled',
  'answer-retracted': 'empty',
  'answer-held': 'held',
  'answer-restored': 'filled',
  'answer-invalidated': 'invalid',
} as const;

// `Object.keys` forgets which keys there are.
export const FIELD_HISTORY_TYPES = Object.keys(STATUS_AFTER) as (keyof typeof STATUS_AFTER)[];
export const ITEM_HISTORY_TYPES = ['item-decided', 'decision-lifted', 'item-changed'] as const;

/** How each change left a field, oldest first, also under its earlier names. */
export function fieldHistory(state: State, log: readonly Event[], field: string): FieldRevision[] {
  const history: FieldRevision[] = [];
  for (const event of ofType(log, ...FIELD_HISTORY_TYPES)) {
    if (renamedSince(state, event) !== field) continue;
    const kept = isEdit(event) ? undefined : history.at(-1)?.value;
    const value = event.type === 'answer-recorded' || event.type === 'answer-derived' ? event.value : kept;
    const isGone = event.type === 'answer-derived' && value === undefined;
    add<FieldResult>(history, event, { status: isGone ? 'empty' : STATUS_AFTER[event.type], value });
  }
  return history;
}

/** How each change left an item, oldest first. It starts as pending, which is no change. */
export function itemHistory(log: readonly Event[], item: string): ItemRevision[] {
  const history: ItemRevision[] = [];
  let status: ItemStatus = 'pending';
  let due: string | undefined;
  for (const event of ofType(log, ...ITEM_HISTORY_TYPES)) {
    if (event.item !== item) continue;
    if (event.type === 'item-changed') status = event.status;
    else due = event.type === 'item-decided' ? event.due : undefined;
    add<ItemResult>(history, event, { status, due: status === 'deferred' ? due : undefined });
  }
  return history;
}

/** What follows from a write in the same change, such as its being held, is part of that write's entry. */
function add<Result extends object>(history: (Revision & Result)[], event: Event, result: Result): void {
  const { sequence, at, actor, channel, change } = event;
  const last = history.at(-1);
  if (isEdit(event)) {
    const { source, reversal } = event;
    history.push({ sequence, at, actor, channel, change, source, reversal, ...result });
  } else if (last?.change === change) Object.assign(last, result);
  else history.push({ sequence, at, actor, channel, change, ...result });
}
