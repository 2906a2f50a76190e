import { LLMock } from '@copilotkit/aimock';
import { Behavior, GoogleGenAI, Modality } from '@google/genai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { ofType } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import { agentOptions, startCall, VOICES } from '@/lib/testing/voice/call';
import { VOICE_KEY } from '@/lib/testing/voice/fake-provider';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { RealtimeAgent } from './realtime-agent';

const transcriptsOf = async ({ store, id }) =>
  ofType(await store.log.read(id), 'message-received').map(({ text }) => text);

// aimock takes no audio, so the model is made to open the call, and quotes a typed message.
test.each(Object.keys(VOICES))('%s: set-up and a tool’s round trip work against aimock', async (voice) => {
  const mock = new LLMock({ port: 0 });
  await mock.start();
  onTestFinished(() => mock.stop());
  const answers = [{ field: 'trip.partySize', value: '3', quote: 'a trio' }];
  mock.on({ predicate: ({ messages }) => messages.at(-1).role === 'tool' }, { content: 'Three it is.' });
  mock.on(
    { predicate: () => true },
    { toolCalls: [{ name: 'record', arguments: JSON.stringify({ answers }) }] },
  );

  const trip = await begin(naivasha);
  await trip.say('Think of us as a trio');
  await trip.forms.retract('trip.partySize');
  await trip.say('As I said, a trio');
  const agent = unwrap(
    await RealtimeAgent.start({
      ...agentOptions(trip),
      adapter: VOICES[voice].adapter(mock.url),
      speaksFirst: true,
    }),
  );
  onTestFinished(() => agent.close());

  await vi.waitFor(() => expect(mock.getRequests()).toHaveLength(2));
  const [first, second] = mock.getRequests().map(({ body }) => body);
  expect(JSON.stringify(first.messages)).toContain('<ask_next>');
  expect(second.messages.at(-1).content).toContain('trip.partySize');
  expect((await trip.load()).state.answers['trip.partySize']).toMatchObject({
    value: 3,
    source: { channel: 'voice' },
  });
  expect(trip.faults).toEqual([]);
});

test('google: the set-up is the one that Google’s own client sends', async () => {
  const { provider, model } = await startCall('google', await begin(naivasha));
  const [{ setup }] = model.messages;
  const client = new GoogleGenAI({ apiKey: VOICE_KEY, httpOptions: { baseUrl: provider.url } });
  const session = await client.live.connect({
    model: 'gemini-3.8-live',
    callbacks: { onmessage() {} },
    config: {
      responseModalities: [Modality.AUDIO],
      systemInstruction: setup.systemInstruction.parts[0].text,
      tools: [
        {
          functionDeclarations: setup.tools[0].functionDeclarations.map((tool) => ({
            ...tool,
            behavior: Behavior.BLOCKING,
          })),
        },
      ],
      inputAudioTranscription: {},
      outputAudioTranscription: {},
      sessionResumption: {},
      contextWindowCompression: { slidingWindow: {} },
    },
  });
  session.close();
  expect(provider.sessions[1].messages).toEqual([{ setup }]);
});

test('google: fragments with no end mark make one message an utterance, on either side of the reply', async () => {
  const trip = await begin(naivasha);
  const { model, settle } = await startCall('google', trip);
  const fragment = (text) =>
    model.socket.send(JSON.stringify({ serverContent: { inputTranscription: { text } } }));
  fragment('There are');
  model.speak('Lovely.');
  fragment(' three of us');
  model.finish();
  await vi.waitFor(async () => expect(await transcriptsOf(trip)).toEqual(['There are three of us']));

  fragment('And');
  model.speak('Yes?');
  model.bargeIn();
  fragment('Sorry, four');
  model.speak('Four.');
  model.finish();
  await settle();
  await vi.waitFor(async () => expect((await transcriptsOf(trip)).slice(1)).toEqual(['And', 'Sorry, four']));
});

test('google: a notice to go away waits for the reply to end', async () => {
  const { model, provider, settle } = await startCall('google', await begin(naivasha));
  model.transcribe('Hello');
  model.speak('Hello there.');
  model.expire();
  await settle();
  expect(provider.sessions).toHaveLength(1);
  model.finish();
  await vi.waitFor(() => expect(provider.sessions[1]?.setup.resumeFrom).toBe('handle-1'));
});

