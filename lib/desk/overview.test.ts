import { expect, test } from 'vitest';
import { Concierge } from '@/lib/engine/concierge';
import { english } from '@/lib/language/english';
import { tokenCounter } from '@/lib/server/token-counter';
import { begin } from '@/lib/testing/begin';
import { heldModel } from '@/lib/testing/held-model';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { readOverview } from './overview';
import { usageOf } from './usage';

const drawn = (bars) =>
  Object.fromEntries(bars.filter(({ value }) => value).map(({ label, value }) => [label, value]));

test('the overview counts progress, stops, refusals, corrections and flag age', async () => {
  const store = await temporaryStore();
  const booked = await withTransfer('confirmed', { store });
  await booked.forms.answer({ 'trip.departureDate': '2027-03-14', 'trip.partySize': 5 });
  const trip = await begin(naivasha, { store });
  await trip.forms.answer({ 'trip.partySize': 0 });
  expect((await readOverview(trip, naivasha, 7)).stops).toEqual([]);

  trip.clock.now = '2027-03-05T09:00:00.000Z';
  const { started, goals, stops, refused, corrected, flagAges } = await readOverview(trip, naivasha, 7);
  expect([started, ...[stops, refused, corrected, flagAges].map(drawn)]).toEqual([
    2,
    { 'Arrival date': 1, Atmosphere: 1 },
    { 'Party size': 1 },
    { 'Party size': 1 },
    { '1 to 3 days': 1 },
  ]);
  expect(drawn(goals)).toMatchObject({ 'The basics': 1 });

  trip.clock.now = '2027-03-10T09:00:00.000Z';
  expect(await readOverview(trip, naivasha, 7)).toMatchObject({ started: 0, refused: [], corrected: [] });
});

test('tokens, cache hits and calls are counted, over all and for each conversation', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  const concierge = new Concierge({
    language: english,
    conversations: trip.conversations,
    attachments: trip.attachments,
    hosted: scriptedModel(['Hello.', 'Hello again.']),
    subscribers: [tokenCounter(trip.conversations, trip.store.desk)],
    onError: (error) => trip.faults.push(error),
  });
  for (const id of ['m1', 'm2']) {
    await concierge.send(trip.scope, { id, text: 'hello' });
    await concierge.replyTo(trip.id, id);
  }
  await concierge.close();
  const { usage, tokensByDay, active } = await readOverview(trip, naivasha, 7);
  expect(usage).toMatchObject({ input: 200, output: 14, cached: 80, calls: 2, replies: 2 });
  expect([active, drawn(tokensByDay), trip.faults]).toEqual([1, { 'Wed 3 Mar': 214 }, []]);
  expect(usageOf(await trip.store.desk.talliesOf(trip.id))).toEqual(usage);
});

test('a reply’s time runs from its message’s arrival', async () => {
  const { model, open } = heldModel();
  const trip = await begin(naivasha, { store: await temporaryStore(), hosted: model });
  const replied = trip.say('hello');
  await expect.poll(() => open.length).toBe(1);
  trip.clock.now = '2027-03-03T09:00:03.500Z';
  open[0].answer();
  await replied;
  const { usage, waits } = await readOverview(trip, naivasha, 7);
  expect([usage.waitedMs, drawn(waits)]).toEqual([3500, { '2 to 5 seconds': 1 }]);
});
