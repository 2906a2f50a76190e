/** What a call tells its host, for the traveler to hear and see. */
export type CallEvent =
  | { type: 'audio'; pcm: Uint8Array }
  /** Audio that is waiting to be played is to be dropped. */
  | { type: 'interrupted' }
  /** `speaking` is not among them: only the host knows when the audio has been played. */
  | { type: 'state'; state: 'listening' | 'thinking' | 'reconnecting' }
  /** All the words so far of what one side is saying. */
  | { type: 'caption'; speaker: 'traveler' | 'concierge'; text: string }
  /** The call goes on. */
  | { type: 'problem'; message: string }
  /** Always the last event. It has no message where the host hung up. */
  | { type: 'ended'; message?: string };
