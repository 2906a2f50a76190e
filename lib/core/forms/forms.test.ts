import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { withTransfer } from '@/lib/testing/transfer';
import { repair } from '@/lib/testing/workflows';
import naivasha from '@/lib/workflows/naivasha/workflow';

const refusalsOf = async (outcome) => (await outcome).value.refusals;

test('an answer to any step is taken at any time, and is not asked again', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'stay.atmosphere': 'quiet', 'trip.partySize': 2 });
  expect((await state()).asking).toBe('trip.arrivalDate');
  await forms.answer({ 'trip.arrivalDate': '2027-03-05', 'trip.departureDate': '2027-03-07' });
  expect((await state()).asking).toBe('stay.kind');
});

test('each answer in a batch is judged alone, and a bad one displaces nothing', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'trip.partySize': 3 });
  const refusals = await refusalsOf(
    forms.answer({
      'trip.partySize': 41,
      'stay.kind': 'castle',
      'stay.atmosphere': 'quiet',
      'trip.nights': 2,
    }),
  );
  expect(refusals).toMatchObject([
    {
      target: 'trip.nights',
      code: 'unknown-target',
      alternatives: expect.arrayContaining(['trip.partySize']),
    },
    { target: 'trip.partySize', message: 'The party size can be at most 40.' },
    { target: 'stay.kind', alternatives: ['lodge', 'camp', 'cottage', 'any'] },
  ]);
  expect((await state()).fields).toMatchObject({
    'trip.partySize': { value: 3 },
    'stay.atmosphere': { value: 'quiet' },
  });
});

test('holding cascades, and held answers return by themselves', async () => {
  const { forms, state } = await begin(repair);
  await forms.answer({ 'job.loan': true, 'job.helmet': true, 'job.size': 'large' });
  await forms.answer({ 'job.loan': false });
  expect((await state()).fields).toMatchObject({
    'job.helmet': { status: 'held', value: true },
    'job.size': { status: 'held', value: 'large' },
  });
  await forms.answer({ 'job.loan': true });
  expect((await state()).fields['job.size']).toMatchObject({ status: 'filled', value: 'large' });
});

test('moving the start past the stored end keeps the start and asks for the end again', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'trip.arrivalDate': '2027-03-10', 'trip.departureDate': '2027-03-12' });
  await forms.answer({ 'trip.arrivalDate': '2027-03-17' });
  expect(await state()).toMatchObject({
    fields: { 'trip.arrivalDate': { value: '2027-03-17' }, 'trip.departureDate': { status: 'invalid' } },
    items: { 'trip.dates': { status: 'pending' } },
    asking: 'trip.departureDate',
  });
});

test('rules across fields are judged on the end result of a batch', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'trip.arrivalDate': '2027-03-20', 'trip.departureDate': '2027-03-22' });
  expect(
    await refusalsOf(forms.answer({ 'trip.departureDate': '2027-03-12', 'trip.arrivalDate': '2027-03-10' })),
  ).toEqual([]);
  expect(await refusalsOf(forms.answer({ 'trip.departureDate': '2027-03-10' }))).toMatchObject([
    { message: 'The departure date has to be after the arrival date.' },
  ]);
  expect((await state()).fields['trip.departureDate']).toMatchObject({
    status: 'filled',
    value: '2027-03-12',
  });
});

test('a date is judged against the past once, and does not rot', async () => {
  const { forms, state, clock } = await begin(naivasha);
  expect(await refusalsOf(forms.answer({ 'trip.arrivalDate': '2027-03-02' }))).toMatchObject([
    { code: 'invalid-value' },
  ]);
  await forms.answer({ 'trip.arrivalDate': '2027-03-03' });
  clock.now = '2027-06-01T00:00:00.000Z';
  await forms.answer({ 'trip.partySize': 2 });
  expect((await state()).fields['trip.arrivalDate'].status).toBe('filled');
});

test('a list can be added to and removed from, and its last entry takes the answer with it', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.add('stay.amenities', ['pool']);
  await forms.add('stay.amenities', ['wifi', 'pool']);
  await forms.remove('stay.amenities', ['pool']);
  expect((await state()).fields['stay.amenities'].value).toEqual(['wifi']);
  await forms.remove('stay.amenities', ['wifi']);
  expect((await state()).fields['stay.amenities'].status).toBe('empty');
});

test('corrections and retractions append', async () => {
  const { forms, store, id } = await begin(naivasha);
  await forms.answer({ 'trip.partySize': 2 });
  const before = await store.log.read(id);
  await forms.answer({ 'trip.partySize': 3 });
  await forms.retract('trip.partySize');
  const after = await store.log.read(id);
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.filter(({ field }) => field === 'trip.partySize').map(({ value }) => value)).toEqual([
    2,
    3,
    undefined,
  ]);
});

test('a form starts on its condition', async () => {
  const { goals, state } = await begin(naivasha);
  await goals.decline('stay.preferences');
  expect((await state()).fields).not.toHaveProperty(['guest.name']);
  await goals.decline('stay.property');
  expect((await state()).fields['guest.name'].status).toBe('empty');
});

test('a form starts by command, and abandoning it holds its answers', async () => {
  const { forms, state } = await begin(repair);
  await forms.start('complaint');
  await forms.answer({ 'complaint.reason': 'Squeaks' });
  await forms.abandon('complaint');
  expect((await state()).fields['complaint.reason'].status).toBe('held');
  await forms.start('complaint');
  expect((await state()).fields['complaint.reason']).toMatchObject({ status: 'filled', value: 'Squeaks' });
});

test('a complete form takes a correction, and may reopen', async () => {
  const { forms, load } = await begin(repair);
  await forms.answer({ 'job.part': 'gears', 'job.day': '2027-03-09', 'job.loan': false, 'job.owner': 'Ada' });
  expect((await load()).state.forms.job).toBe('complete');
  await forms.answer({ 'job.loan': true });
  expect((await load()).state.forms.job).toBe('open');
});

test('a write over something edited since it was read is refused', async () => {
  const { forms, state } = await begin(naivasha);
  const { version } = await state();
  await forms.answer({ 'trip.partySize': 5 });
  const refusals = await refusalsOf(
    forms.answer({ 'trip.partySize': 3, 'stay.kind': 'camp' }, { basedOn: version }),
  );
  expect(refusals).toMatchObject([{ code: 'stale', target: 'trip.partySize' }]);
  expect((await state()).fields).toMatchObject({
    'trip.partySize': { value: 5 },
    'stay.kind': { value: 'camp' },
  });
});

test('a rule for new answers refuses one, and leaves a stored one standing when what it rested on moves', async () => {
  const trip = await withTransfer('asked');
  const pickUp = async (day) =>
    (await trip.forms.answer({ 'arrival.pickupDate': day })).value.refusals.length;
  await trip.forms.answer({ 'trip.departureDate': '2027-03-15' });
  expect([await pickUp('2027-05-01'), await pickUp('2027-03-05'), await pickUp('2027-03-11')]).toEqual([
    1, 1, 0,
  ]);
  await trip.forms.answer({ 'trip.arrivalDate': '2027-06-01', 'trip.departureDate': '2027-06-03' });
  expect((await trip.state()).fields['arrival.pickupDate']).toMatchObject({
    status: 'filled',
    value: '2027-03-11',
  });
});
