import { expect, test } from 'vitest';
import { ofType } from '@/lib/core/events';
import { PRIVATE_MESSAGE, transcriptForGuest } from '@/lib/core/guests/transcript';
import { secretsFrom } from '@/lib/store/guests';
import { begin } from '@/lib/testing/begin';
import { heldModel } from '@/lib/testing/held-model';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { relayMessage } from './handle';

const BURST = ['hi', 'we are 3 people', 'arriving Friday', 'sorry, 4 of us', 'are there hippos?'];

async function held() {
  const { model, open } = heldModel();
  const trip = await begin(naivasha, { hosted: model });
  let count = 0;
  const send = (text, join = true, scope = trip.scope) =>
    trip.concierge.send(scope, { id: `m${count++}`, text, join });
  const isCalledFor = (text) => expect.poll(() => open.map(({ said }) => said)).toEqual([text]);
  const replies = async () =>
    ofType(await trip.store.log.read(trip.id), 'reply-sent').map(({ text }) => text);
  return { ...trip, model, open, send, isCalledFor, replies };
}

test('five messages get one reply, which knows them all', async () => {
  const { send, isCalledFor, open, concierge, id, state, replies, faults } = await held();
  for (const [index, text] of BURST.entries()) {
    await send(text);
    await isCalledFor(BURST.slice(0, index + 1).join('\n'));
  }
  open[0].answer('Four of you, and yes.');
  const answers = await Promise.all(BURST.map((_, index) => concierge.replyTo(id, `m${index}`)));
  expect(answers.map(({ value }) => value.result.outcome)).toEqual([...Array(4).fill('joined'), 'completed']);
  expect((await state()).fields).toMatchObject({
    'trip.partySize': { value: 4 },
    'trip.arrivalDate': { value: '2027-03-05' },
  });
  expect([await replies(), faults]).toEqual([['Four of you, and yes.'], []]);
});

test('so do messages that arrive while the one before is being saved', async () => {
  const { send, isCalledFor, open } = await held();
  await Promise.all(BURST.map((text) => send(text)));
  await isCalledFor(BURST.join('\n'));
  open[0].answer();
});

test('the built-in model saves each message of a burst that is sent at once', async () => {
  const trip = await begin(naivasha);
  await trip.burst(BURST);
  await trip.settled();
  const replies = ofType(await trip.store.log.read(trip.id), 'reply-sent');
  expect(replies.length).toBeLessThanOrEqual(2);
  expect(replies.at(-1).text).toMatch(/4 people/);
  expect((await trip.state()).fields['trip.arrivalDate'].value).toBe('2027-03-05');
});

test('without being asked to, each message has a reply of its own', async () => {
  const { send, isCalledFor, open, settled, replies } = await held();
  for (const text of ['hi', 'hello']) await send(text, false);
  for (const text of ['hi', 'hello']) {
    await isCalledFor(text);
    open[0].answer(`You said ${text}.`);
  }
  await settled();
  expect(await replies()).toEqual(['You said hi.', 'You said hello.']);
});

test('a reply that has begun is not taken back, and those that wait behind it share the next', async () => {
  const { send, isCalledFor, open, concierge, id, scope, load } = await held();
  await send('hi');
  await isCalledFor('hi');
  open[0].answer({ stalls: 'Welcome' });
  await expect.poll(() => concierge.live.textOf(id, 'm0')).toBe('Welcome');
  await send('3 of us');
  await send('arriving Friday');
  expect((await load()).state.turns.map(({ messageId }) => messageId)).toEqual(['m0', 'm2']);
  for (const messageId of ['m2', 'm0']) await concierge.stop(scope, messageId);
});

test('an undo in a burst is done once, however often the turn begins again', async () => {
  const { send, isCalledFor, open, settled, state, say } = await held();
  for (const text of ['2 of us', '3 of us']) {
    const replied = say(text);
    await isCalledFor(text);
    open[0].answer();
    await replied;
  }
  await send('undo');
  await isCalledFor('undo');
  await send('thanks');
  await isCalledFor('undo\nthanks');
  open[0].answer();
  await settled();
  expect((await state()).fields['trip.partySize'].value).toBe(2);
});

test('a guest’s message does not join the traveler’s', async () => {
  const { send, isCalledFor, open, scope, settled, replies } = await held();
  await send('hi');
  await send('hello', true, { ...scope, actor: { kind: 'traveler', isGuest: true } });
  for (const text of ['hi', 'hello']) {
    await isCalledFor(text);
    open[0].answer();
  }
  await settled();
  expect(await replies()).toHaveLength(2);
});

