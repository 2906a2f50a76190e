import type { Json } from '@/lib/core/base/json';
import type { Actor } from '@/lib/core/base/provenance';

/** Old and new, side by side. `field` is absent where they are a fact's text. */
export type Difference = { field?: string; before?: Json; after?: Json };

export interface FlagCause {
  /** A field or an item. */
  target: string;
  /**
   * `evidence`: a linked fact changed. `inputs`: what was sent changed. `unwanted`: so did the wish
   * for it. `contradiction`: the traveler's answer differs from a verified fact. `unheard`: no transcript
   * shows the words that a spoken answer was saved on. `outnumbered`: a list has more entries than this counts.
   */
  cause: 'evidence' | 'inputs' | 'unwanted' | 'contradiction' | 'unheard' | 'outnumbered';
  settledBy: 'traveler' | 'operator';
  differences: Difference[];
}

/** `keep` stands by the old and `accept` takes the new. `cancel` is for a booking that the supplier could not amend. */
export type Choice = 'keep' | 'accept' | 'cancel';

export interface Flag extends FlagCause {
  id: string;
  status: 'open' | 'resolved';
  openedAt: string;
  resolution?: Resolution;
  reason?: string;
  resolvedBy?: Actor;
  /** The difference that was kept has since gone, so the same change would be flagged afresh. */
  isOutdated?: true;
}

export type FlagEvent =
  | ({ type: 'flag-opened'; flagId: string } & FlagCause)
  | { type: 'flag-resolved'; flagId: string; resolution: Resolution; reason: string }
  | { type: 'flag-outdated'; flagId: string };

/** `lapsed` means that the cause went away. */
export type Resolution = Choice | 'lapsed';
