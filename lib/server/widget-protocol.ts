/** What the host page's script, the widget's frame and the server say to each other. Browsers import this too. */

export const PASS_HEADER = 'x-throughline-pass';
/** A socket can set no header, so it offers two protocols: this, and the pass. */
export const PASS_PROTOCOL = 'pass';

/** What `/embed.json` answers. */
export interface Launcher {
  workflow: string;
  name: string;
  palette: Record<'light' | 'dark', { accent: string; on: string }>;
}

export interface Arrival {
  /** The visitor's random key, which counts where there is no token. */
  key: string;
  token?: string;
  /** The conversation that this tab showed last. */
  conversation?: string;
}

export interface Admission {
  pass: string;
  /** Tells one signed-in user from another, and names neither. */
  user?: string;
  /** The conversation to show. */
  conversation?: string;
}

export interface Refused {
  code: 'expired' | 'invalid' | 'unavailable';
  /** For the host's developer. */
  reason: string;
}

export interface Progress {
  conversation: string;
  settled: number;
  total: number;
  ready: boolean;
  ended?: 'closed' | 'cancelled';
}

/** By conversation, the place in its log of the last reply that was on screen. */
export type Seen = Record<string, number>;

export type ToFrame =
  | ({ type: 'arrive'; isInline: boolean; seen: Seen } & Arrival)
  | { type: 'display'; isShown: boolean; takeFocus: boolean }
  | { type: 'seen'; seen: Seen };

export type ToHost =
  | { type: 'loaded' | 'close' }
  | { type: 'admitted'; user?: string }
  | { type: 'refused'; refused: Refused }
  | { type: 'progress'; progress: Progress }
  | { type: 'read'; conversation: string; upTo: number; unread: number };
