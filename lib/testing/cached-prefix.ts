import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';

/** What a provider can keep of a call: all but its last message. Where the mark for the cache stands is no part of it. */
const prefixOf = ({ tools, prompt }: LanguageModelV3CallOptions) =>
  JSON.stringify([tools, prompt.slice(0, -1)], (key, value) =>
    key === 'providerOptions' ? undefined : value,
  ).replace(/]]$/, '');

/** Given each turn's first call, the turns whose prompt doesn't begin with the whole prefix of the one before. */
export function turnsThatMiss(calls: readonly LanguageModelV3CallOptions[]): number[] {
  const prefixes = calls.map(prefixOf);
  return prefixes.flatMap((prefix, turn) => (prefix.startsWith(prefixes[turn - 1] ?? '') ? [] : turn));
}
