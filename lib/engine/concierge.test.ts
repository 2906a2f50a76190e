import { APICallError } from 'ai';
import { expect, test, vi } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

const threeOfUs = { input: { answers: [{ field: 'trip.partySize', value: '3', quote: 'three of us' }] } };
const countOf = async ({ store, id }, type) => (await store.log.read(id, { types: [type] })).length;
const later = (clock, seconds) => {
  clock.now = new Date(Date.parse(clock.now) + seconds * 1000).toISOString();
};

/** Sends a message whose reply stops after its first words. */
async function stalled(moves, text = 'three of us') {
  const hosted = scriptedModel(moves);
  const trip = await begin(naivasha, { hosted });
  await trip.concierge.send(trip.scope, { id: 'm1', text });
  await vi.waitFor(() => expect(trip.concierge.live.textOf(trip.id, 'm1')).not.toBe(''));
  return { ...trip, hosted };
}

test('a repeated message id changes nothing and gets the same reply', async () => {
  const trip = await begin(naivasha);
  const [first, twin] = await Promise.all([trip.say('three of us', 'm1'), trip.say('three of us', 'm1')]);
  expect(twin).toEqual(first);
  expect(await trip.say('five of us', 'm1')).toEqual(first);
  expect(await countOf(trip, 'reply-sent')).toBe(1);
});

test('messages sent together are answered in order, once each', async () => {
  const trip = await begin(naivasha);
  const counts = [2, 3, 4, 5, 6];
  await Promise.all(counts.map((count) => trip.say(`${count} of us`, `m${count}`)));
  const events = await trip.store.log.read(trip.id);
  const idsOf = (type) => events.filter((event) => event.type === type).map(({ messageId }) => messageId);
  expect(idsOf('turn-ended')).toEqual(idsOf('message-received'));
  expect((await trip.state()).fields['trip.partySize'].source.messageId).toBe(idsOf('message-received')[4]);
});

test.each([
  ['', 'empty'],
  [' \n\u200b\0', 'empty'],
  ['x'.repeat(10_001), '10,001 characters'],
])('an empty or oversized message is refused and changes nothing (%#)', async (text, cause) => {
  const { concierge, scope, state } = await begin(naivasha);
  const before = await state();
  expect((await concierge.send(scope, { id: 'm1', text })).refusal.message).toContain(cause);
  expect(await state()).toEqual(before);
});

test('a message is read on the day that it was sent, in the workflow’s time zone', async () => {
  const { concierge, scope, id, state } = await begin(naivasha);
  await concierge.send(scope, { id: 'm1', text: 'arriving tomorrow', sentAt: '2027-01-09T22:30:00Z' });
  await concierge.replyTo(id, 'm1');
  expect((await state()).fields['trip.arrivalDate'].value).toBe('2027-01-11');
});

test('stop aborts the model, keeps the words so far, and lets the next message through', async () => {
  const trip = await stalled([{ stalls: 'Well, ' }, 'Second reply.']);
  const queued = trip.say('hello');
  await trip.concierge.stop(trip.scope, 'm1');
  expect((await trip.concierge.replyTo(trip.id, 'm1')).value).toMatchObject({
    reply: { text: 'Well, ' },
    result: { outcome: 'stopped' },
  });
  expect(trip.hosted.doStreamCalls[0].abortSignal.aborted).toBe(true);
  expect((await queued).reply).toBe('Second reply.');
  await trip.concierge.close();
  expect([await countOf(trip, 'reply-sent'), trip.faults]).toEqual([2, []]);
});

test('a stopped turn can write nothing more', async () => {
  const trip = await stalled([{ stalls: 'Well, ' }]);
  const turn = { messageId: 'm1', claim: (await trip.load()).state.turns[0].claim.id };
  await trip.concierge.stop(trip.scope, 'm1');
  const operations = [{ type: 'answer', field: 'trip.partySize', value: 3, quote: 'three of us' }];
  const late = await trip.conversations.commit(
    { ...trip.scope, actor: { kind: 'model' } },
    { type: 'record', operations, turn },
  );
  expect(late.refusal.code).toBe('turn-over');
});

test('another worker takes a turn over once its claim expires, and records nothing twice', async () => {
  const fact = { input: { facts: [{ text: 'Has a birthday', quote: 'birthday' }] } };
  const again = { input: { facts: [{ text: 'A birthday trip', quote: 'birthday' }] } };
  const dead = await stalled([fact, { stalls: 'Happy' }], 'It is my birthday');
  const heir = await begin(naivasha, {
    store: dead.store,
    id: dead.id,
    hosted: scriptedModel([again, 'Happy birthday!']),
  });

  await heir.concierge.pickUp(await heir.load());
  expect(await countOf(heir, 'turn-claimed')).toBe(1);
  later(heir.clock, 8);
  await heir.concierge.pickUp(await heir.load());
  expect((await heir.concierge.replyTo(heir.id, 'm1')).value.reply.text).toBe('Happy birthday!');

  await dead.concierge.close();
  expect(dead.hosted.doStreamCalls[1].abortSignal.aborted).toBe(true);
  expect([await countOf(heir, 'fact-recorded'), await countOf(heir, 'reply-sent')]).toEqual([1, 1]);
});

