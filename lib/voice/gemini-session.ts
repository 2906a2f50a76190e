import type { LiveClientMessage, LiveServerContent, LiveServerMessage } from '@google/genai';
import type { ToolCall, VoiceEvent, VoiceSession } from './adapter';
import { Utterances } from './gemini-utterances';
import type { ProviderSocket } from './socket';

/** One of the SDK's types as it is sent: with strings for its enums, and without its getters. */
export type Wire<Type> = Type extends string
  ? `${Type}`
  : Type extends object
    ? { [Key in keyof Type]?: Wire<Type[Key]> }
    : Type;

export const INPUT_RATE = 16_000;

export class GeminiSession implements VoiceSession {
  readonly #utterances: Utterances;
  readonly #pending = new Map<string, ToolCall>();
  #isResponding = false;
  /** The next response is to `inject`, or carries on the last one. */
  #isPrompted = false;
  /** Gemini has no message that stops a response, so the rest of it is dropped here. */
  #isCutOff = false;
  #wasInterrupted = false;
  /** A cancelled call takes no response, but the model has to know whether it ran. Told in mid-speech, it may stop. */
  readonly #untold: string[] = [];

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
    if (this.#pending.delete(id)) {
      // Told after this result, an older one would pass for the present state.
      const earlier = this.#untold.splice(0);
      const output = earlier.length > 0 ? { earlier, ...result } : result;
      this.socket.send({ toolResponse: { functionResponses: [{ id, name, response: { output } }] } });
    } else {
      this.#untold.push(`Result of the interrupted ${name} call: ${JSON.stringify(result)}`);
      if (!this.#isResponding) this.#tell();
    }
  }

  interrupt(): void {
    this.#isCutOff = this.#isResponding;
    this.emit({ type: 'interrupted' });
  }

  close(): void {
    this.#utterances.close();
    this.socket.close();
  }

  drop(error: Error): void {
    this.#utterances.close();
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
      this.#wasInterrupted = true;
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
    if (content.waitingForInput) this.#utterances.expectMore();
    if (content.turnComplete && this.#pending.size === 0) this.#finishTurn(content);
  }

  #finishTurn({ interactionStatus, turnCompleteReason, waitingForInput }: Wire<LiveServerContent>): void {
    const goesOn = interactionStatus === 'IN_PROGRESS';
    if (goesOn || waitingForInput || turnCompleteReason === 'NEED_MORE_INPUT') this.#utterances.expectMore();
    else if (!this.#isResponding && !this.#isPrompted && !this.#wasInterrupted) this.#utterances.passOver();
    this.#isResponding = false;
    this.#isCutOff = false;
    this.#wasInterrupted = false;
    this.#isPrompted = goesOn;
    this.#utterances.stopWaitingSoon();
    this.#tell();
    this.emit({ type: 'idle' });
  }

  #tell(): void {
    for (const text of this.#untold.splice(0)) this.inject(text, { respond: false });
  }

  #respond(): void {
    if (this.#isResponding) return;
    if (!this.#isPrompted || this.#utterances.isWaiting) this.#utterances.end();
    this.#isResponding = true;
    this.#isPrompted = false;
    this.emit({ type: 'responding' });
  }
}
