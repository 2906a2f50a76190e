import { type Call, type CallListener, MICROPHONE } from './call';
import { spokenFormOf } from './spoken-form';

interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
}

declare global {
  interface Window {
    SpeechRecognition?: new () => Recognition;
    webkitSpeechRecognition?: new () => Recognition;
  }
}

const SET_A_KEY =
  'For voice in any browser, this site’s owner can set OPENAI_API_KEY or GOOGLE_GENERATIVE_AI_API_KEY.';
export const NO_RECOGNITION = `This browser has no speech recognition. Chrome, Edge and Safari do. ${SET_A_KEY}`;
const FAULTS: Record<string, string | undefined> = {
  'not-allowed': MICROPHONE.blocked,
  'audio-capture': MICROPHONE.missing,
};

export const recogniser = () => window.SpeechRecognition ?? window.webkitSpeechRecognition;

/**
 * A call made of the browser's own recognition and synthesis, around the text turn. It doesn't listen while
 * it speaks: recognition has no echo cancellation, and would take our words for the traveler's.
 */
export class BrowserCall implements Call {
  #recognition?: Recognition;
  #speech: SpeechSynthesisUtterance[] = [];
  #isAnswering = false;
  #isMuted = false;
  #isOver = false;

  constructor(
    private readonly language: string,
    private readonly send: (text: string) => void,
    private readonly listener: CallListener,
  ) {
    this.#carryOn();
  }

  /** Takes the chat as it changes: the replies that are new, and whether another is being written. */
  follow(replies: string[], isAnswering: boolean): void {
    this.#isAnswering = isAnswering;
    for (const reply of replies) this.#speak(spokenFormOf(reply));
    this.#carryOn();
  }

  mute(isMuted: boolean): void {
    this.#isMuted = isMuted;
    this.#carryOn();
  }

  interrupt(): void {
    this.#speech = [];
    window.speechSynthesis?.cancel();
    this.#carryOn();
  }

  hangUp(message?: string): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.interrupt();
    this.listener.end(message);
  }

  #carryOn(): void {
    const phase = this.#speech.length > 0 ? 'speaking' : this.#isAnswering ? 'thinking' : 'listening';
    this.listener.show({ phase });
    if (phase === 'listening' && !this.#isMuted && !this.#isOver) {
      this.#recognition ??= this.#listen();
    } else if (this.#recognition) {
      Object.assign(this.#recognition, { onresult: null, onerror: null, onend: null }).abort();
      this.#recognition = undefined;
    }
  }

  #listen(): Recognition | undefined {
    const Recogniser = recogniser();
    if (!Recogniser) return undefined;
    const recognition = Object.assign(new Recogniser(), { lang: this.language, interimResults: true });
    recognition.onresult = ({ results }) => {
      const text = Array.from(results, (result) => result[0]?.transcript)
        .join('')
        .trim();
      this.listener.show({ traveler: text, concierge: '' });
      if (!text || !results[results.length - 1]?.isFinal) return;
      this.send(text);
      this.follow([], true);
    };
    recognition.onerror = ({ error }) => {
      if (error === 'no-speech') return;
      this.hangUp(FAULTS[error] ?? `This browser’s speech recognition stopped (${error}). ${SET_A_KEY}`);
    };
    // It also ends by itself, after a silence.
    recognition.onend = () => {
      this.#recognition = undefined;
      this.#carryOn();
    };
    recognition.start();
    return recognition;
  }

  /** A sentence at a time, as Chrome falls silent in a long utterance. */
  #speak(text: string): void {
    this.listener.show({ concierge: text });
    if (!window.speechSynthesis) return;
    for (const { segment } of new Intl.Segmenter(this.language, { granularity: 'sentence' }).segment(text)) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(segment), { lang: this.language });
      const done = () => {
        this.#speech = this.#speech.filter((each) => each !== utterance);
        this.#carryOn();
      };
      this.#speech.push(Object.assign(utterance, { onend: done, onerror: done }));
      speechSynthesis.speak(utterance);
    }
  }
}
