import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { nextQuestion } from '@/lib/core/turns/questions';
import { begin } from '@/lib/testing/begin';
import { startCall, VOICES } from '@/lib/testing/voice/call';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';

const party = (value, quote) => ({ answers: [{ field: 'trip.partySize', value, quote }] });

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'], shouldAdvanceTime: true });
});
afterEach(() => vi.useRealTimers());

async function calling(voice) {
  const trip = await begin(naivasha);
  const call = await startCall(voice, trip);
  return {
    ...call,
    trip,
    send: (message) => call.model.socket.send(JSON.stringify(message)),
    state: () => call.events.findLast(({ type }) => type === 'state').state,
    async chat() {
      const { exchanges } = await conversationView(trip.conversations, await trip.load());
      return exchanges.map(({ message, reply }) => [message?.text, reply?.text]);
    },
    async wait(seconds) {
      await call.settle();
      await vi.advanceTimersByTimeAsync(seconds * 1000);
      await call.settle();
    },
  };
}

describe.each(Object.keys(VOICES))('%s', (voice) => {
  async function silentInMidReply() {
    const call = await calling(voice);
    call.model.hear();
    call.model.transcribe('There are three of us');
    call.model.speak('Three, and');
    await call.wait(16);
    expect(call.provider.sessions).toHaveLength(2);
    return { ...call, next: call.provider.sessions[1] };
  }

  test('a session that goes silent is replaced, with both sides’ words saved, and the next one answers', async () => {
    const { chat, next, wait, events, provider } = await silentInMidReply();
    expect(await chat()).toEqual([['There are three of us', 'Three, and …']]);
    expect(next.prompts).toBe(1);
    next.speak('Three of you.');
    next.finish();
    await wait(120);
    expect(events.at(-1)).toEqual({ type: 'state', state: 'listening' });
    expect(provider.sessions).toHaveLength(2);
  });

  test('a provider that stays silent ends the call, and says so', async () => {
    const { wait, events } = await silentInMidReply();
    await wait(16);
    expect(events.at(-1)).toEqual({ type: 'ended', message: expect.stringContaining('stopped answering') });
  });

  test('silence after a tool’s result is noticed too', async () => {
    const { model, provider, wait } = await calling(voice);
    model.hear();
    model.transcribe('There are three of us');
    model.call('a', 'record', party('3', 'three of us'));
    await wait(16);
    expect(provider.sessions[1]?.prompts).toBe(1);
  });

  test('a long reply that is still playing is no silence, and nor is a traveler who says nothing', async () => {
    const { model, provider, wait } = await calling(voice);
    model.hear();
    model.transcribe('Tell me all');
    model.speak('At length.', 30);
    await wait(35);
    model.finish();
    await wait(120);
    expect(provider.sessions).toHaveLength(1);
  });
});

test.each([
  ['no answer', () => {}],
  ['an answer', (model) => [model.speak('Noted.'), model.finish()]],
])('openai: words that get no transcript and %s are saved as captioned', async (_, respond) => {
  const { model, send, wait, chat } = await calling('openai');
  send({ type: 'input_audio_buffer.committed', item_id: 'i' });
  send({ type: 'conversation.item.input_audio_transcription.delta', item_id: 'i', delta: 'Three of us' });
  respond(model);
  await wait(16);
  expect((await chat()).map(([said]) => said)).toEqual(['Three of us']);
});

describe('google', () => {
  const ASIDE = 'Tell Mum there are five of us';

  test.each([
    ['says nothing', {}, undefined],
    ['marks its end, and says nothing', { finished: true }, undefined],
    ['ends its turn', {}, { turnComplete: true }],
    ['marks its end, and ends its turn', { finished: true }, { turnComplete: true }],
  ])('an aside is kept apart and can’t be quoted, where the model %s', async (_, mark, ending) => {
    const { trip, model, provider, events, send, wait, state, chat } = await calling('google');
    send({ serverContent: { inputTranscription: { text: ASIDE, ...mark } } });
    if (ending) send({ serverContent: ending });
    await wait(ending ? 0 : 5);
    expect(state()).toBe('listening');
    expect(events).toContainEqual({ type: 'problem', message: expect.stringContaining('no answer') });

    model.transcribe('We arrive on Friday');
    model.call('a', 'record', party('5', 'five of us'));
    await wait(0);
    model.speak('Friday.');
    model.finish();
    await wait(30);
    expect(model.results[0].result.refused).toMatchObject([{ code: 'no-quote' }]);
    expect((await trip.load()).state.answers['trip.partySize']).toBeUndefined();
    expect(await chat()).toEqual([
      [ASIDE, undefined],
      ['We arrive on Friday', 'Friday.'],
    ]);
    expect(provider.sessions).toHaveLength(1);
  });

  test('an aside leaves open the question that was put', async () => {
    const { trip, model, wait } = await calling('google');
    model.transcribe('There are three of us');
    model.call('a', 'record', party('4', 'three of us'));
    await wait(0);
    model.speak('How many was that?');
    model.finish();
    model.transcribe(ASIDE);
    await wait(5);
    expect(nextQuestion(naivasha, (await trip.load()).state).either).toHaveLength(2);
  });

  test('a pause in which the model waits for more makes no aside', async () => {
    const { trip, model, send, wait } = await calling('google');
    model.transcribe('There are three of us');
    send({ serverContent: { turnComplete: true, waitingForInput: true } });
    await wait(8);
    model.transcribe('I should say');
    model.call('a', 'record', party('3', 'three of us'));
    await wait(0);
    expect((await trip.load()).state.answers['trip.partySize'].source.span).toEqual([10, 21]);
  });

  /** Storage is slow, so the model has begun on the next words by the time the call is over. */
  async function speakingOverCancelled() {
    const call = await calling('google');
    const { trip, model } = call;
    const { promise, resolve } = deferred();
    const { load } = trip.conversations;
    vi.spyOn(trip.conversations, 'load').mockImplementationOnce(async (id) => {
      await promise;
      return load.call(trip.conversations, id);
    });
    model.transcribe('There are three of us');
    model.call('a', 'record', party('3', 'three of us'));
    await vi.waitFor(() => expect(trip.conversations.load).toHaveBeenCalled());
    model.bargeIn();
    model.transcribe('Sorry, four of us');
    model.speak('Four,');
    await model.sync();
    resolve();
    await call.settle();
    expect(model.results).toEqual([]);
    return call;
  }

  test('a cancelled call’s result waits until the model has finished speaking', async () => {
    const { model, settle } = await speakingOverCancelled();
    model.finish();
    await settle();
    expect(model.results).toHaveLength(1);
    expect(JSON.stringify(model.results)).toContain('cancelled');
  });

  test('a cancelled call’s result never comes after a newer one', async () => {
    const { model, settle } = await speakingOverCancelled();
    model.call('b', 'record', party('4', 'four of us'));
    await settle();
    model.finish();
    await settle();
    expect(model.results).toMatchObject([
      { id: 'b', result: { earlier: [expect.stringContaining('cancelled')] } },
    ]);
  });
});

function deferred() {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
