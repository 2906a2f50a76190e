import { type Json, mapTexts } from '@/lib/core/base/json';

/** What to remove. It has the shape of prose, so that redacting also removes a stored copy of it. */
export interface Wording {
  phrases: { text: string }[];
  /** Also any stored value, or text within one, that is exactly one of them. */
  inValues?: boolean;
  /** The words of other things on record. A phrase that is part of one of these is theirs, and stays. */
  spared?: { text: string }[];
}

type Span = [start: number, end: number];

/**
 * What the words of a phrase are, at one place in a text. `introduced` leaves no doubt, even where
 * something else on record has the same words. `other` is, or may be, a date or an ordinary word.
 */
export type ReadMention = (text: string, span: Span, phrase: string) => 'introduced' | 'mention' | 'other';

export const REDACTED = '•';

const PROSE = ['text', 'quote', 'offer', 'response', 'summary', 'message', 'reason'];
const VALUES = ['value', 'before', 'after', 'proposal', 'previous', 'to'];

/** Lengths stay, so quotes keep their places. */
export const redactSpan = (text: string, [start, end]: Span = [0, text.length]) =>
  text.slice(0, start) + text.slice(start, end).replace(/\S/g, REDACTED) + text.slice(end);

/** Overwrites each text within a value that is exactly one of the phrases. */
export const withoutValues = <Value extends Json | undefined>(value: Value, phrases: Wording['phrases']) =>
  mapTexts(value, (each) => (phrases.some(({ text }) => text === each) ? redactSpan(each) : each));

/** Texts that a pattern takes for the same in any case are the same here. */
const caseless = (text: string) => text.toLowerCase().toUpperCase();

/**
 * Finds a whole phrase, in any case, spacing and escaping. A name inside an email address is part of another thing.
 * Its pattern is slow to compile, and of hundreds of phrases a text has the words of few.
 */
function finderOf(phrase: string): (text: string, inCapitals: string) => Span[] {
  const words = phrase.match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return () => [];
  const needed = words.map(caseless);
  let pattern: RegExp | undefined;
  return (text, inCapitals) => {
    if (!needed.every((word) => inCapitals.includes(word))) return [];
    pattern ??= new RegExp(
      `(?<![\\p{L}\\p{N}@])${words.join('[^\\p{L}\\p{N}]{0,4}')}(?![\\p{L}\\p{N}]|[\\w.+-]{0,64}@)`,
      'giu',
    );
    return [...text.matchAll(pattern)].map(({ 0: found, index }) => [index, index + found.length]);
  };
}

/** Overwrites the places where a phrase is meant. It can't be undone, so a place that is in doubt stays. */
export function redact<Stored>(
  stored: Stored,
  { phrases, inValues, spared = [] }: Wording,
  readMention: ReadMention = () => 'mention',
): Stored {
  if (phrases.length === 0) return stored;
  const wanted = phrases.map(({ text }) => ({ phrase: text, find: finderOf(text) }));
  const others = spared.map(({ text }) => finderOf(text));
  const isMeant = (text: string, [start, end]: Span, phrase: string) => {
    const reading = readMention(text, [start, end], phrase);
    const inCapitals = caseless(text);
    const covers = ([from, to]: Span) =>
      from <= start && end <= to && (reading !== 'introduced' || to - from > end - start);
    return reading !== 'other' && !others.some((find) => find(text, inCapitals).some(covers));
  };
  const spansIn = (text: string) => {
    const inCapitals = caseless(text);
    return wanted.flatMap(({ phrase, find }) =>
      find(text, inCapitals).filter((span) => isMeant(text, span, phrase)),
    );
  };

  return JSON.parse(JSON.stringify(stored), function (this: { type?: string }, key, value) {
    if (inValues && VALUES.includes(key)) return withoutValues(value, phrases);
    if (typeof value !== 'string' || !PROSE.includes(key)) return value;
    const isPhrase = phrases.some(({ text }) => text === value);
    // A pin's own record, and a stored wording, are the very thing that is forgotten.
    const isRecord = this.type === 'pinned' || Object.keys(this).length === 1;
    return isPhrase && isRecord
      ? redactSpan(value)
      : spansIn(value).reduce((text, span) => redactSpan(text, span), value);
  });
}
