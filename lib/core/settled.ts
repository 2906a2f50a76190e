import type { Flag } from './flags';
import type { Approval, InboxItem } from './requests';

/** How many of each kind the state keeps once nothing depends on them. The log has them all. */
const MOST_SETTLED = 20;

function withoutOldest<Entry>(entries: Entry[], isSettled: (entry: Entry) => boolean): Entry[] {
  const dropped = entries.filter(isSettled).slice(0, -MOST_SETTLED);
  return dropped.length > 0 ? entries.filter((entry) => !dropped.includes(entry)) : entries;
}

/** One that was granted is the record of what was sent. An action's latest says where the action stands. */
export const boundedApprovals = (approvals: Approval[]) =>
  withoutOldest(
    approvals,
    (approval) =>
      approval.status !== 'granted' &&
      approval !== approvals.findLast(({ action }) => action === approval.action),
  );

/** A difference that someone chose to keep must not be flagged again. Flags that lapsed don't push out those that people settled. */
export const boundedFlags = (flags: Flag[]) =>
  withoutOldest(
    withoutOldest(flags, ({ resolution }) => resolution === 'lapsed'),
    ({ resolution, isOutdated = false }) => resolution === 'accept' || resolution === 'cancel' || isOutdated,
  );

export const boundedInbox = (inbox: InboxItem[]) =>
  withoutOldest(inbox, ({ status, approvalId }) => status === 'resolved' && !approvalId);

/** Whether an id that the state lacks may be one that it has dropped. An id ends in a sequence number. */
export function mayBeDropped(id: string, kind: string, kept: readonly { id: string }[]): boolean {
  const numberOf = (each = '') => Number(new RegExp(`^${kind}-(\\d+)$`).exec(each)?.[1]);
  return kept.length >= MOST_SETTLED && numberOf(id) < numberOf(kept.at(-1)?.id);
}
