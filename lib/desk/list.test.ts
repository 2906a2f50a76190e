import { expect, test } from 'vitest';
import { emptyState } from '@/lib/core/state';
import { sceneOf } from '@/lib/core/views/scene';
import { referenceOf } from '@/lib/store/identifiers';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk } from '@/lib/testing/desk';
import { temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';
import { conversationRows, csvResponse } from './csv';
import { readList } from './list';
import { openingAnswers } from './opening';
import { readSheet } from './sheet';

async function twoTrips() {
  const store = await temporaryStore();
  const [zoe, other] = [await begin(naivasha, { store }), await begin(naivasha, { store })];
  await zoe.forms.answer({
    'guest.name': 'Zoë Sørensen O’Brien',
    'guest.phone': '+254712345678',
    'trip.arrivalDate': '2027-03-05',
  });
  await zoe.say('Is there anywhere to hire a telescope?');
  await atDesk(zoe, ASHA)({ type: 'add-note', text: 'Paid the deposit, TX-4471, for KQ101' });
  await other.forms.answer({
    'guest.name': '田中 健二',
    'guest.phone': '+442079460958',
    'trip.arrivalDate': '2027-03-04',
  });
  const find = async (query) =>
    (await readList(zoe, { page: 1, ...query })).rows.map(({ header }) => header.id);
  return { zoe, other, find };
}

test.each([
  'zoe',
  'ZOË',
  "o'brien",
  'obrien',
  'brien',
  'O Brien',
  'sorensen',
  'SØRENSEN',
  'O’Brien Zoe',
  '  zoe  ',
  'Zoe\u0308',
  '0712 345 678',
  '+254712345678',
  '254 712 345678',
  '(0712) 345-678',
  '00254712345678',
  '+254 (0)712 345 678',
  '712345678',
  '345678',
  '5678',
  '+254 0712 345 678',
  'soerensen',
  'tx4471',
  'TX 4471',
  'tx-4471',
  'kq 101',
  'telesc',
  'zoe telescope',
  'deposit',
])('“%s” finds the one trip', async (q) => {
  const { zoe, find } = await twoTrips();
  expect(await find({ q })).toEqual([zoe.id]);
});

test('a fact finds its trip while answers change and messages arrive, until it is changed or removed', async () => {
  const { zoe, find } = await twoTrips();
  const findEach = (...words) => Promise.all(words.map(async (q) => (await find({ q })).length));
  await zoe.facts.record({ key: 'hobby', text: 'Collects meteorites' });
  await zoe.forms.answer({ 'guest.name': 'Zoë Lindqvist' });
  await zoe.say('Do you have kayaks?');
  expect(await findEach('meteorites lindqvist kayaks telescope', 'sorensen')).toEqual([1, 0]);

  await zoe.facts.record({ key: 'hobby', text: 'Collects fossils' });
  expect(await findEach('meteorites', 'fossils')).toEqual([0, 1]);
  await zoe.facts.retract((await zoe.state()).facts.find(({ key }) => key === 'hobby').id);
  expect(await findEach('fossils', 'kayaks')).toEqual([0, 1]);
});

test('a reference is found however it is written, and so is a name in another script', async () => {
  const { other, find } = await twoTrips();
  const reference = referenceOf(other);
  for (const q of [
    reference,
    reference.toLowerCase(),
    reference.replace('-', ''),
    reference.replace('-', ' '),
    '田中',
    '020 7946 0958',
  ])
    expect(await find({ q }), q).toEqual([other.id]);
});

test.each(['"', '*', 'zoe NOT telescope', 'NEAR(', "'; DROP TABLE listings; --", 'text:zoe', '\0', '\ud800'])(
  'a search for %j is only text',
  async (q) => expect(await (await twoTrips()).find({ q })).toEqual([]),
);

test('a corrected answer is found by its new value only', async () => {
  const { zoe, find } = await twoTrips();
  await zoe.forms.answer({ 'guest.name': 'Zoë Kamau' });
  expect([await find({ q: 'kamau' }), await find({ q: 'obrien' })]).toEqual([[zoe.id], []]);
});

test('the list filters by workflow and status, and a cancelled trip leaves the sheet', async () => {
  const { zoe, other, find } = await twoTrips();
  const sheet = async () =>
    (await readSheet(zoe, {})).days.flatMap(({ title, rows }) =>
      rows.map(({ header }) => [title, header.id]),
    );
  expect(await sheet()).toEqual([
    ['Thu 4 Mar', other.id],
    ['Fri 5 Mar', zoe.id],
  ]);
  await other.desk({ type: 'end-conversation', as: 'cancelled' });
  expect(await find({ status: 'cancelled' })).toEqual([other.id]);
  expect(await find({ status: 'planning', workflow: naivasha.id })).toEqual([zoe.id]);
  expect(await find({ workflow: 'another' })).toEqual([]);
  expect(await sheet()).toEqual([['Fri 5 Mar', zoe.id]]);
});

test('the sheet says what a supplier has, where the team kept a booking that differs', async () => {
  const trip = await withTransfer('confirmed', { store: await temporaryStore() });
  await trip.forms.answer({ 'trip.partySize': 5 });
  const [{ id: flagId }] = await trip.openFlags();
  await atDesk(trip, ASHA)({ type: 'resolve-flag', flagId, resolution: 'keep', reason: 'No van' });
  expect((await readSheet(trip, { from: '2027-03-12' })).days[0].rows[0].actions).toEqual([
    { badge: 'confirmed', warning: 'Booked with party size 2 people' },
    { badge: 'inapplicable' },
  ]);
});

test('the sheet warns of a transfer for another day, while that is being asked and once it is kept', async () => {
  const trip = await withTransfer('confirmed', { store: await temporaryStore() });
  const day = async (from) =>
    (await readSheet(trip, { from, days: '1' })).days.flatMap(({ rows }) =>
      rows.map(({ actions }) => actions[0].warning),
    );
  expect(await day('2027-03-12')).toEqual([undefined]);
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-11' });
  expect(await day('2027-03-11')).toEqual(['Booked with pick-up date Fri 12 Mar']);
  await trip.flags.resolve({ flagId: (await trip.openFlags())[0].id, resolution: 'keep', reason: 'No' });
  expect([await day('2027-03-11'), await day('2027-03-10')]).toEqual([
    ['Booked with pick-up date Fri 12 Mar'],
    [],
  ]);
});

test('a need that fits no field is on the sheet, and a field’s own fact or a confirmation is not', async () => {
  const trip = await withTransfer('confirmed', { store: await temporaryStore() });
  await trip.say('My mother uses a wheelchair');
  const [{ needs, values }] = (await readSheet(trip, { from: '2027-03-12' })).days[0].rows;
  expect([needs, values[0]]).toEqual([[expect.stringContaining('wheelchair')], 2]);
});

test.each([
  ['10-14 April', ['2027-04-10', '2027-04-14']],
  ['10 April', ['2027-04-10']],
])('“%s” in the first date’s box starts a trip with all that it says', (text, values) => {
  const scene = sceneOf(naivasha, emptyState, '2027-03-03T09:00:00Z');
  expect(openingAnswers(scene, { 'trip.arrivalDate': text }).map(({ value }) => value)).toEqual(values);
});

test('the pages hold every conversation once', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  for (let count = 1; count < 30; count++) await trip.conversations.start({ workflow: naivasha.id });
  const pages = await Promise.all([1, 2].map((page) => readList(trip, { page })));
  expect(pages.map(({ rows, total, pages }) => [rows.length, total, pages])).toEqual([
    [25, 30, 2],
    [5, 30, 2],
  ]);
  expect(new Set(pages.flatMap(({ rows }) => rows.map(({ header }) => header.id))).size).toBe(30);
});

