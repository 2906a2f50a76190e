import type { VoiceEvent } from './adapter';
import { answerTo, type SpokenAnswer } from './answer';
import type { CallEvent } from './call-events';
import type { CallLog, Utterance } from './call-log';

const PASSED_OVER = 'That got no answer. If it was meant for us, please say it again.';

interface Listeners {
  emit(event: CallEvent): void;
  onUtterance(utterance: Utterance): void;
  onAnswered(answer: SpokenAnswer): void;
}

/** Follows who is speaking in a call, and pairs each answer with its utterance. */
export class Dialogue {
  /** The model is responding, or waiting for a tool. */
  isBusy = false;
  readonly #utterances = new Map<string, Utterance>();
  #isHearing = false;
  /** The latest utterance to end, until the model starts on it. */
  #unanswered?: Utterance;
  #answer?: SpokenAnswer;
  #lastAnswered?: Utterance;
  /** The words so far of utterances that have no transcript yet. */
  readonly #captions = new Map<Utterance, string>();

  constructor(
    private readonly log: CallLog,
    private readonly listeners: Listeners,
  ) {}

  get isQuiet(): boolean {
    return !this.isBusy && !this.#isHearing && !this.#unanswered && this.#captions.size === 0;
  }

  /** The provider owes an answer, or the rest of one. */
  get isWaiting(): boolean {
    return this.isBusy || this.#unanswered !== undefined;
  }

  /** While the traveler speaks, or the rest of a reply is being dropped, a sound provider is silent too. */
  get explainsSilence(): boolean {
    return this.#isHearing || this.#answer?.wasInterrupted === true;
  }

  /** The one under way. A model that speaks unprompted answers an utterance that has no words. */
  get answer(): SpokenAnswer {
    this.#answer ??= answerTo(this.#unanswered ?? this.#begin());
    if (this.#answer.utterance === this.#unanswered) this.#unanswered = undefined;
    return this.#answer;
  }

  take(event: VoiceEvent): void {
    const { emit } = this.listeners;
    switch (event.type) {
      case 'utterance-began':
        this.#isHearing = true;
        this.#utteranceOf(event.id);
        emit({ type: 'caption', speaker: 'traveler', text: '' });
        break;
      case 'utterance-ended':
        this.#isHearing = false;
        this.#unanswered = this.#utteranceOf(event.id);
        this.#captions.set(this.#unanswered, this.#captions.get(this.#unanswered) ?? '');
        this.log.awaitTranscript(this.#unanswered);
        emit({ type: 'state', state: 'thinking' });
        break;
      case 'transcript':
        this.#captions.delete(this.#utteranceOf(event.id));
        void this.log.hear(this.#utteranceOf(event.id), event.text);
        emit({ type: 'caption', speaker: 'traveler', text: event.text });
        break;
      case 'passed-over':
        this.#passOver(this.#utteranceOf(event.id), event.text);
        break;
      case 'caption':
        this.#captions.set(this.#utteranceOf(event.id), event.text);
        emit({ type: 'caption', speaker: 'traveler', text: event.text });
        break;
      case 'responding':
        if (this.#unanswered) this.#finish();
        this.isBusy = true;
        this.answer.text &&= `${this.answer.text} `;
        emit({ type: 'state', state: 'thinking' });
        break;
      case 'words':
        if (!this.isBusy && this.#lastAnswered) {
          this.log.reply(this.#lastAnswered, event.delta.trim());
          break;
        }
        this.answer.text += event.delta;
        emit({ type: 'caption', speaker: 'concierge', text: this.answer.text });
        break;
      case 'audio':
        emit(event);
        break;
      case 'interrupted':
        if (this.#answer) this.#answer.wasInterrupted = true;
        emit(event);
        break;
      case 'usage':
        if (!this.#answer) break;
        this.#answer.usage.inputTokens += event.inputTokens;
        this.#answer.usage.outputTokens += event.outputTokens;
        break;
      case 'idle':
        this.#finish();
        emit({ type: 'state', state: 'listening' });
        break;
    }
  }

  /** For when a session is gone. Saves what was said, and says whether the traveler is still owed an answer. */
  cutOff(): boolean {
    if (this.#answer) {
      this.#answer.wasInterrupted = true;
      this.#unanswered ??= this.#answer.utterance;
    }
    this.#finish();
    this.#isHearing = false;
    this.#utterances.clear();
    this.saveCaptions();
    return this.#unanswered !== undefined;
  }

  /** For when their transcripts are not coming. */
  saveCaptions(): void {
    for (const [utterance, caption] of this.#captions) void this.log.hear(utterance, caption);
    this.#captions.clear();
  }

  #passOver(utterance: Utterance, text: string): void {
    this.#captions.delete(utterance);
    if (this.#unanswered === utterance) this.#unanswered = undefined;
    void this.log.hear(utterance, text, { isAside: true });
    if (this.isWaiting) return;
    this.listeners.emit({ type: 'problem', message: PASSED_OVER });
    this.listeners.emit({ type: 'state', state: 'listening' });
  }

  #begin(): Utterance {
    const utterance = this.log.begin();
    this.listeners.onUtterance(utterance);
    return utterance;
  }

  #utteranceOf(id: string): Utterance {
    const utterance = this.#utterances.get(id) ?? this.#begin();
    this.#utterances.set(id, utterance);
    return utterance;
  }

  #finish(): void {
    const answer = this.#answer;
    this.#answer = undefined;
    this.isBusy = false;
    if (!answer) return;
    this.#lastAnswered = answer.utterance;
    const words = answer.text.trim();
    if (words) this.log.reply(answer.utterance, answer.wasInterrupted ? `${words} …` : words);
    this.listeners.onAnswered(answer);
  }
}