test('someone who never pauses is answered after ten', async () => {
  const { send, load, concierge, scope } = await held();
  for (let count = 0; count < 12; count++) await send('hello');
  expect((await load()).state.turns.map(({ messageId }) => messageId)).toEqual(['m9', 'm11']);
  for (const messageId of ['m11', 'm9']) await concierge.stop(scope, messageId);
});

test('the next turn is shown the whole burst', async () => {
  const { send, isCalledFor, open, settled, model } = await held();
  await send('hi');
  await send('hello');
  await isCalledFor('hi\nhello');
  open[0].answer();
  await settled();
  await send('thanks');
  await isCalledFor('thanks');
  expect(JSON.stringify(model.doStreamCalls.at(-1).prompt[1].content)).toContain('hi\\nhello');
  open[0].answer();
});

test('a trace says that its turn was joined, or stopped', async () => {
  const { send, isCalledFor, concierge, scope, store, id } = await held();
  await send('hi');
  await isCalledFor('hi');
  await send('hello');
  await isCalledFor('hi\nhello');
  await concierge.stop(scope, 'm1');
  const outcomes = async () =>
    Object.fromEntries(
      (await store.traces.list(id, 10)).map(({ messageId, outcome }) => [messageId, outcome]),
    );
  await expect.poll(outcomes).toEqual({ m0: 'joined', m1: 'stopped' });
});

test('an undo in a burst counts once, and what follows it is saved', async () => {
  const { send, isCalledFor, open, forms, state, settled } = await held();
  for (const size of [2, 3, 4]) await forms.answer({ 'trip.partySize': size });
  await Promise.all([send('hi'), send('undo'), send('arriving Friday')]);
  await isCalledFor('hi\nundo\narriving Friday');
  await send('thanks');
  await isCalledFor('hi\nundo\narriving Friday\nthanks');
  open[0].answer();
  await settled();
  expect((await state()).fields).toMatchObject({
    'trip.partySize': { value: 3 },
    'trip.arrivalDate': { value: '2027-03-05' },
  });
});

test('between them, the relayed answers of a burst have each line of receipt once', async () => {
  const { conversations, concierge, attachments, id, isCalledFor, open } = await held();
  const texts = ['3 of us', 'arriving Friday', 'budget 15k a night', 'thanks'];
  const relay = (text, index) =>
    relayMessage({ conversations, concierge, attachments }, id, { id: `m${index}`, text, join: true });
  const answers = Promise.all(texts.map(relay));
  await isCalledFor(texts.join('\n'));
  open[0].answer();
  const partsOf = (all) => all.flatMap(({ value }) => value.receipt.flatMap(({ parts }) => parts));
  const parts = partsOf(await answers);
  expect(parts).toEqual([
    expect.stringMatching(/3 people/),
    expect.stringMatching(/5 Mar/),
    expect.stringMatching(/15,000/),
  ]);
  expect(partsOf(await Promise.all(texts.map(relay)))).toEqual(parts);
});

test.each([
  ['remember that I am vegetarian', 'forget that', 0],
  ['remember that I like an early start', 'scratch that', 0],
  ['remember that I like an early start', 'thanks', 1],
])(
  '%j and %j in one burst leave %i things remembered, and earlier answers alone',
  async (first, second, pins) => {
    const { say, burst, settled, store, id, state } = await begin(naivasha);
    await say('3 of us');
    await burst([first, second]);
    await settled();
    expect(ofType(await store.log.read(id), 'pinned')).toHaveLength(pins);
    expect((await state()).fields['trip.partySize'].value).toBe(3);
  },
);

test('a "no" is no objection to what comes after it', async () => {
  const { send, isCalledFor, open, say, settled, state } = await held();
  const greeted = say('hello');
  await isCalledFor('hello');
  open[0].answer('Which day do you arrive?');
  await greeted;
  const texts = ['no', '3 of us', 'thanks'];
  for (const [index, text] of texts.entries()) {
    await send(text);
    await isCalledFor(texts.slice(0, index + 1).join('\n'));
  }
  open[0].answer();
  await settled();
  expect((await state()).fields['trip.partySize'].value).toBe(3);
});

test('a guest can’t read what any message of a burst has had remembered', async () => {
  const { burst, settled, store, id, conversations, load } = await begin(naivasha);
  const texts = ['remember that I like an early start', 'and that is all', 'thanks'];
  await burst(texts);
  await settled();
  const secrets = await secretsFrom({ isGuest: true }, conversations, await load());
  const shown = ofType(transcriptForGuest(naivasha, await store.log.read(id), secrets), 'message-received');
  expect(shown.map(({ text }) => text)).toEqual(texts.map(() => PRIVATE_MESSAGE));
});
