import type { Flag, FlagCause } from './events';

export const openFlags = ({ flags }: { flags: readonly Flag[] }) =>
  flags.filter(({ status }) => status === 'open');

/** Differences that someone chose to live with, and that still stand. */
export const keptFlags = ({ flags }: { flags: readonly Flag[] }) =>
  flags.filter(({ resolution, isOutdated }) => resolution === 'keep' && !isOutdated);

/** A field and an item may share an address, so the target alone doesn't tell. */
export const isOnField = ({ cause, settledBy }: FlagCause) =>
  settledBy === 'traveler' || cause === 'contradiction';

export const flagOnItem = (state: { flags: readonly Flag[] }, item: string | undefined) =>
  openFlags(state).find((flag) => flag.target === item && !isOnField(flag));

export const editableFields = ({ cause, differences }: FlagCause) =>
  cause === 'unwanted' ? [] : differences.flatMap(({ field }) => field ?? []);

export const flagOnInput = (state: { flags: readonly Flag[] }, inputs: readonly string[]) =>
  openFlags(state).find((flag) => isOnField(flag) && inputs.includes(flag.target));
