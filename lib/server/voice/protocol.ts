import type { CallEvent } from '@/lib/voice/call-events';

/** Audio goes both ways as binary frames. These are the server's text frames. */
export type CallMessage = Exclude<CallEvent, { type: 'audio' }>;

/** The browser's only text frame. It can't name a tool, a transcript or a setting. */
export const INTERRUPT = 'interrupt';

export const callPathOf = (conversationId: string) => `/c/${conversationId}/call`;

/** What the microphone button does on a page. */
export type VoiceOffer =
  | { kind: 'browser'; isEnglishOnly: boolean }
  | { kind: 'hosted'; model: string; inputRate: number; outputRate: number };
