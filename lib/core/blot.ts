/** What to remove. It has the shape of prose, so that blotting also removes a stored copy of it. */
export interface Wording {
  phrases: { text: string }[];
  /** Also any stored value that is exactly one of them. */
  inValues?: boolean;
}

export const BLOT = '•';

const PROSE = ['text', 'quote', 'offer', 'response', 'summary', 'message', 'reason'];
const VALUES = ['value', 'before', 'after', 'proposal', 'previous', 'to'];

/** Overwrites whole phrases, in any case, spacing and escaping. Lengths stay, so quotes keep their places. */
export function blot<Stored>(stored: Stored, { phrases, inValues }: Wording): Stored {
  const patterns = phrases.flatMap(({ text }) => {
    const words = text.match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? words.join('[^\\p{L}\\p{N}]{0,4}') : [];
  });
  if (patterns.length === 0) return stored;
  const longestFirst = patterns.sort((a, b) => b.length - a.length).join('|');
  // A name inside an email address is part of another thing.
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}@])(?:${longestFirst})(?![\\p{L}\\p{N}]|[\\w.+-]{0,64}@)`,
    'giu',
  );
  const overwrite = (text: string) => text.replace(/\S/g, BLOT);
  return JSON.parse(JSON.stringify(stored), (key, value) => {
    if (typeof value !== 'string') return value;
    if (PROSE.includes(key)) return value.replace(pattern, overwrite);
    return inValues && VALUES.includes(key) && phrases.some(({ text }) => text === value)
      ? overwrite(value)
      : value;
  });
}
