/** What to remove. It has the shape of prose, so that blotting also removes a stored copy of it. */
export interface Wording {
  phrases: { text: string }[];
  /** From answers and facts too, and not only from what was said. */
  inValues?: boolean;
}

export const BLOT = '•';

const PROSE = ['text', 'quote', 'offer', 'response', 'summary', 'message', 'reason'];
const VALUES = ['value', 'before', 'after', 'to'];

/** Overwrites whole phrases, in any case, spacing and escaping. Lengths stay, so quotes keep their places. */
export function blot<Stored>(stored: Stored, { phrases, inValues }: Wording): Stored {
  const patterns = phrases.flatMap(({ text }) => {
    const words = text.match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? words.join('[^\\p{L}\\p{N}]{0,4}') : [];
  });
  if (patterns.length === 0) return stored;
  const longestFirst = patterns.sort((a, b) => b.length - a.length).join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst})(?![\\p{L}\\p{N}])`, 'giu');
  const keys = inValues ? [...PROSE, ...VALUES] : PROSE;
  return JSON.parse(JSON.stringify(stored), (key, value) =>
    typeof value === 'string' && keys.includes(key)
      ? value.replace(pattern, (found) => found.replace(/\S/g, BLOT))
      : value,
  );
}
