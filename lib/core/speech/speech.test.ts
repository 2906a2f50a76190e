import { expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { findSpokenQuote } from '@/lib/core/grounding/find-quote';
import { begin } from '@/lib/testing/begin';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';

/** A trip with a party size that was saved in a call, ahead of its transcript. */
async function savedEarly(before, answer = { field: 'trip.partySize', value: 3, quote: 'three' }) {
  const trip = await begin(naivasha);
  if (before) await trip.forms.answer({ [answer.field]: before });
  const scope = { ...trip.scope, channel: 'voice' };
  const speech = { messageId: 'u', since: (await trip.load()).state.version, awaited: ['u'] };
  const operations = [{ type: 'answer', ...answer }];
  await trip.conversations.commit(
    { ...scope, actor: { kind: 'model' } },
    { type: 'record', operations, speech },
  );
  const hear = (text) =>
    trip.conversations.commit(scope, {
      type: 'hear',
      messageId: 'u',
      text,
      sentAt: trip.clock.now,
      stillAwaited: [],
    });
  return { ...trip, hear };
}

test.each([
  ['Friday, the fifth.', 'friday the fifth', 'Friday, the fifth'],
  ['We’re 3 adults', "we're three adults", 'We’re 3 adults'],
  ['Twelve nights', '12 nights', 'Twelve nights'],
  ['We are 13', 'three', undefined],
  ['I know', 'no', undefined],
  ['Anything', '…', undefined],
])('in the transcript “%s”, the quote “%s” finds %s', (text, quote, found) => {
  const span = findSpokenQuote(text, quote);
  expect(span && text.slice(...span)).toBe(found);
});

test('a quote whose call has died is flagged by the next sweep, and the concierge asks in the chat', async () => {
  const { clock, conversations, concierge, lastReply } = await savedEarly();
  clock.now = addSeconds(clock.now, 16);
  for await (const conversation of conversations.due()) await concierge.pickUp(conversation);
  expect(await lastReply()).toMatch(/not transcribed.*Is it 3 people\?/s);
});

test('a transcript that comes after the flag closes it', async () => {
  const { hear, state } = await savedEarly();
  await hear('');
  await hear('Three');
  expect((await state()).flags).toMatchObject([{ resolution: 'lapsed' }]);
});

test('an answer that has been replaced is not flagged', async () => {
  const { hear, state, forms } = await savedEarly();
  await forms.answer({ 'trip.partySize': 4 });
  await hear('Tree');
  expect((await state()).flags).toEqual([]);
});

test.each([
  ['yes', undefined, 3],
  ['keep it', 2, 3],
  ['three', 2, 3],
  ['no', 2, 2],
  ['no', undefined, undefined],
  ['remove it', undefined, undefined],
  ['no, we are five', 2, 5],
])('asked about a misheard 3, “%s” with %s before leaves %s and no flag', async (said, before, value) => {
  const trip = await savedEarly(before);
  await trip.hear('Tree');
  expect((await trip.say('hello')).reply).toContain('I may have misheard the party size. Is it 3 people?');
  const { flags } = await trip.say(said);
  const { answers } = (await trip.load()).state;
  expect(answers['trip.partySize'].value).toBe(value);
  expect(flags.filter(({ status }) => status === 'open')).toEqual([]);
});

test('the page marks a misheard answer, and a tap or an operator settles it', async () => {
  const trip = await savedEarly();
  await trip.hear('Tree');
  const { controls, panels } = await conversationView(trip.conversations, await trip.load());
  expect(controls.flag).toMatchObject({ accept: 'Yes, 3 people', keep: 'No, remove it' });
  expect(JSON.stringify(panels)).toContain('we may have misheard it');
  await trip
    .as({ kind: 'operator', id: 'o' })
    .flags.resolve({ flagId: controls.flag.id, resolution: 'accept', reason: 'Rang them' });
  expect(await trip.lastReply()).toContain('Our team has checked your party size, and it is 3 people.');
});

test.each([
  ['Friday', '2027-03-05', [0, 6]],
  ['Fried egg', '2027-03-12', undefined],
])('the fact that mirrors an answer follows it, where the transcript is “%s”', async (heard, value, span) => {
  const trip = await savedEarly('2027-03-12', {
    field: 'trip.arrivalDate',
    value: '2027-03-05',
    quote: 'Friday',
  });
  await trip.hear(heard);
  for (const { id } of (await trip.state()).flags)
    await trip.tap({ type: 'resolve-flag', flagId: id, resolution: 'keep' });
  expect((await trip.load()).state.facts.map((fact) => [fact.value, fact.source.span])).toEqual([
    [value, span],
  ]);
});
