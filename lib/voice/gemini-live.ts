import type { LiveClientMessage, LiveServerContent, LiveServerMessage } from '@google/genai';
import type {
  AdapterOptions,
  SessionSetup,
  ToolCall,
  VoiceAdapter,
  VoiceEvent,
  VoiceSession,
} from './adapter';
import { Utterances } from './gemini-utterances';
import { openSocket, type ProviderSocket } from './socket';

/** One of the SDK's types as it is sent: with strings for its enums, and without its getters. */
export type Wire<Type> = Type extends string
  ? `${Type}`
  : Type extends object
    ? { [Key in keyof Type]?: Wire<Type[Key]> }
    : Type;

const INPUT_RATE = 16_000;

export function geminiLive(options: AdapterOptions): VoiceAdapter {
  const {
    apiKey,
    model = 'gemini-3.8-live',
    baseURL = 'https://generativelanguage.googleapis.com/v1beta',
  } = options;
  const base = baseURL.replace(/\/$/, '');
  const url = new URL(
    `ws/google.ai.generativelanguage.${base.split('/').at(-1)}.GenerativeService.BidiGenerateContent`,
    base,
  );
  url.searchParams.set('key', apiKey);
  return {
    model,
    inputRate: INPUT_RATE,
    connect: (setup, emit) =>
      openSocket<Wire<LiveServerMessage>, Wire<LiveClientMessage>, VoiceSession>(
        {
          url,
          setup: setupMessage(model, setup),
          isAccepted: ({ setupComplete }) => setupComplete !== undefined,
        },
        (socket) => {
          const session = new Session(socket, emit);
          return {
            session,
            onMessage: (message) => session.take(message),
            onClose: (error) => session.drop(error),
          };
        },
      ),
  };
}

function setupMessage(
  model: string,
  { instructions, tools, resumeFrom }: SessionSetup,
): Wire<LiveClientMessage> {
  // Without BLOCKING the model may say "saved" before the commit.
  const functionDeclarations = tools.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
    behavior: 'BLOCKING' as const,
  }));
  return {
    setup: {
      model: `models/${model}`,
      generationConfig: { responseModalities: ['AUDIO'] },
      systemInstruction: { role: 'user', parts: [{ text: instructions }] },
      tools: [{ functionDeclarations }],
      inputAudioTranscription: {},
      outputAudioTranscription: {},
      sessionResumption: { handle: resumeFrom },
      contextWindowCompression: { slidingWindow: {} },
    },
  };
}

class Session implements VoiceSession {
  readonly #utterances: Utterances;
  readonly #pending = new Map<string, ToolCall>();
  #isResponding = false;
  /** The next response is to `inject`, or carries on the last one. */
  #isPrompted = false;
  /** Gemini has no message that stops a response, so the rest of it is dropped here. */
  #isCutOff = false;

  constructor(
    private readonly socket: ProviderSocket<Wire<LiveClientMessage>>,
    private readonly emit: (event: VoiceEvent) => void,
  ) {
    this.#utterances = new Utterances(emit);
  }

  sendAudio(pcm: Uint8Array): void {
    const audio = { data: Buffer.from(pcm).toString('base64'), mimeType: `audio/pcm;rate=${INPUT_RATE}` };
    this.socket.send({ realtimeInput: { audio } });
  }

  inject(text: string, { respond }: { respond: boolean }): void {
    this.#isPrompted ||= respond;
    this.socket.send({
      clientContent: { turns: [{ role: 'user', parts: [{ text }] }], turnComplete: respond },
    });
  }

  answer({ id, name }: ToolCall, result: object): void {
    // A cancelled call takes no response, but the model has to know whether it ran.
    if (!this.#pending.delete(id))
      this.inject(`Result of the interrupted ${name} call: ${JSON.stringify(result)}`, { respond: false });
    else
      this.socket.send({ toolResponse: { functionResponses: [{ id, name, response: { output: result } }] } });
  }

  interrupt(): void {
    this.#isCutOff = this.#isResponding;
    this.emit({ type: 'interrupted' });
  }

  close(): void {
    this.#utterances.flush();
    this.socket.close();
  }

  drop(error: Error): void {
    this.#utterances.flush();
    this.emit({ type: 'closed', error });
  }

  take(message: Wire<LiveServerMessage>): void {
    const { serverContent, toolCall, toolCallCancellation, usageMetadata, sessionResumptionUpdate, goAway } =
      message;
    if (usageMetadata) {
      const { promptTokenCount: inputTokens = 0, responseTokenCount: outputTokens = 0 } = usageMetadata;
      this.emit({ type: 'usage', inputTokens, outputTokens });
    }
    for (const { id = '', name = '', args = {} } of toolCall?.functionCalls?.filter(
      (call) => call !== undefined,
    ) ?? []) {
      const call = { id, name, input: JSON.stringify(args) };
      this.#respond();
      this.#pending.set(id, call);
      this.emit({ type: 'tool-called', call });
    }
    for (const call of this.#pending.values()) {
      // The cancellation itself may come after the turn's end.
      if (!serverContent?.interrupted && !toolCallCancellation?.ids?.includes(call.id)) continue;
      this.#pending.delete(call.id);
      this.emit({ type: 'tool-cancelled', call });
    }
    if (serverContent) this.#takeContent(serverContent);
    const { resumable, newHandle } = sessionResumptionUpdate ?? {};
    if (resumable && newHandle) this.emit({ type: 'resumable', handle: newHandle });
    if (goAway) this.emit({ type: 'expiring' });
  }

  #takeContent(content: Wire<LiveServerContent>): void {
    const { inputTranscription, interimInputTranscription, outputTranscription, modelTurn } = content;
    if (content.interrupted) {
      this.emit({ type: 'interrupted' });
      this.#utterances.finish();
    }
    if (interimInputTranscription?.text) this.#utterances.preview(interimInputTranscription.text);
    if (inputTranscription) this.#utterances.add(inputTranscription);

    const audio = modelTurn?.parts?.flatMap((part) => part?.inlineData?.data ?? []) ?? [];
    // A transcription by itself may trail a turn that is over.
    if (audio.length > 0 || (outputTranscription?.text && this.#utterances.isWaiting)) this.#respond();
    if (!this.#isCutOff) {
      for (const data of audio) this.emit({ type: 'audio', pcm: Buffer.from(data, 'base64') });
      if (outputTranscription?.text) this.emit({ type: 'words', delta: outputTranscription.text });
    }
    if (content.turnComplete && this.#pending.size === 0) {
      this.#isResponding = false;
      this.#isCutOff = false;
      this.#isPrompted = content.interactionStatus === 'IN_PROGRESS';
      this.#utterances.stopWaitingSoon();
      this.emit({ type: 'idle' });
    }
  }

  #respond(): void {
    if (this.#isResponding) return;
    if (!this.#isPrompted || this.#utterances.isWaiting) this.#utterances.end();
    this.#isResponding = true;
    this.#isPrompted = false;
    this.emit({ type: 'responding' });
  }
}
