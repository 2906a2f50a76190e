export type Phase = 'connecting' | 'listening' | 'thinking' | 'speaking' | 'reconnecting';

export interface CallView {
  phase: Phase;
  traveler?: string;
  concierge?: string;
  /** Something went wrong, and the call goes on. */
  problem?: string;
}

export interface CallListener {
  show(changes: Partial<CallView>): void;
  /** With the reason, unless the traveler hung up. */
  end(message?: string): void;
}

export interface Call {
  mute(isMuted: boolean): void;
  interrupt(): void;
  hangUp(): void;
}

export const MICROPHONE = {
  blocked:
    'The microphone is blocked. Allow it in this site’s settings, beside the address bar, and try again.',
  missing: 'No microphone could be opened. Check that one is connected, and not in use elsewhere.',
  insecure: 'A browser lends its microphone only to pages on HTTPS or localhost.',
};