test('openai: talking over a reply tells the model how little of it was heard', async () => {
  const { model, settle } = await startCall('openai', await begin(naivasha));
  model.hear();
  model.speak('A long reply.', 60);
  model.finish();
  model.bargeIn();
  await settle();
  const truncations = model.messages.filter(({ type }) => type === 'conversation.item.truncate');
  expect(truncations).toHaveLength(1);
  expect(truncations[0].audio_end_ms).toBeLessThan(30_000);
});

test('openai: a quote may be in the earlier half of a sentence that a pause cut in two', async () => {
  const trip = await begin(naivasha);
  const { model, settle } = await startCall('openai', trip);
  model.hear();
  model.bargeIn();
  model.hear();
  model.call('a', 'record', { answers: [{ field: 'trip.partySize', value: '3', quote: 'three of us' }] });
  await settle();
  model.transcribe('There are three of us');
  model.transcribe('I think that’s all');
  await settle();
  const { answers, flags } = (await trip.load()).state;
  expect([answers['trip.partySize'].source.span, flags]).toEqual([[10, 21], []]);
});

const chatOf = async (trip) =>
  (await conversationView(trip.conversations, await trip.load())).exchanges.map(({ message, reply }) => [
    message?.text,
    reply?.text,
  ]);

async function onGemini() {
  const trip = await begin(naivasha);
  const call = await startCall('google', trip);
  const send = (message) => call.model.socket.send(JSON.stringify(message));
  async function exchange(said, reply) {
    call.model.transcribe(said);
    call.model.speak(reply);
    call.model.finish();
    await call.settle();
  }
  return { ...call, trip, send, exchange };
}

test('google: a reply to a cough doesn’t take the next utterance’s words', async () => {
  const { trip, model, events, exchange } = await onGemini();
  model.speak('Sorry?');
  model.finish();
  await vi.waitFor(
    () => expect(events.filter(({ speaker }) => speaker === 'traveler')).toHaveLength(2),
    10_000,
  );
  await exchange('One', 'First.');
  await exchange('Two', 'Second.');
  expect(await chatOf(trip)).toEqual([
    [undefined, 'Sorry?'],
    ['One', 'First.'],
    ['Two', 'Second.'],
  ]);
});

test('google: words that trail a turn join its reply, and output that carries it on opens no utterance', async () => {
  const { trip, model, send, exchange } = await onGemini();
  await exchange('Hi', 'Hello');
  send({ serverContent: { outputTranscription: { text: ' there.' } } });
  model.transcribe('One');
  model.speak('A moment.');
  send({ serverContent: { turnComplete: true, interactionStatus: 'IN_PROGRESS' } });
  model.speak('Here.');
  model.finish();
  await exchange('Two', 'Second.');
  expect(await chatOf(trip)).toEqual([
    ['Hi', 'Hello\n\nthere.'],
    ['One', 'A moment.'],
    [undefined, 'Here.'],
    ['Two', 'Second.'],
  ]);
});

test('google: a cancellation may come after its turn’s end', async () => {
  const { model, events, send, settle } = await onGemini();
  model.call('a', 'ask_team', { tag: 'person', text: 'Help', quote: 'help' });
  model.bargeIn();
  send({ toolCallCancellation: { ids: ['a'] } });
  await settle();
  expect(events.findLast(({ type }) => type === 'state').state).toBe('listening');
  expect(model.results).toHaveLength(1);
});

test('google: a fragment that is never answered holds up a renewal for a few seconds only', async () => {
  const { model, provider, send } = await onGemini();
  send({ serverContent: { inputTranscription: { text: 'um' } } });
  model.expire();
  await vi.waitFor(() => expect(provider.sessions).toHaveLength(2), 15_000);
});

test('openai: hanging up keeps the words that had been captioned', async () => {
  const trip = await begin(naivasha);
  const { agent, model, settle } = await startCall('openai', trip);
  const send = (event) => model.socket.send(JSON.stringify({ item_id: 'i', ...event }));
  send({ type: 'input_audio_buffer.committed' });
  send({ type: 'conversation.item.input_audio_transcription.delta', delta: 'Three of us' });
  await settle();
  await agent.close();
  expect(await transcriptsOf(trip)).toEqual(['Three of us']);
});

test('openai: an interruption stops a response that was asked for and has not begun', async () => {
  const { agent, model, settle } = await startCall('openai', await begin(naivasha));
  model.socket.prependListener(
    'message',
    (data) => JSON.parse(data).type === 'response.create' && agent.interrupt(),
  );
  model.hear();
  model.call('a', 'history', { field: 'trip.partySize' });
  await settle();
  expect(model.messages.at(-1)).toEqual({ type: 'response.cancel' });
});
