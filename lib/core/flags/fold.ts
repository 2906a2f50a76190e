import { withChanges } from '@/lib/core/base/entries';
import { withoutOldest } from '@/lib/core/base/settled';
import type { Folds } from '@/lib/core/folds';
import type { Flag, FlagEvent } from './events';

export const flagFolds: Folds<FlagEvent> = {
  'flag-opened': ({ flags }, { flagId: id, target, cause, settledBy, differences, at }) => ({
    flags: boundedFlags([
      ...flags,
      { id, target, cause, settledBy, differences, status: 'open', openedAt: at },
    ]),
  }),
  'flag-resolved': ({ flags }, { flagId, resolution, reason, actor }) => {
    const resolvedBy = resolution === 'lapsed' ? ({ kind: 'system' } as const) : actor;
    return { flags: withChanges(flags, flagId, { status: 'resolved', resolution, reason, resolvedBy }) };
  },
  'flag-outdated': ({ flags }, { flagId }) => ({ flags: withChanges(flags, flagId, { isOutdated: true }) }),
};

/** A difference that someone chose to keep must not be flagged again. Flags that lapsed don't push out those that people settled. */
const boundedFlags = (flags: Flag[]) =>
  withoutOldest(
    withoutOldest(flags, ({ resolution }) => resolution === 'lapsed'),
    ({ resolution, isOutdated = false }) => resolution === 'accept' || resolution === 'cancel' || isOutdated,
  );
