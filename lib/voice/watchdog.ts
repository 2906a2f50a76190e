import { OUTPUT_RATE, type VoiceEvent } from './adapter';
import type { Dialogue } from './dialogue';

const SILENCE_MS = 15_000;
const EXPLAINED_SILENCE_MS = 60_000;
const BYTES_A_MS = (OUTPUT_RATE * 2) / 1000;

interface Options {
  /** The wait is ours, for a tool or a new session. Whoever ends it calls `restart`. */
  isOurTurn(): boolean;
  /** `isAgain` means that the model has finished no turn since the last silence. */
  onSilence(isAgain: boolean): void;
}

/** Notices that a provider has gone silent. Its socket may well go on answering pings. */
export class Watchdog {
  #timer?: NodeJS.Timeout;
  /** Gemini ends a turn only once its audio would have been played, so that time is no silence. */
  #playsUntil = 0;
  #wasSilent = false;
  #isClosed = false;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly options: Options,
  ) {}

  take(event: VoiceEvent): void {
    if (event.type === 'audio')
      this.#playsUntil = Math.max(this.#playsUntil, performance.now()) + event.pcm.length / BYTES_A_MS;
    if (event.type === 'idle' || event.type === 'closed') this.#playsUntil = 0;
    if (event.type === 'idle') this.#wasSilent = false;
    if (event.type !== 'resumable') this.restart();
  }

  restart(): void {
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    const playing = Math.max(0, this.#playsUntil - performance.now());
    const limit = this.dialogue.explainsSilence ? EXPLAINED_SILENCE_MS : SILENCE_MS;
    this.#timer = setTimeout(() => this.#expire(), playing + limit).unref();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #expire(): void {
    if (this.options.isOurTurn()) return;
    if (this.dialogue.isWaiting) {
      const isAgain = this.#wasSilent;
      this.#wasSilent = true;
      this.options.onSilence(isAgain);
    } else this.dialogue.saveCaptions();
  }
}
