import type { Tally } from '@/lib/store/desk-rows';

/** What hosted models have used, and how long people have waited. */
export interface Usage {
  input: number;
  output: number;
  /** The part of `input` that a provider found in its cache. */
  cached: number;
  calls: number;
  replies: number;
  /** For all the replies together. */
  waitedMs: number;
}

export function usageOf(tallies: readonly Omit<Tally, 'day'>[]): Usage {
  const total = (kind: Tally['kind'], key?: string) =>
    tallies
      .filter((tally) => tally.kind === kind && (key === undefined || tally.key === key))
      .reduce((sum, { amount }) => sum + amount, 0);
  return {
    input: total('tokens', 'input'),
    output: total('tokens', 'output'),
    cached: total('tokens', 'cached'),
    calls: total('calls'),
    replies: total('replies'),
    waitedMs: total('waited'),
  };
}
