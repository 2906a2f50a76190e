import type {
  ConversationItem,
  RealtimeClientEvent,
  RealtimeResponse,
  RealtimeServerEvent,
} from 'openai/resources/realtime/realtime';
import {
  type AdapterOptions,
  OUTPUT_RATE,
  type SessionSetup,
  type ToolCall,
  type VoiceAdapter,
  VoiceError,
  type VoiceEvent,
  type VoiceSession,
} from './adapter';
import { KEY_REFUSED, openSocket, type ProviderSocket } from './socket';

const format = { type: 'audio/pcm', rate: OUTPUT_RATE } as const;
const BYTES_A_MS = (OUTPUT_RATE * 2) / 1000;
/** Races with the server's own turn-taking, and a limit that the socket's closing reports too. */
const HARMLESS = [
  'conversation_already_has_active_response',
  'response_cancel_not_active',
  'session_expired',
];

export function openaiRealtime(options: AdapterOptions): VoiceAdapter {
  const { apiKey, model = 'gpt-realtime-2.1', baseURL = 'https://api.openai.com/v1' } = options;
  const url = new URL(`${baseURL.replace(/\/$/, '')}/realtime`);
  url.searchParams.set('model', model);
  return {
    model,
    inputRate: format.rate,
    connect: (setup, emit) =>
      openSocket<RealtimeServerEvent, RealtimeClientEvent, VoiceSession>(
        { url, headers: { authorization: `Bearer ${apiKey}` }, setup: sessionUpdate(setup), isAccepted },
        (socket) => {
          const session = new Session(socket, emit);
          return {
            session,
            onMessage: (event) => session.take(event),
            onClose: (error) => emit({ type: 'closed', error }),
          };
        },
      ),
  };
}

function sessionUpdate({ instructions, tools }: SessionSetup): RealtimeClientEvent {
  return {
    type: 'session.update',
    session: {
      type: 'realtime',
      instructions,
      tools: tools.map((tool) => ({ type: 'function', ...tool })),
      audio: {
        // gpt-live-transcribe would switch turn detection off.
        input: {
          format,
          transcription: { model: 'gpt-transcribe' },
          turn_detection: { type: 'semantic_vad' },
        },
        output: { format },
      },
    },
  };
}

function isAccepted(event: RealtimeServerEvent): boolean {
  if (event.type !== 'error') return event.type === 'session.updated';
  const { code, message } = event.error;
  throw new VoiceError(code === 'invalid_api_key' ? KEY_REFUSED : 'turned the call down', message);
}

class Session implements VoiceSession {
  /** One response may be active at a time. */
  #isResponding = false;
  /** A response has been asked for, and has not begun. It is `unwanted` once interrupted. */
  #requested?: 'wanted' | 'unwanted';
  #isCutOff = false;
  /** The calls whose results the model is waiting for, and whether it has some to carry on from. */
  readonly #pending = new Set<string>();
  #hasResults = false;
  readonly #captions = new Map<string, string>();
  /** Audio comes faster than it plays, so this reckons what has been heard of the latest item. */
  #playing?: { itemId: string; startsAt: number; ms: number };

  constructor(
    private readonly socket: ProviderSocket<RealtimeClientEvent>,
    private readonly emit: (event: VoiceEvent) => void,
  ) {}

  sendAudio(pcm: Uint8Array): void {
    this.socket.send({ type: 'input_audio_buffer.append', audio: Buffer.from(pcm).toString('base64') });
  }

  inject(text: string, { respond }: { respond: boolean }): void {
    this.#add({ type: 'message', role: 'system', content: [{ type: 'input_text', text }] });
    if (respond) this.#request();
  }

