import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { fieldAt } from '@/lib/core/forms/field-at';
import {
  FIELD_HISTORY_TYPES,
  type FieldRevision,
  fieldHistory,
  ITEM_HISTORY_TYPES,
  type ItemRevision,
  itemHistory,
} from '@/lib/core/views/change-history';
import type { Conversations } from '@/lib/store/commit/conversations';
import { NOT_FOUND } from './conversation';

/** A field that the definition has dropped keeps its history. */
export async function readFieldHistory(
  conversations: Conversations,
  id: string,
  field: string,
): Promise<Result<FieldRevision[]>> {
  const conversation = await conversations.load(id);
  if (!conversation) return NOT_FOUND;
  const { workflow, state } = conversation;
  if (!fieldAt({ workflow, state }, field) && !Object.hasOwn(state.answers, field))
    return refused('unknown-target', `There is no field "${field}".`, workflow.fields.keys());
  const query = { types: FIELD_HISTORY_TYPES, before: state.version + 1 };
  return ok(fieldHistory(state, await conversations.store.log.read(id, query), field));
}

export async function readItemHistory(
  conversations: Conversations,
  id: string,
  item: string,
): Promise<Result<ItemRevision[]>> {
  const conversation = await conversations.load(id);
  if (!conversation) return NOT_FOUND;
  const known = new Set([...conversation.workflow.items.keys(), ...Object.keys(conversation.state.items)]);
  if (!known.has(item)) return refused('unknown-target', `There is no item "${item}".`, known);
  return ok(itemHistory(await conversations.store.log.read(id, { types: ITEM_HISTORY_TYPES }), item));
}
