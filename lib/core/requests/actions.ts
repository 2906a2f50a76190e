import type { Action, Item, ListField, Workflow } from '@/lib/core/definition/workflow';
import { isList } from '@/lib/core/definition/workflow';
import type { Holder } from '@/lib/core/forms/field-at';
import { addressIn, rootOf } from '@/lib/core/lists/addresses';
import { entryOf } from '@/lib/core/lists/entries';
import { listIn } from '@/lib/core/lists/fold';
import { agreedInputs } from './requests';

/** A conversation's actions. One with `each` stands here once for each entry, as `action.id`. */
export function actionsOf(holder: Holder): Action[] {
  const { workflow, state } = holder;
  return [...workflow.actions.values()].flatMap((action) => {
    if (!action.each) return action;
    // What was asked or sent for an entry outlasts its removal.
    const known = [...state.approvals.map((approval) => approval.action), ...Object.keys(state.attested)];
    const former = known.flatMap((key) =>
      key.startsWith(`${action.key}.`) ? key.slice(action.key.length + 1) : [],
    );
    const ids = [...new Set([...listIn(state, action.each).ids, ...former])].sort(
      (a, b) => Number(a) - Number(b),
    );
    return ids.flatMap((id) => actionAt(holder, `${action.key}.${id}`) ?? []);
  });
}

export function actionAt(holder: Holder, key = ''): Action | undefined {
  const [name = '', id] = key.split('.');
  const action = holder.workflow.actions.get(name);
  if (!action?.each) return id === undefined ? action : undefined;
  const field = holder.workflow.fields.get(action.each);
  return id && field && isList(field) ? forEntry(holder, action, field, id) : undefined;
}

function forEntry({ state }: Holder, action: Action, field: ListField, id: string): Action {
  const list = field.address;
  const key = `${action.key}.${id}`;
  const exists = listIn(state, list).ids.includes(id);
  const entry = entryOf(state, field, id);
  const own = (address: string) =>
    address.startsWith(`${list}.`) ? addressIn({ list, id, key: address.slice(list.length + 1) }) : address;
  // A removed entry is still known by the name on its card, also once that is called off.
  const sent = agreedInputs(state, key) ?? state.approvals.findLast((each) => each.action === key)?.inputs;
  const nameSent = sent?.[own(`${list}.${field.list.namedBy}`)];
  const name = exists || typeof nameSent !== 'string' ? entry.name : nameSent;
  return {
    ...action,
    key,
    entry: { action: action.key, list, id, name },
    title: `${action.title} (${name})`,
    inputs: action.inputs.map(own),
    neededInputs: action.neededInputs.map(own),
    completes: `${action.completes}.${id}`,
    when: (answers) =>
      exists && state.answers[list]?.status !== 'held' && action.when(answers, entry.wholeValues),
  };
}

export function actionCompleting(holder: Holder, item = ''): Action | undefined {
  const defined = rootOf(item);
  const action = [...holder.workflow.actions.values()].find(({ completes }) => completes === defined);
  return action && actionAt(holder, action.key + item.slice(defined.length));
}

/** The item that an action for each entry completes stands once for each entry too, as `goal.item.id`. */
export function itemAt(holder: Holder, address = ''): Item | undefined {
  const item = holder.workflow.items.get(rootOf(address));
  if (!item || item.address === address) return item;
  const action = actionCompleting(holder, address);
  return (
    action?.entry && {
      ...item,
      address,
      verifiedBy: `${item.verifiedBy}.${action.entry.id}`,
      when: (answers) => action.when(answers) && (item.when?.(answers) ?? true),
    }
  );
}

/** A webhook keeps the key that it was queued with, which its action may since have changed. */
export function actionOfWebhook(holder: Holder, { action, tag }: { action: string; tag: string }) {
  return actionAt(holder, action) ?? [...holder.workflow.actions.values()].find((each) => each.tag === tag);
}

/** Whether a fact's key is one that completes an item. */
export const isEvidenceKey = ({ items }: Workflow, key: string | undefined) =>
  [...items.values()].some(
    ({ verifiedBy, isForEach }) =>
      verifiedBy && (isForEach ? key?.startsWith(`${verifiedBy}.`) : key === verifiedBy),
  );
