import { openSocket } from '@/components/ui/pass';
import { type CallMessage, callPathOf, INTERRUPT, type VoiceOffer } from '@/lib/server/voice/protocol';
import { type Microphone, openMicrophone, Speaker } from './audio';
import { type Call, type CallListener, MICROPHONE, type Phase } from './call';

const RETRY_MS = [500, 2000, 5000];

/** A call with a speech-to-speech model, through our server. */
export class HostedCall implements Call {
  readonly #speaker: Speaker;
  #microphone?: Microphone;
  #socket?: WebSocket;
  #phase: Phase = 'connecting';
  #retries = 0;
  #isMuted = false;
  #isOver = false;

  constructor(
    private readonly conversationId: string,
    { inputRate, outputRate }: VoiceOffer & { kind: 'hosted' },
    private readonly listener: CallListener,
  ) {
    // Made during the click, as Safari lets no other context play.
    this.#speaker = new Speaker(outputRate, () => this.#setPhase(this.#phase));
    openMicrophone(inputRate, {
      onFrame: (pcm) => this.#send(pcm),
      onLost: () => this.#end(MICROPHONE.missing),
    }).then(
      (microphone) => {
        if (this.#isOver) return microphone.close();
        this.#microphone = microphone;
        microphone.mute(this.#isMuted);
        this.#connect();
      },
      (error: Error) => this.#end(error.message),
    );
  }

  mute(isMuted: boolean): void {
    this.#isMuted = isMuted;
    this.#microphone?.mute(isMuted);
  }

  interrupt(): void {
    this.#speaker.flush();
    this.#send(INTERRUPT);
  }

  hangUp(): void {
    this.#end();
  }

  #connect(): void {
    if (this.#isOver) return;
    const socket = openSocket(callPathOf(this.conversationId));
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) =>
      typeof data === 'string' ? this.#take(JSON.parse(data)) : this.#speaker.play(data);
    socket.onclose = () => {
      if (this.#isOver) return;
      const wait = RETRY_MS[this.#retries++];
      if (wait === undefined) return this.#end('The call’s connection was lost. What you see here is saved.');
      this.#setPhase('reconnecting');
      setTimeout(() => this.#connect(), wait);
    };
    this.#socket = socket;
  }

  #take(message: CallMessage): void {
    const { show } = this.listener;
    if (message.type === 'state') {
      this.#retries = 0;
      this.#setPhase(message.state);
    }
    if (message.type === 'caption') {
      const isNewUtterance = message.text === '';
      show({ ...(isNewUtterance && { concierge: '', problem: undefined }), [message.speaker]: message.text });
    }
    if (message.type === 'interrupted') this.#speaker.flush();
    if (message.type === 'problem') show({ problem: message.message });
    if (message.type === 'ended') this.#end(message.message);
  }

  #send(data: Parameters<WebSocket['send']>[0]): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  #setPhase(phase: Phase): void {
    this.#phase = phase;
    this.listener.show({ phase: this.#speaker.isPlaying ? 'speaking' : phase });
  }

  #end(message?: string): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#socket?.close();
    this.#microphone?.close();
    this.#speaker.close();
    this.listener.end(message);
  }
}
