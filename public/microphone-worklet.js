// Runs on the audio thread. Turns the microphone's samples into frames of PCM16 at the provider's rate.
// Firefox can't feed a microphone to a context of another rate, so the resampling is done here.
const FRAME_SECONDS = 0.06;

registerProcessor(
  'microphone',
  class extends AudioWorkletProcessor {
    #step;
    #frame;
    #length = 0;
    #sum = 0;
    #count = 0;
    #position = 0;

    constructor({ processorOptions: { rate } }) {
      super();
      this.#step = rate / sampleRate;
      this.#frame = new Int16Array(rate * FRAME_SECONDS);
    }

    process([[samples = []]]) {
      for (const sample of samples) {
        this.#sum += sample;
        this.#count++;
        this.#position += this.#step;
        if (this.#position < 1) continue;
        // The mean of the samples that one stands for is a crude low-pass filter.
        const mean = Math.max(-1, Math.min(1, this.#sum / this.#count));
        for (; this.#position >= 1; this.#position--) this.#add(mean * 0x7fff);
        this.#sum = 0;
        this.#count = 0;
      }
      return true;
    }

    #add(value) {
      this.#frame[this.#length++] = value;
      if (this.#length < this.#frame.length) return;
      this.port.postMessage(this.#frame);
      this.#length = 0;
    }
  },
);
