/** The part of the transcript that a model is shown. The transcript itself stays whole. */
export interface History {
  /** Exchanges that began at or before this sequence number are left out. */
  after: number;
  /** What stands in for them. */
  summary?: string;
  /** An estimate of the size of the rest. */
  tokens: number;
}

export type HistoryEvent = { type: 'history-compacted'; upTo: number; summary: string; freed: number };

/** A model is shown no more of one message or reply. */
export const LONGEST_TEXT = 1500;
export const CHARACTERS_A_TOKEN = 4;
/** For the role and the framing of a message. */
const OVERHEAD = 15;

export const tokensIn = (text: string) =>
  Math.ceil(Math.min(text.length, LONGEST_TEXT) / CHARACTERS_A_TOKEN) + OVERHEAD;

export const withText = (history: History, text: string): History => ({
  ...history,
  tokens: history.tokens + tokensIn(text),
});
