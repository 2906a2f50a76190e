import type { RealtimeClientEvent, RealtimeServerEvent } from 'openai/resources/realtime/realtime';
import { type FakeWire, tone, VOICE_KEY } from './fake-provider';

type Sent<Event = RealtimeServerEvent> = Event extends object ? Omit<Event, 'event_id'> : never;

/** OpenAI Realtime, typed against OpenAI's SDK. */
export const fakeOpenai: FakeWire = {
  refuses: 'handshake',
  isAuthorised: ({ headers, url }) =>
    headers.authorization === `Bearer ${VOICE_KEY}` && url === '/v1/realtime?model=gpt-realtime-2.1',
  environment: (url) => ({
    THROUGHLINE_VOICE: 'openai',
    OPENAI_API_KEY: VOICE_KEY,
    OPENAI_BASE_URL: `${url}/v1`,
  }),

  open(socket, received) {
    let count = 0;
    const send = (event: Sent) => socket.send(JSON.stringify({ event_id: `event_${++count}`, ...event }));
    const untranscribed: string[] = [];
    const calls = new Set<string>();
    let [response, speech, audioMs, hasResult] = ['', '', 0, false];

    function begin() {
      if (!response) {
        response = `resp_${++count}`;
        send({ type: 'response.created', response: { id: response, status: 'in_progress' } });
      }
      return { response_id: response, item_id: `item_${response}`, output_index: 0, content_index: 0 };
    }
    function end(status: 'completed' | 'cancelled') {
      if (response)
        send({
          type: 'response.done',
          response: { id: response, status, usage: { input_tokens: 100, output_tokens: 20 } },
        });
      response = '';
    }
    function startSpeech() {
      speech = `item_${++count}`;
      send({ type: 'input_audio_buffer.speech_started', item_id: speech, audio_start_ms: 0 });
    }
    function sendCall(id: string, name: string, input: object | string, status: 'completed' | 'incomplete') {
      const { content_index: _, ...place } = begin();
      const made = {
        call_id: id,
        name,
        arguments: typeof input === 'string' ? input : JSON.stringify(input),
      };
      calls.add(id);
      send({ type: 'response.function_call_arguments.done', ...place, ...made });
      send({ type: 'response.output_item.done', ...place, item: { type: 'function_call', status, ...made } });
      end(status === 'completed' ? status : 'cancelled');
    }

    function take(event: RealtimeClientEvent) {
      if (event.type === 'session.update' && event.session.type === 'realtime') {
        const { instructions = '', tools = [], audio } = event.session;
        received.setup = { instructions, tools: tools.map((tool) => ('name' in tool && tool.name) || '') };
        if (!audio?.input?.transcription) received.violations.push('Transcripts are opt-in.');
        send({ type: 'session.updated', session: event.session });
      } else if (event.type === 'input_audio_buffer.append') {
        received.audio.push(Buffer.from(event.audio, 'base64'));
      } else if (event.type === 'conversation.item.create') {
        const { item } = event;
        if (item.type === 'message' && item.role === 'system')
          received.injected.push(item.content[0]?.text ?? '');
        if (item.type !== 'function_call_output') return;
        if (!calls.has(item.call_id)) received.violations.push(`There is no call ${item.call_id}.`);
        received.results.push({ id: item.call_id, result: JSON.parse(item.output) });
        hasResult = true;
      } else if (event.type === 'response.create') {
        if (response) received.violations.push('A response is active.');
        if (!hasResult) received.prompts++;
        hasResult = false;
        begin();
      } else if (event.type === 'response.cancel') {
        end('cancelled');
      } else if (event.type === 'conversation.item.truncate' && event.audio_end_ms > audioMs) {
        received.violations.push('The audio is shorter than that.');
      }
    }
    socket.on('message', (data) => take(JSON.parse(data.toString())));
    send({ type: 'session.created', session: { type: 'realtime' } });

    return {
      hear() {
        if (!speech) startSpeech();
        send({ type: 'input_audio_buffer.speech_stopped', item_id: speech, audio_end_ms: 1000 });
        send({ type: 'input_audio_buffer.committed', item_id: speech });
        untranscribed.push(speech);
        speech = '';
        hasResult = false;
        begin();
      },
      transcribe(transcript) {
        const place = { item_id: untranscribed.shift() ?? '', content_index: 0 };
        for (const delta of transcript.split(/(?= )/))
          send({ type: 'conversation.item.input_audio_transcription.delta', ...place, delta });
        send({
          type: 'conversation.item.input_audio_transcription.completed',
          ...place,
          transcript,
          usage: { type: 'duration', seconds: 1 },
        });
      },
      call: (id, name, input) => sendCall(id, name, input, 'completed'),
      cancel(id, name, input) {
        begin();
        startSpeech();
        sendCall(id, name, input, 'incomplete');
      },
      speak(words, seconds = 0.1) {
        audioMs = seconds * 1000;
        send({ type: 'response.output_audio.delta', ...begin(), delta: tone(seconds) });
        send({ type: 'response.output_audio_transcript.delta', ...begin(), delta: words });
      },
      bargeIn() {
        startSpeech();
        end('cancelled');
      },
      finish: () => end('completed'),
      expire() {
        send({
          type: 'error',
          error: { type: 'invalid_request_error', code: 'session_expired', message: 'The session is over.' },
        });
        socket.close();
      },
    };
  },
};