test.each(['=1+1', '+1+1', '-1+1', '@SUM(A1)', '\t=1', '\r=1', '＝1+1'])(
  '%j is no formula in a CSV file',
  async (text) => {
    expect(await csvResponse('file', [[text, -3]]).text()).toBe(`"'${text}",-3\r\n`);
  },
);

test('no heading of the export is doubled, though two workflows ask for a name and an email', async () => {
  const { conversations } = await begin(naivasha);
  conversations.define([naivasha, claim]);
  const { value: headings } = await conversationRows(conversations, [], { wordOf: String }).next();
  expect(headings).toEqual([...new Set(headings)]);
  expect(headings).toContain('Email');
  expect(headings).not.toContain('Name');
});

test('the export has a row for each trip, with dates that sort and users’ text as text', async () => {
  const { zoe } = await twoTrips();
  await zoe.forms.answer({ 'guest.name': '=HYPERLINK("x"),\u00a0Zoë' });
  const [header, row, end] = (
    await csvResponse('file', conversationRows(zoe.conversations, [zoe.id], { wordOf: String })).text()
  ).split('\r\n');
  expect(header).toMatch(
    /^"Reference","Workflow","Status","Traveler","Last change","Time zone","Arrival date"/,
  );
  expect(row).toContain('"2027-03-03 12:00","Africa/Nairobi"');
  expect(row).toContain('"\'=HYPERLINK(""x""),');
  expect([row.includes('"2027-03-05"'), row.includes('712 345678'), end]).toEqual([true, true, '']);
});
