import { expect, test } from 'vitest';
import { Concierge } from '@/lib/engine/concierge';
import { english } from '@/lib/language/english';
import { tokenCounter } from '@/lib/server/token-counter';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { readOverview } from './overview';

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

test('tokens are counted by day, for every call', async () => {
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
  const { input, output, byDay } = (await readOverview(trip, naivasha, 7)).tokens;
  expect([input, output, drawn(byDay), trip.faults]).toEqual([200, 14, { 'Wed 3 Mar': 214 }, []]);
});
