import type { Actor } from './events';
import type { Json } from './json';

/** Old and new, side by side. `field` is absent where they are a fact's text. */
export type Difference = { field?: string; before?: Json; after?: Json };

export interface FlagCause {
  /** A field or an item. */
  target: string;
  /** `evidence`: a linked fact changed. `inputs`: what was sent changed. `unwanted`: so did the wish for it. */
  cause: 'evidence' | 'inputs' | 'unwanted';
  settledBy: 'traveler' | 'operator';
  differences: Difference[];
}

/** `keep` stands by the old, `accept` takes the new, and `lapsed` means that the cause went away. */
export type Resolution = 'keep' | 'accept' | 'lapsed';

export interface Flag extends FlagCause {
  id: string;
  status: 'open' | 'resolved';
  resolution?: Resolution;
  reason?: string;
  resolvedBy?: Actor;
}

export type FlagEvent =
  | ({ type: 'flag-opened'; flagId: string } & FlagCause)
  | { type: 'flag-resolved'; flagId: string; resolution: Resolution; reason: string };

export const openFlags = ({ flags }: { flags: readonly Flag[] }) =>
  flags.filter(({ status }) => status === 'open');
