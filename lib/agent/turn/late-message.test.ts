import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

/** The clock stands at 09:00 UTC. */
async function relayed(options) {
  const trip = await begin(naivasha, options);
  async function relay(text, time) {
    const id = crypto.randomUUID();
    unwrap(
      await trip.concierge.send(
        { ...trip.scope, channel: 'api' },
        { id, text, sentAt: `2027-03-03T${time}` },
      ),
    );
    return unwrap(await trip.concierge.replyTo(trip.id, id)).reply.text;
  }
  return { ...trip, relay, saved: async (field) => (await trip.state()).fields[field].value };
}

test('a message that arrives after a later correction does not overwrite it, and its other details are saved', async () => {
  const { relay, saved } = await relayed();
  await relay('Sorry, make that 4 of us', '08:05:00Z');
  expect(await relay('There are 3 of us, arriving Friday', '11:00:00+03:00')).toContain(
    'the newer change stands',
  );
  expect([await saved('trip.partySize'), await saved('trip.arrivalDate')]).toEqual([4, '2027-03-05']);
});

test('nor does it overwrite what was since chosen by hand', async () => {
  const { relay, saved, tap } = await relayed();
  await tap({ type: 'answer', field: 'trip.partySize', text: '4' });
  await relay('Sorry, make that 3 of us', '08:59:00Z');
  expect(await saved('trip.partySize')).toBe(4);
});

test('a hosted model can’t bring its words in through a later turn', async () => {
  const record = (value, quote) => ({ input: { answers: [{ field: 'trip.partySize', value, quote }] } });
  const moves = [record('4', '4 of us'), 'Noted.', { input: {} }, 'Noted.', record('3', '3 of us'), 'Noted.'];
  const { relay, saved } = await relayed({ hosted: scriptedModel(moves) });
  await relay('4 of us', '08:05:00Z');
  await relay('3 of us', '08:00:00Z');
  await relay('hello', '08:10:00Z');
  expect([await saved('trip.partySize'), moves]).toEqual([4, []]);
});

test('it is no answer to a question that was put after it was sent', async () => {
  const { relay, saved, chat } = await relayed();
  await relay('Arriving Friday', '08:05:00Z');
  await chat.say({ text: 'Is it five of you?', asks: ['trip.partySize'], proposes: { 'trip.partySize': 5 } });
  await relay('yes', '08:00:00Z');
  expect(await saved('trip.partySize')).toBeUndefined();
});

test('where a later message has only stood by an answer, it asks before it changes that', async () => {
  const { relay, saved } = await relayed();
  await relay('3 of us', '08:02:00Z');
  await relay('No sorry, 3 of us', '08:06:00Z');
  expect(await relay('Make that 2 of us', '08:04:00Z')).toMatch(/2 .*\?/);
  expect(await saved('trip.partySize')).toBe(3);
});

test('it answers the question that was open when it was sent', async () => {
  const { relay, saved, chat } = await relayed();
  await chat.say({ text: 'How many of you are there?', asks: ['trip.partySize'] });
  await relay('We arrive on Friday', '08:05:00Z');
  await relay('4', '08:02:00Z');
  expect(await saved('trip.partySize')).toBe(4);
});

test('messages in order correct each other, however late they arrive, and so does one with no time', async () => {
  const { relay, saved, say } = await relayed();
  await relay('3 of us', '07:00:00Z');
  await relay('Sorry, make that 4 of us', '07:00:00Z');
  expect(await saved('trip.partySize')).toBe(4);
  await relay('Sorry, make that 5 of us', '23:00:00Z');
  await say('Sorry, make that 6 of us');
  expect(await saved('trip.partySize')).toBe(6);
});
