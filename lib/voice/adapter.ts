import type { JSONSchema7 } from '@ai-sdk/provider';

/** All audio is mono PCM16, little-endian. Models speak at this rate, in hertz. */
export const OUTPUT_RATE = 24_000;

export interface ToolCall {
  id: string;
  name: string;
  /** JSON, if the model got it right. */
  input: string;
}

/** An utterance is one stretch of the traveler's speech. Its id has to be unique within the session. */
export type VoiceEvent =
  | { type: 'utterance-began' | 'utterance-ended'; id: string }
  /** A caption is all the words so far. A transcript is final, may come at any later time, and is empty if it failed. */
  | { type: 'caption' | 'transcript'; id: string; text: string }
  /** In place of a transcript, for an utterance that has ended and that the model will not answer. */
  | { type: 'passed-over'; id: string; text: string }
  /** The model starts on the latest utterance that has ended. It is busy until `idle`, tool calls included. */
  | { type: 'responding' }
  | { type: 'audio'; pcm: Uint8Array }
  | { type: 'words'; delta: string }
  | { type: 'tool-called' | 'tool-cancelled'; call: ToolCall }
  /** Audio that has not been played is to be dropped. */
  | { type: 'interrupted' }
  | { type: 'usage'; inputTokens: number; outputTokens: number }
  /** One response or request failed. The session goes on. */
  | { type: 'failed'; error: Error }
  | { type: 'idle' }
  | { type: 'resumable'; handle: string }
  /** The provider will soon close the session. */
  | { type: 'expiring' }
  | { type: 'closed'; error: Error };

export interface SessionSetup {
  instructions: string;
  tools: { name: string; description: string; parameters: JSONSchema7 }[];
  /** A handle from an earlier session's `resumable`. */
  resumeFrom?: string;
}

export interface VoiceSession {
  sendAudio(pcm: Uint8Array): void;
  /** Adds to what the model knows. It speaks only with `respond`. */
  inject(text: string, options: { respond: boolean }): void;
  /** Gives a call its result. The model carries on from it, unless the call was cancelled. */
  answer(call: ToolCall, result: object): void;
  /** Stops the model's speech, as talking over it would. */
  interrupt(): void;
  /** No event follows. */
  close(): void;
}

/** A speech-to-speech provider. */
export interface VoiceAdapter {
  model: string;
  /** The rate of the audio that it takes. */
  inputRate: number;
  /** Resolves when the provider has accepted the set-up, and rejects with a `VoiceError` if it doesn't. */
  connect(setup: SessionSetup, listener: (event: VoiceEvent) => void): Promise<VoiceSession>;
}

export interface AdapterOptions {
  apiKey: string;
  model?: string;
  /** The provider's HTTP address, with its version. */
  baseURL?: string;
}

/** Its message is fit for a traveler. The provider's own words are its cause. */
export class VoiceError extends Error {
  override name = 'VoiceError';

  constructor(problem: string, cause?: unknown) {
    super(`The voice provider ${problem}.`, { cause });
  }
}
