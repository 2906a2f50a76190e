import type { Draft } from '@/lib/core/draft';
import { actionAt, actionsOf } from '@/lib/core/requests/actions';

const isAmong = (some: readonly string[], all: readonly string[]) => some.every((each) => all.includes(each));

/**
 * What was sent under an action's old key is still out there. Left behind, its flag would close and a card
 * would offer to send it again. An action is known by its tag or, where evidence alone completed it, by its inputs.
 */
export function renameActions(draft: Draft): void {
  const { state } = draft;
  const known = new Set([...state.approvals.map(({ action }) => action), ...Object.keys(state.attested)]);
  for (const from of [...known].filter((key) => !actionAt(draft, key))) {
    const approvals = state.approvals.filter(({ action }) => action === from);
    const request = state.inbox.findLast(({ approvalId }) => approvals.some(({ id }) => id === approvalId));
    const given = Object.keys(state.attested[from] ?? {});
    const [heir, rival] = actionsOf(draft).filter(
      ({ key, tag, inputs, neededInputs, entry }) =>
        !known.has(key) &&
        entry?.id === from.split('.')[1] &&
        (request
          ? request.tag === tag
          : state.attested[from] && isAmong(neededInputs, given) && isAmong(given, inputs)),
    );
    if (!heir || rival) continue;
    known.add(heir.key);
    draft.emit({ type: 'action-renamed', from, to: heir.key });
  }
}