  answer({ id }: ToolCall, result: object): void {
    this.#add({ type: 'function_call_output', call_id: id, output: JSON.stringify(result) });
    if (!this.#pending.delete(id)) return;
    this.#hasResults = true;
    this.#carryOn();
  }

  interrupt(): void {
    if (this.#isResponding) this.socket.send({ type: 'response.cancel' });
    this.#cutOff();
  }

  close(): void {
    this.socket.close();
  }

  take(event: RealtimeServerEvent): void {
    const { emit } = this;
    switch (event.type) {
      case 'input_audio_buffer.speech_started':
        this.#cutOff();
        emit({ type: 'utterance-began', id: event.item_id });
        break;
      case 'input_audio_buffer.committed':
        emit({ type: 'utterance-ended', id: event.item_id });
        break;
      case 'conversation.item.input_audio_transcription.delta': {
        const text = (this.#captions.get(event.item_id) ?? '') + (event.delta ?? '');
        this.#captions.set(event.item_id, text);
        emit({ type: 'caption', id: event.item_id, text });
        break;
      }
      case 'conversation.item.input_audio_transcription.completed':
      case 'conversation.item.input_audio_transcription.failed':
        this.#captions.delete(event.item_id);
        emit({
          type: 'transcript',
          id: event.item_id,
          text: 'transcript' in event ? event.transcript : '',
        });
        break;
      case 'response.created':
        this.#isResponding = true;
        this.#isCutOff = this.#requested === 'unwanted';
        this.#requested = undefined;
        if (this.#isCutOff) this.socket.send({ type: 'response.cancel' });
        emit({ type: 'responding' });
        break;
      case 'response.output_audio.delta':
        this.#play(event.item_id, Buffer.from(event.delta, 'base64'));
        break;
      case 'response.output_audio_transcript.delta':
      case 'response.output_text.delta':
        if (!this.#isCutOff) emit({ type: 'words', delta: event.delta });
        break;
      // `function_call_arguments.done` would fire for a cancelled call too.
      case 'response.output_item.done':
        this.#takeItem(event.item);
        break;
      case 'response.done':
        this.#finish(event.response);
        break;
      case 'error':
        this.#requested = undefined;
        if (!HARMLESS.includes(event.error.code ?? ''))
          emit({ type: 'failed', error: new Error(event.error.message) });
    }
  }

  #request(): void {
    this.#requested = 'wanted';
    this.socket.send({ type: 'response.create' });
  }

  #add(item: ConversationItem): void {
    this.socket.send({ type: 'conversation.item.create', item });
  }

  #play(itemId: string, pcm: Uint8Array): void {
    if (this.#isCutOff) return;
    const { startsAt = 0, ms = 0 } = this.#playing ?? {};
    if (this.#playing?.itemId !== itemId)
      this.#playing = { itemId, startsAt: Math.max(performance.now(), startsAt + ms), ms: 0 };
    this.#playing.ms += pcm.length / BYTES_A_MS;
    this.emit({ type: 'audio', pcm });
  }

  #takeItem(item: ConversationItem): void {
    if (item.type !== 'function_call') return;
    const call = { id: item.call_id ?? '', name: item.name, input: item.arguments };
    const isWhole = item.status === 'completed';
    if (isWhole && !this.#isCutOff) this.#pending.add(call.id);
    this.emit({ type: isWhole ? 'tool-called' : 'tool-cancelled', call });
  }

  #finish({ status, status_details: details, usage }: RealtimeResponse): void {
    this.#isResponding = false;
    this.emit({
      type: 'usage',
      inputTokens: usage?.input_tokens ?? 0,
      outputTokens: usage?.output_tokens ?? 0,
    });
    if (status === 'failed') this.emit({ type: 'failed', error: new Error(details?.error?.code ?? status) });
    this.#carryOn();
  }

  #carryOn(): void {
    if (this.#isResponding || this.#pending.size > 0) return;
    if (this.#hasResults) this.#request();
    else this.emit({ type: 'idle' });
    this.#hasResults = false;
  }

  /** The model is told how much was heard. Results still reach it, but its next response is to the traveler. */
  #cutOff(): void {
    const playing = this.#playing;
    const heard = playing ? Math.max(0, Math.floor(performance.now() - playing.startsAt)) : 0;
    if (playing && heard < playing.ms)
      this.socket.send({
        type: 'conversation.item.truncate',
        item_id: playing.itemId,
        content_index: 0,
        audio_end_ms: heard,
      });
    const wasWaiting = this.#pending.size > 0;
    this.#playing = undefined;
    this.#requested &&= 'unwanted';
    this.#isCutOff = true;
    this.#pending.clear();
    this.#hasResults = false;
    this.emit({ type: 'interrupted' });
    if (wasWaiting) this.#carryOn();
  }
}