test('a panel edit made while the model thinks is not overwritten', async () => {
  const hosted = scriptedModel([threeOfUs, 'Done.']);
  const trip = await begin(naivasha, { hosted });
  const { doStream } = hosted;
  hosted.doStream = async (options) => {
    await trip.tap({ type: 'answer', field: 'trip.partySize', text: '5' });
    return doStream(options);
  };
  expect((await trip.say('three of us')).fields['trip.partySize'].value).toBe(5);
});

test('a turn leaves a trace of its input, tool calls, refusals, usage and time', async () => {
  const answers = [...threeOfUs.input.answers, { field: 'stay.kind', value: 'camp', quote: 'a camp' }];
  const trip = await begin(naivasha, { hosted: scriptedModel([{ input: { answers } }, 'Three it is.']) });
  await trip.say('three of us, weather permitting', 'm1');
  await trip.concierge.close();
  const [trace] = await trip.store.traces.list(trip.id, 5);
  expect(trace).toMatchObject({
    messageId: 'm1',
    outcome: 'completed',
    ms: expect.any(Number),
    refusals: [{ code: 'no-quote' }],
  });
  expect(trace.loops).toMatchObject([
    {
      model: 'scripted',
      input: {
        system: expect.stringContaining('Lake Naivasha'),
        messages: [{ content: [{}, { text: 'three of us, weather permitting' }] }],
      },
      calls: [
        { toolCalls: [{ name: 'record', input: { answers }, output: { saved: ['trip.partySize'] } }] },
        { text: 'Three it is.', usage: { inputTokens: 100, outputTokens: 7, cachedTokens: 40 } },
      ],
    },
  ]);
});

const httpError = (statusCode) =>
  new APICallError({
    message: `Status ${statusCode}`,
    statusCode,
    url: '',
    requestBodyValues: {},
    isRetryable: false,
  });

test.each([
  ['is down', [httpError(500)]],
  ['fails after it has recorded', [threeOfUs, httpError(500)]],
  ['never stops calling tools', Array(9).fill(threeOfUs)],
])('the built-in model takes over when the hosted one %s', async (_, moves) => {
  const trip = await begin(naivasha, { hosted: scriptedModel([...moves]) });
  expect(await trip.say('three of us')).toMatchObject({
    tookOver: true,
    reply: expect.stringContaining('3 people'),
  });
  await trip.concierge.close();
  const [{ loops }] = await trip.store.traces.list(trip.id, 1);
  expect(loops).toMatchObject([{ model: 'scripted', error: expect.any(String) }, { model: 'builtin' }]);
  expect(await countOf(trip, 'answer-recorded')).toBe(1);
});

test('a wrong key is reported, not hidden by the built-in model', async () => {
  const { say } = await begin(naivasha, { hosted: scriptedModel([httpError(401)]) });
  expect(await say('three of us')).toMatchObject({
    outcome: 'failed',
    reply: expect.stringContaining('API key'),
  });
});

test('a fault in a turn ends it with an apology, and the next one runs', async () => {
  const trip = await begin(naivasha);
  vi.spyOn(trip.store.guide, 'passages').mockRejectedValueOnce(new Error('Disk trouble'));
  expect(await trip.say('hello')).toMatchObject({
    outcome: 'failed',
    reply: expect.stringContaining('went wrong'),
  });
  expect(trip.faults).toEqual([new Error('Disk trouble')]);
  expect((await trip.say('three of us')).outcome).toBe('completed');
});

test('a model that takes over is not held to the refused write of the one before', async () => {
  const wrong = { input: { answers: [{ field: 'trip.partySize', value: '4', quote: 'four of us' }] } };
  const { say } = await begin(naivasha, { hosted: scriptedModel([wrong]) });
  const { fields, reply } = await say('three of us');
  expect(fields['trip.partySize'].value).toBe(3);
  expect(reply).not.toContain('4 people');
});

test.each(['make it 4 people', 'undo'])(
  'a queued “%s” does not overrule a tap that came after it',
  async (text) => {
    const trip = await begin(naivasha, { hosted: scriptedModel([{ stalls: 'Well' }]) });
    await trip.forms.answer({ 'trip.partySize': 2 });
    await trip.concierge.send(trip.scope, { id: 'm1', text: 'hello' });
    await vi.waitFor(() => expect(trip.concierge.live.textOf(trip.id, 'm1')).toBe('Well'));
    await trip.concierge.send(trip.scope, { id: 'm2', text });
    await trip.tap({ type: 'answer', field: 'trip.partySize', text: '6' });
    await trip.concierge.stop(trip.scope, 'm1');
    expect(await trip.lastReply()).toMatch(/changed (in the meantime|since)/);
    expect((await trip.state()).fields['trip.partySize'].value).toBe(6);
  },
);
