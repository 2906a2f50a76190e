import { expect, test } from 'vitest';
import { applyEdits } from '@/lib/core/catalogues/edits';
import { defineWorkflow, z } from '@/lib/core/define';
import { rehearse } from '@/lib/server/definitions/rehearsal';
import { EditFeed } from '@/lib/store/edit-feed';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import { ASHA, BEN } from '@/lib/testing/desk';
import { temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { changeOption } from './change';
import { readCatalogue } from './view';

const room = (amount, currency = 'GBP', id = 'attic') => ({
  id,
  label: `Café ${id}`,
  price: { amount, currency },
});
const inn = (options, key = 'room', more = {}) =>
  defineWorkflow({
    id: 'inn',
    version: 1,
    title: 'Inn',
    forms: {
      stay: {
        title: 'Stay',
        fields: {
          [key]: { schema: z.string(), label: 'Room', catalogue: { options }, ...more },
          rate: {
            schema: z.number(),
            label: 'Rate',
            compute: (_, { chosen }) => chosen(`stay.${key}`)?.price?.amount,
          },
        },
      },
    },
  });

/** One process, with a conversation in it. */
async function deskOf(workflow, field = 'stay.room', store?) {
  const trip = await begin(workflow, { store: store ?? (await temporaryStore()) });
  const catalogueEdits = new EditFeed(trip.store.catalogueEdits);
  catalogueEdits.onChange(() => trip.conversations.define([applyEdits(workflow, catalogueEdits.all)]));
  await catalogueEdits.catchUp();
  const call = { ...trip, catalogueEdits, definitions: { folders: [{ workflow }] } };
  return {
    ...trip,
    read: (query = {}) => readCatalogue(call, { page: 1, ...query }),
    change: (option, revision, typed?, member = ASHA) =>
      changeOption(
        { ...call, member },
        { workflow: workflow.id, field, option, revision, typed: typed && { closed: [], ...typed } },
      ),
  };
}

const STAY = {
  'trip.arrivalDate': '2027-03-12',
  'trip.departureDate': '2027-03-14',
  'trip.partySize': 2,
  'stay.property': 'pelicanLodge',
};
const totalIn = async (trip) => (await trip.state()).fields['stay.quote'].value.total.amount;

test('a quote already given holds for its time, and then has the new price', async () => {
  const desk = await deskOf(naivasha, 'stay.property');
  await desk.forms.answer(STAY);
  await desk.change('pelicanLodge', 0, { price: '20,000' });
  await desk.forms.answer({ 'trip.purpose': 'leisure' });
  expect(await totalIn(desk)).toBe(36_000);
  desk.clock.now = '2027-03-05T09:00:01.000Z';
  await desk.forms.answer({ 'stay.book': true });
  expect(await totalIn(desk)).toBe(40_000);
});

test('a card that is waiting can’t be allowed once its dates are closed, and can when they open again', async () => {
  const desk = await deskOf(naivasha, 'stay.property');
  await desk.forms.answer({ ...STAY, 'stay.book': true });
  const [{ id }] = (await desk.state()).approvals;
  await desk.change('pelicanLodge', 0, { price: '18,000', closed: [{ from: '2027-03-13', to: '' }] });
  expect((await desk.approvals.decide(id, true)).value.refusals[0].message).toMatch(
    /isn’t available.*can’t be requested/,
  );
  await desk.change('pelicanLodge', 1);
  await desk.approvals.decide(id, true);
  expect((await desk.state()).inbox).toMatchObject([{ tag: 'stay' }]);
});

test('an edit says who made it, and stands over a file that changes until it is saved again', async () => {
  const first = await deskOf(inn([room(50)]));
  await first.change('attic', 0, { price: '1,060.5' });
  const deployed = await deskOf(inn([room(55)]), 'stay.room', first.store);
  expect(await deployed.read()).toMatchObject({
    moved: 1,
    rows: [
      {
        price: 'GBP 1,060.50',
        lastChange: 'Changed by Asha, Wed 3 Mar 2027 at 09:00',
        overridden: [{ text: 'The file had GBP 50, and now has GBP 55. The edit still stands.' }],
      },
    ],
  });
  await deployed.change('attic', 1, { price: '1,060.50' });
  expect(await deployed.read()).toMatchObject({
    moved: 0,
    rows: [{ overridden: [{ text: 'The file has GBP 55.' }] }],
  });
});

test('closing dates leaves the price to follow the file', async () => {
  const first = await deskOf(inn([room(50)]));
  await first.change('attic', 0, { price: '50', closed: [{ from: '2027-05-01', to: '2027-05-02' }] });
  const { rows, moved } = await (await deskOf(inn([room(55)]), 'stay.room', first.store)).read();
  expect([rows[0].price, rows[0].closed, moved]).toEqual(['GBP 55', ['Sat 1 May 2027 to Sun 2 May 2027'], 0]);
});

test('an edit follows a renamed field, and its price lapses when the file changes currency', async () => {
  const { store, change } = await deskOf(inn([room(50)]));
  await change('attic', 0, { price: '60' });
  const rateIn = async (workflow, field) => {
    const desk = await deskOf(workflow, field, store);
    await desk.forms.answer({ [field]: 'attic' });
    return (await desk.state()).fields['stay.rate'].value;
  };
  expect(await rateIn(inn([room(50)], 'bed', { renamedFrom: 'room' }), 'stay.bed')).toBe(60);
  expect(await rateIn(inn([room(70, 'EUR')]), 'stay.room')).toBe(70);
});

test('a rehearsal has the admins’ prices, so it reports no change that shipping would not make', async () => {
  const desk = await deskOf(inn([room(50)]));
  await desk.change('attic', 0, { price: '60' });
  await desk.forms.answer({ 'stay.room': 'attic' });
  expect((await rehearse(desk.store, inn([room(50)]))).findings).toEqual([]);
});

test('of two admins who change one option in two processes, the second saves nothing', async () => {
  const one = await deskOf(inn([room(50)]));
  const two = await deskOf(inn([room(50)]), 'stay.room', one.store);
  const results = await Promise.all([
    one.change('attic', 0, { price: '60' }),
    two.change('attic', 0, { price: '70' }, BEN),
  ]);
  expect(results.map(({ refusal }) => refusal?.message)).toEqual([
    undefined,
    expect.stringMatching(/^Asha has changed/),
  ]);
  expect((await two.read()).rows[0].price).toBe('GBP 60');
});

test.each([
  [{ price: '' }],
  [{ price: '60', closed: [{ from: '2027-05-02', to: '2027-05-01' }] }],
  [{ price: '60', closed: [{ from: '', to: '2027-05-01' }] }],
  [{ price: '60', closed: [{ from: '2027-02-30', to: '' }] }],
])('%j is refused whole', async (typed) => {
  const desk = await deskOf(inn([room(50)]));
  expect((await desk.change('attic', 0, typed)).refusal.code).toBe('invalid-value');
  expect(await desk.store.catalogueEdits.read()).toEqual([]);
});

test('2,000 options are paged, searched and filtered', async () => {
  const desk = await deskOf(inn(Array.from({ length: 2000 }, (_, n) => room(50, 'GBP', `r${n}`))));
  await desk.change('r1999', 0, { price: '60' });
  const ids = async (query) => (await desk.read(query)).rows.map(({ id }) => id);
  expect(await desk.read({ page: 80 })).toMatchObject({ total: 2000, pages: 80, rows: { length: 25 } });
  expect([await ids({ q: 'CAFE r1234' }), await ids({ changed: '1' })]).toEqual([['r1234'], ['r1999']]);
});

test('options that are looked up are not edited', async () => {
  const desk = await deskOf(clinic, 'visit.doctor');
  expect(await desk.read()).toMatchObject({ lookedUpAs: 'Doctors on duty', rows: [] });
  expect((await desk.change('lind', 0, { price: '1' })).refusal.code).toBe('policy');
});
