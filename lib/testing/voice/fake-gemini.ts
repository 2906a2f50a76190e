import type { LiveClientMessage, LiveServerMessage } from '@google/genai';
import type { Wire } from '@/lib/voice/gemini-session';
import { type FakeWire, tone, VOICE_KEY } from './fake-provider';

const PATH = '/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent';

/** Gemini Live, typed against Google's SDK. Like the service, it sends its JSON in binary frames. */
export const fakeGemini: FakeWire = {
  refuses: 'set-up',
  isAuthorised: ({ url = '' }) => url.endsWith(`${PATH}?key=${VOICE_KEY}`),
  environment: (url) => ({
    THROUGHLINE_VOICE: 'google',
    GOOGLE_GENERATIVE_AI_API_KEY: VOICE_KEY,
    GOOGLE_GENERATIVE_AI_BASE_URL: `${url}/v1beta`,
  }),

  open(socket, received) {
    const send = (message: Wire<LiveServerMessage>) => socket.send(Buffer.from(JSON.stringify(message)));
    const pending: string[] = [];
    let isSpeaking = false;
    let turns = 0;

    function take({ setup, realtimeInput, clientContent, toolResponse }: LiveClientMessage) {
      if (setup) {
        const declared =
          setup.tools?.flatMap(
            (tool) => ('functionDeclarations' in tool && tool.functionDeclarations) || [],
          ) ?? [];
        received.setup = {
          instructions: JSON.stringify(setup.systemInstruction),
          tools: declared.map(({ name = '' }) => name),
          resumeFrom: setup.sessionResumption?.handle,
        };
        if (declared.some(({ behavior }) => behavior !== 'BLOCKING'))
          received.violations.push('A tool would not block.');
        if (!setup.inputAudioTranscription || !setup.outputAudioTranscription)
          received.violations.push('Transcripts are opt-in.');
        send({ setupComplete: {} });
      }
      if (realtimeInput?.audio) {
        if (realtimeInput.audio.mimeType !== 'audio/pcm;rate=16000')
          received.violations.push('That is not 16 kHz PCM.');
        received.audio.push(Buffer.from(realtimeInput.audio.data ?? '', 'base64'));
      }
      if (clientContent) {
        const text = clientContent.turns?.[0]?.parts?.[0]?.text ?? '';
        const [, result] = /^Result of the interrupted \w+ call: (.*)/s.exec(text) ?? [];
        if (isSpeaking) received.violations.push('Content may interrupt the model.');
        if (clientContent.turnComplete) received.prompts++;
        if (result) received.results.push({ result: JSON.parse(result) });
        else received.injected.push(text);
      }
      for (const { id = '', response } of toolResponse?.functionResponses ?? []) {
        if (!pending.includes(id)) received.violations.push(`There is no call ${id}.`);
        received.results.push({ id, result: Object(response?.output) });
      }
    }
    socket.on('message', (data) => take(JSON.parse(data.toString())));

    function call(id: string, name: string, input: object | string) {
      pending.push(id);
      // Gemini's arguments are always an object, so malformed ones are of the wrong shape.
      send({
        toolCall: {
          functionCalls: [{ id, name, args: typeof input === 'string' ? { answers: input } : { ...input } }],
        },
      });
    }
    function finish() {
      isSpeaking = false;
      send({
        serverContent: { turnComplete: true },
        usageMetadata: { promptTokenCount: 100, responseTokenCount: 20 },
      });
      send({ sessionResumptionUpdate: { resumable: true, newHandle: `handle-${++turns}` } });
    }
    function bargeIn() {
      send({ serverContent: { interrupted: true } });
      finish();
    }

    return {
      // Gemini says nothing of speech but its transcript.
      hear() {},
      transcribe(transcript) {
        for (const text of transcript.split(/(?= )/))
          send({ serverContent: { inputTranscription: { text } } });
        send({ serverContent: { inputTranscription: { finished: true } } });
      },
      call,
      cancel(id, name, input) {
        call(id, name, input);
        pending.pop();
        send({ toolCallCancellation: { ids: [id] } });
        bargeIn();
      },
      speak(text, seconds = 0.1) {
        isSpeaking = true;
        send({
          serverContent: {
            modelTurn: { parts: [{ inlineData: { mimeType: 'audio/pcm;rate=24000', data: tone(seconds) } }] },
          },
        });
        send({ serverContent: { outputTranscription: { text } } });
      },
      bargeIn,
      finish,
      expire: () => send({ goAway: { timeLeft: '50s' } }),
    };
  },
};
