import type { VoiceEvent } from './adapter';

/** Once the model is answering, a transcript that has been still for this long is taken as whole. */
const STILL_MS = 400;
/** After a turn, words that come within this are taken for its late transcript, and later ones for new speech. */
const LATE_MS = 3000;
/** Gemini may ignore what it takes for an aside, and say nothing of it. Words with no answer by now were one. */
const UNANSWERED_MS = 4000;
/** The same, where it has said that it expects more. */
const PAUSE_MS = 12_000;

/**
 * Gemini's transcript is a stream of fragments, with no ids, no sure end and no order against the
 * model's turn. This cuts it into utterances.
 */
export class Utterances {
  #count = 0;
  #open?: { id: string; text: string; hasEnded: boolean; isOverdue?: true };
  /** Whole utterances that the model has not started on. Until it does, they may turn out to be asides. */
  readonly #held: { id: string; text: string }[] = [];
  /** Until when a response is to the late transcript that came last. */
  #answerableUntil = 0;
  #still?: NodeJS.Timeout;
  #unanswered?: NodeJS.Timeout;

  constructor(private readonly emit: (event: VoiceEvent) => void) {}

  /** Something has been said that the model has not started on. */
  get isWaiting(): boolean {
    if (this.#open) return !this.#open.hasEnded;
    return this.#held.length > 0 || performance.now() < this.#answerableUntil;
  }

  preview(text: string): void {
    const open = this.#current();
    this.emit({ type: 'caption', id: open.id, text: open.text + text });
    this.#passOverIn(UNANSWERED_MS);
  }

  add({ text = '', finished }: { text?: string; finished?: boolean }): void {
    if (text) {
      const open = this.#current();
      open.text += text;
      this.emit({ type: 'caption', id: open.id, text: open.text });
      this.#passOverIn(UNANSWERED_MS);
    }
    if (finished) this.#flush();
    else this.#finishWhenStill();
  }

  /** The model has started to answer. If no words have come, they are on their way. */
  end(): void {
    if (this.#open || !this.isWaiting) this.#markEnded();
    this.#answerableUntil = 0;
    this.#release('transcript');
    this.#finishWhenStill();
  }

  /** The model takes the traveler to be in mid-thought. */
  expectMore(): void {
    this.#passOverIn(PAUSE_MS);
  }

  /** The model is not going to answer what has been said, so the next words start afresh. */
  passOver(): void {
    if (this.#open && !this.#open.hasEnded) this.#flush();
    this.#release('passed-over');
  }

  /** The model's turn is over. Without a limit, an utterance that has no words would take the next one's. */
  stopWaitingSoon(): void {
    if (!this.#open?.hasEnded || this.#open.text) return;
    this.#open.isOverdue = true;
    clearTimeout(this.#still);
    this.#still = setTimeout(() => this.#flush(), LATE_MS);
  }

  /** Closes the utterance that was being answered, so that the next words start another. */
  finish(): void {
    if (this.#open?.hasEnded) this.#flush();
  }

  /** The session is over, and the next one may answer. */
  close(): void {
    this.#flush();
    this.#release('transcript');
  }

  #flush(): void {
    clearTimeout(this.#still);
    if (!this.#open) return;
    const { hasEnded, isOverdue, text: words } = this.#open;
    this.#answerableUntil = isOverdue && words ? performance.now() + LATE_MS : 0;
    const { id, text } = this.#markEnded();
    this.#open = undefined;
    if (hasEnded) this.emit({ type: 'transcript', id, text });
    else this.#held.push({ id, text });
  }

  #release(type: 'transcript' | 'passed-over'): void {
    clearTimeout(this.#unanswered);
    for (const utterance of this.#held.splice(0)) this.emit({ type, ...utterance });
  }

  #passOverIn(ms: number): void {
    clearTimeout(this.#unanswered);
    this.#unanswered = setTimeout(() => this.passOver(), ms).unref();
  }

  #current() {
    if (this.#open) return this.#open;
    this.#open = { id: String(++this.#count), text: '', hasEnded: false };
    this.emit({ type: 'utterance-began', id: this.#open.id });
    return this.#open;
  }

  #markEnded() {
    const open = this.#current();
    if (!open.hasEnded) this.emit({ type: 'utterance-ended', id: open.id });
    open.hasEnded = true;
    return open;
  }

  #finishWhenStill(): void {
    clearTimeout(this.#still);
    if (this.#open?.hasEnded && this.#open.text) this.#still = setTimeout(() => this.#flush(), STILL_MS);
  }
}
