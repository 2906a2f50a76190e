import { describe, expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { sumOf, times } from '@/lib/core/base/money';
import { defineWorkflow, z } from '@/lib/core/define';
import { quoteAsLines, quotesOf } from '@/lib/core/views/quotes';
import { sceneOf } from '@/lib/core/views/scene';
import { begin, NOW } from '@/lib/testing/begin';
import { clinic, clinicWith, DOCTORS } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';

const pounds = (amount) => ({ amount, currency: 'GBP' });
const refusalsOf = (result) => result.value.refusals.map(({ message }) => message);
const pending = ({ approvals }) => approvals.filter(({ status }) => status === 'pending');
const open = ({ flags }) => flags.filter(({ status }) => status === 'open');
const RUNNING = { outlets: { agents: true } };
const STAY = {
  'trip.arrivalDate': '2027-03-12',
  'trip.departureDate': '2027-03-14',
  'trip.partySize': 5,
  'stay.property': 'feverTreeLodge',
};

async function quoteIn({ load, clock }) {
  const { workflow, state } = await load();
  return quotesOf(sceneOf(workflow, state, clock.now))[0];
}

test.each([
  [sumOf([pounds(0.1), pounds(0.2)]), pounds(0.3)],
  [times(pounds(19.99), 3), pounds(59.97)],
  [times(pounds(2.01), 0.5), pounds(1.01)],
  [times({ amount: 101, currency: 'JPY' }, 0.5), { amount: 51, currency: 'JPY' }],
  [sumOf([pounds(1), { amount: 1, currency: 'USD' }]), undefined],
])('money is exact, in its currency’s smallest unit: %j', (worked, expected) => {
  expect(worked).toEqual(expected);
});

describe('a computed value', () => {
  test('follows its answers, says which they are, and is no step of undo', async () => {
    const { forms, state } = await begin(clinic);
    await forms.add('patient.medicines', [{ name: 'A', cost: pounds(1.1) }]);
    await forms.add('patient.medicines', [{ name: 'B', cost: pounds(2.2) }]);
    expect((await state()).fields['patient.spend']).toMatchObject({
      value: pounds(3.3),
      madeFrom: ['patient.medicines'],
    });
    await forms.undo();
    expect((await state()).fields['patient.spend'].value).toEqual(pounds(1.1));
  });

  test.each(['traveler', 'operator', 'host'])('can’t be written or removed by a %s', async (kind) => {
    const { forms, as, state } = await begin(naivasha);
    await forms.answer(STAY);
    const { fields } = await state();
    const cheap = { lines: [{ label: 'All', price: { amount: 1, currency: 'KES' } }] };
    for (const result of [
      await as({ kind }).forms.answer({ 'stay.quote': cheap }),
      await as({ kind }).forms.retract('stay.quote'),
    ])
      expect(refusalsOf(result)).toEqual([
        expect.stringMatching(
          /^The price of the stay is worked out from the arrival date, .* can’t be changed by itself/,
        ),
      ]);
    expect((await state()).fields).toEqual(fields);
  });

  test('with orAsk, takes the place of what was given, which returns when it has no value', async () => {
    const { forms, state } = await begin(clinic);
    const spend = async () => (await state()).fields['patient.spend'];
    await forms.answer({ 'patient.spend': pounds(50) });
    await forms.add('patient.medicines', [{ name: 'A', cost: pounds(7) }]);
    expect(refusalsOf(await forms.answer({ 'patient.spend': pounds(9) }))).toHaveLength(1);
    expect((await spend()).value).toEqual(pounds(7));
    await forms.retract('patient.medicines');
    expect(await spend()).toMatchObject({ value: pounds(50), source: { actor: { kind: 'traveler' } } });
  });

  const parcel = (compute) =>
    defineWorkflow({
      id: 'w',
      version: 1,
      title: 'W',
      forms: {
        a: {
          title: 'A',
          fields: {
            help: { schema: z.boolean(), label: 'Help', when: ({ a }) => a.volume > 100 },
            volume: { schema: z.number(), label: 'Volume', compute },
            side: { schema: z.number(), label: 'Side' },
          },
        },
      },
    });

  test('can decide a condition, wherever it stands', async () => {
    const { forms, state } = await begin(parcel(({ a }) => a.side && a.side ** 3));
    await forms.answer({ 'a.side': 2 });
    expect((await state()).ready).toBe(true);
    await forms.answer({ 'a.side': 5 });
    expect((await state()).asking).toBe('a.help');
  });

  test('that its schema refuses is a fault, and is never stored', async () => {
    const { forms, state } = await begin(parcel(({ a }) => a.side && 'big'));
    await forms.answer({ 'a.side': 2 });
    expect(await state()).toMatchObject({
      ready: false,
      faults: [{ path: 'forms.a.fields.volume.compute' }],
      fields: { 'a.volume': { status: 'empty' } },
    });
  });
});

describe('a quote', () => {
  const repriced = naivasha.withEdits({
    'stay.property': { feverTreeLodge: { price: { amount: 30_000, currency: 'KES' } } },
  });

  test('says what it still needs', async () => {
    const trip = await begin(naivasha);
    await trip.forms.answer({ 'trip.arrivalDate': '2027-03-12', 'trip.partySize': 5 });
    expect(await quoteIn(trip)).toMatchObject({ needs: ['departure date', 'property'] });
  });

  test('has rooms × nights, the transfer and a total, and says how long it holds', async () => {
    const trip = await begin(naivasha);
    await trip.forms.answer({ ...STAY, 'arrival.needsTransfer': true });
    expect(quoteAsLines(await quoteIn(trip))).toEqual([
      'Fever Tree Lodge (3 rooms × 2 nights × KES 24,000): KES 144,000',
      'Airport transfer (1 van, one way): KES 16,000',
      'Total: KES 160,000',
      'This price holds until Fri 5 Mar, 12:00.',
    ]);
  });

  test('keeps its price until its time is up, and then an Allow sends nothing', async () => {
    const trip = await begin(naivasha);
    await trip.forms.answer({ ...STAY, 'stay.book': true });
    const [card] = pending(await trip.state());
    trip.conversations.define([repriced]);
    await trip.forms.answer({ 'stay.atmosphere': 'quiet' });
    expect((await quoteIn(trip)).priced.total).toBe('KES 144,000');

    trip.clock.now = addSeconds(NOW, 49 * 3600);
    expect(refusalsOf(await trip.approvals.decide(card.id, true))).toEqual([
      expect.stringContaining('figures have changed'),
    ]);
    const after = await trip.state();
    expect([after.inbox, pending(after)[0].inputs['stay.quote'].total.amount]).toEqual([[], 180_000]);
  });

  test('that a supplier has is not priced again, and is flagged when the dates change', async () => {
    const trip = await begin(naivasha);
    await trip.forms.answer({ ...STAY, 'stay.book': true });
    await trip.approvals.decide(pending(await trip.state())[0].id, true);
    trip.conversations.define([repriced]);
    trip.clock.now = addSeconds(NOW, 49 * 3600);
    await trip.forms.answer({ 'stay.atmosphere': 'quiet' });
    expect(open(await trip.state())).toEqual([]);
    await trip.forms.answer({ 'trip.departureDate': '2027-03-15' });
    const [flag] = open(await trip.state());
    expect([flag.target, flag.differences.map(({ field }) => field)]).toEqual([
      'booking.stay',
      ['trip.departureDate', 'stay.quote'],
    ]);
  });
});

describe('a look-up', () => {
  test('runs when its answers are in, and gives a verified fact with its time', async () => {
    const { forms, state, settled } = await begin(clinic, RUNNING);
    await forms.answer({ 'visit.member': 'M1' });
    await settled();
    const { fields, facts } = await state();
    expect(fields['visit.cover']).toMatchObject({
      value: { plan: 'Gold', share: 20 },
      lookUp: { status: 'found', at: NOW },
    });
    expect(facts).toMatchObject([{ key: 'cover', status: 'verified', text: 'Cover: plan Gold, share 20' }]);
  });

  test('drops a late result for old inputs, and is not ready meanwhile', async () => {
    const answers = new Map();
    const cover = (member) => new Promise((resolve) => answers.set(member, resolve));
    const { forms, state, settled } = await begin(clinicWith({ cover }), RUNNING);
    await forms.answer({ 'patient.hasDependants': false, 'visit.member': 'M1' });
    await expect.poll(() => answers.size).toBe(1);
    await forms.answer({ 'visit.member': 'M2' });
    await expect.poll(() => answers.size).toBe(2);
    expect((await state()).ready).toBe(false);
    answers.get('M2')({ plan: 'New', share: 1 });
    await expect.poll(async () => (await state()).ready).toBe(true);
    answers.get('M1')({ plan: 'Old', share: 1 });
    await settled();
    expect((await state()).fields['visit.cover'].value.plan).toBe('New');
  });

  test('loses its result with its inputs, and an undo looks it up afresh', async () => {
    let runs = 0;
    const { forms, state, settled } = await begin(
      clinicWith({ cover: () => ({ plan: `Run ${++runs}`, share: 1 }) }),
      RUNNING,
    );
    await forms.answer({ 'visit.member': 'M1' });
    await settled();
    await forms.retract('visit.member');
    expect(await state()).toMatchObject({ facts: [], fields: { 'visit.cover': { status: 'empty' } } });
    await forms.undo();
    await settled();
    expect((await state()).fields['visit.cover'].value.plan).toBe('Run 2');
  });

  test.each([
    ['throws', () => Promise.reject(new Error('Down'))],
    ['returns what its schema refuses', () => ({ plan: 3 })],
    ['returns too much', () => ({ plan: 'x'.repeat(70_000), share: 1 })],
  ])('that %s says so, and can be tried again', async (_, failure) => {
    let cover = failure;
    const visit = await begin(clinicWith({ cover: () => cover() }), RUNNING);
    await visit.forms.answer({ 'visit.member': 'M1' });
    await visit.settled();
    expect((await visit.state()).fields['visit.cover'].lookUp.status).toBe('failed');
    expect(await visit.lastReply()).toContain('We haven’t been able to look up the cover.');
    cover = () => ({ plan: 'Gold', share: 20 });
    await visit.conversations.commit(visit.scope, {
      type: 'record',
      operations: [{ type: 'look-up-again', field: 'visit.cover' }],
    });
    await visit.settled();
    expect(await visit.state()).toMatchObject({
      effects: [],
      fields: { 'visit.cover': { lookUp: { status: 'found' } } },
    });
    expect(await visit.lastReply()).toContain('plan Gold');
  });

  test('takes a fact that staff verify, and none that a traveler states', async () => {
    const { forms, facts, as, state } = await begin(clinic);
    await forms.answer({ 'visit.member': 'M1' });
    const fact = { key: 'cover', text: 'Gold', value: { plan: 'Gold', share: 0 } };
    await facts.record(fact);
    expect((await state()).fields['visit.cover'].status).toBe('empty');
    await as({ kind: 'operator', id: 'o' }).facts.record({ ...fact, status: 'verified' });
    expect(await state()).toMatchObject({ effects: [], fields: { 'visit.cover': { value: fact.value } } });
  });

  test('can find a catalogue’s options, and a choice that they no longer have is asked again', async () => {
    const doctors = (day) => (day === '2027-03-12' ? DOCTORS : DOCTORS.slice(1));
    const { forms, state, settled, lastReply } = await begin(clinicWith({ doctors }), RUNNING);
    await forms.answer({ 'patient.hasDependants': false, 'visit.day': '2027-03-12' });
    await settled();
    expect((await state()).question.choices.map(({ label }) => label)).toEqual(['Dr Okafor', 'Dr Lind']);
    expect(await lastReply()).toContain('doctor');
    expect(refusalsOf(await forms.answer({ 'visit.doctor': 'who' }))).toEqual([
      'That is not one of the doctors on offer.',
    ]);
    await forms.answer({ 'visit.doctor': 'okafor' });
    expect((await state()).fields['visit.fee'].value.total).toEqual(pounds(60.1));
    await forms.answer({ 'visit.day': '2027-03-13' });
    await settled();
    expect(await state()).toMatchObject({
      asking: 'visit.doctor',
      fields: { 'visit.fee': { status: 'empty' } },
    });
  });
});
