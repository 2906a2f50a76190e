import { MICROPHONE } from './call';

export interface Microphone {
  mute(isMuted: boolean): void;
  close(): void;
}

const faultOf = ({ name }: DOMException) =>
  name === 'NotAllowedError' ? MICROPHONE.blocked : MICROPHONE.missing;

/** Asks for the microphone and lets it go again. Says what stands in the way, if anything. */
export function checkMicrophone(): Promise<string | undefined> {
  return navigator.mediaDevices.getUserMedia({ audio: true }).then((stream) => {
    for (const track of stream.getTracks()) track.stop();
    return undefined;
  }, faultOf);
}

/** Rejects with a message for the traveler. */
export async function openMicrophone(
  rate: number,
  { onFrame, onLost }: { onFrame(pcm: Int16Array<ArrayBuffer>): void; onLost(): void },
): Promise<Microphone> {
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true } })
    .catch((error) => {
      throw new Error(faultOf(error));
    });
  const tracks = stream.getTracks();
  const context = new AudioContext();
  function close() {
    for (const track of tracks) track.stop();
    void context.close();
  }
  await context.audioWorklet.addModule('/microphone-worklet.js').catch(() => {
    close();
    throw new Error('The call could not be set up. Check your connection, and try again.');
  });
  const worklet = new AudioWorkletNode(context, 'microphone', {
    numberOfOutputs: 0,
    processorOptions: { rate },
  });
  worklet.port.onmessage = ({ data }) => onFrame(data);
  context.createMediaStreamSource(stream).connect(worklet);
  for (const track of tracks) track.onended = onLost;
  return {
    // A muted track gives silence, which a provider needs in order to notice that speech has ended.
    mute(isMuted) {
      for (const track of tracks) track.enabled = !isMuted;
    },
    close,
  };
}

/** Plays pieces of PCM16 back to back. */
export class Speaker {
  readonly #context: AudioContext;
  readonly #queued = new Set<AudioBufferSourceNode>();
  #endsAt = 0;

  constructor(
    rate: number,
    private readonly onChange: () => void,
  ) {
    this.#context = new AudioContext({ sampleRate: rate });
  }

  get isPlaying(): boolean {
    return this.#queued.size > 0;
  }

  play(pcm: ArrayBuffer): void {
    const context = this.#context;
    const samples = Float32Array.from(
      new Int16Array(pcm, 0, pcm.byteLength >> 1),
      (sample) => sample / 0x8000,
    );
    if (samples.length === 0) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: context.sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.onended = () => this.#queued.delete(source) && !this.isPlaying && this.onChange();
    const startsAt = Math.max(this.#endsAt, context.currentTime);
    source.start(startsAt);
    this.#endsAt = startsAt + buffer.duration;
    this.#queued.add(source);
    if (this.#queued.size === 1) this.onChange();
  }

  flush(): void {
    for (const source of this.#queued) source.stop();
    this.#queued.clear();
    this.#endsAt = 0;
    this.onChange();
  }

  close(): void {
    this.#queued.clear();
    void this.#context.close();
  }
}
