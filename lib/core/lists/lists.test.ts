import { describe, expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofType } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import { TRANSFER } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';

const LIST = 'patient.dependants';
const [ANN, TOM] = [
  { name: 'Ann', age: 41 },
  { name: 'Tom', age: 9, school: 'Hill' },
];
const refusalsOf = (result) => result.value.refusals.map(({ message }) => message);
const pending = ({ approvals }) => approvals.filter(({ status }) => status === 'pending');
const open = ({ flags }) => flags.filter(({ status }) => status === 'open');

async function withDependants(entries, options?) {
  const visit = await begin(clinic, options);
  await visit.forms.answer({ 'patient.hasDependants': true, ...(entries && { [LIST]: entries }) });
  return { ...visit, list: async () => (await visit.state()).fields[LIST] };
}

describe('an entry', () => {
  test('keeps its id when others go, and no id is used again', async () => {
    const { forms, list, state } = await withDependants([ANN, TOM]);
    await forms.retract(`${LIST}.1`);
    await forms.retract(`${LIST}.2`);
    await forms.add(LIST, [ANN]);
    expect(await list()).toMatchObject({ value: [ANN], entries: ['3'] });
    expect(refusalsOf(await forms.answer({ [`${LIST}.2.age`]: 10 }))).toEqual([
      'That dependant is not in “Dependants”.',
    ]);
    expect(Object.keys((await state()).fields).filter((key) => key.startsWith(`${LIST}.2`))).toEqual([]);
  });

  test('has its own source, history and undo for each value', async () => {
    const { forms, as, list, state } = await withDependants([ANN, TOM]);
    await forms.answer({ [`${LIST}.2.age`]: 10 });
    await as({ kind: 'operator', id: 'o' }).forms.answer({ [`${LIST}.1.age`]: 42 });
    const { fields } = await state();
    expect([1, 2].map((id) => fields[`${LIST}.${id}.age`].source.actor.kind)).toEqual([
      'operator',
      'traveler',
    ]);
    expect((await forms.history(`${LIST}.2.age`)).value.map(({ value }) => value)).toEqual([9, 10]);
    await forms.undo(`${LIST}.2.age`);
    expect((await list()).value).toEqual([{ ...ANN, age: 42 }, TOM]);
  });

  test('comes back whole, in its place, when its removal is undone', async () => {
    const { forms, list } = await withDependants([TOM, ANN]);
    await forms.retract(`${LIST}.1`);
    await forms.undo();
    expect(await list()).toMatchObject({ value: [TOM, ANN], entries: ['1', '2'] });
  });

  test('keeps its id when the list is given again whole', async () => {
    const { forms, list } = await withDependants([ANN, TOM]);
    await forms.answer({
      [LIST]: [
        { ...TOM, age: 10 },
        { name: 'Eve', age: 2 },
      ],
    });
    expect(await list()).toMatchObject({
      entries: ['2', '3'],
      value: [
        { ...TOM, age: 10 },
        { name: 'Eve', age: 2 },
      ],
    });
  });

  test('holds a value whose condition is false, and has it back when that turns', async () => {
    const { forms, list, state } = await withDependants([TOM]);
    await forms.answer({ [`${LIST}.1.age`]: 19 });
    expect((await state()).fields[`${LIST}.1.school`].status).toBe('held');
    expect((await list()).value).toEqual([{ name: 'Tom', age: 19 }]);
    await forms.answer({ [`${LIST}.1.age`]: 9 });
    expect((await list()).value).toEqual([TOM]);
  });
});

describe('asking', () => {
  test('goes through one entry at a time, and then asks whether there is another', async () => {
    const { forms, state } = await withDependants();
    const steps = [];
    for (const [address, value] of [
      ['new.name', 'Tom'],
      ['1.age', 9],
      ['1.school', 'Hill'],
      ['more', true],
      ['new.name', 'Ann'],
      ['2.age', 41],
      ['more', false],
    ]) {
      const { question, items } = await state();
      steps.push([question.text, items['intake.family'].status]);
      await forms.answer({ [`${LIST}.${address}`]: value });
    }
    expect(steps).toEqual(
      [
        'Who else is to be seen?',
        'How old is Tom?',
        'What is the school for Tom?',
        'Add another dependant?',
        'What is the next dependant’s name?',
        'How old is Ann?',
        'Add another dependant?',
      ].map((text) => [text, 'pending']),
    );
    expect(await state()).toMatchObject({ asking: null, items: { 'intake.family': { status: 'done' } } });
  });

  test('an unfinished entry does not count, and keeps the conversation from being ready, though its list is optional', async () => {
    const { forms, state } = await begin(clinic);
    await forms.answer({ 'patient.hasDependants': false });
    expect((await state()).ready).toBe(true);
    await forms.add('patient.medicines', [{ name: 'Insulin' }]);
    expect(await state()).toMatchObject({
      ready: false,
      asking: 'patient.medicines.1.cost',
      fields: { 'patient.medicines': { status: 'empty' } },
    });
  });

  test('a list that falls under its minimum is asked for again', async () => {
    const { forms, state } = await withDependants([ANN]);
    await forms.retract(`${LIST}.1`);
    expect(await state()).toMatchObject({ asking: LIST, items: { 'intake.family': { status: 'pending' } } });
  });

  test('a required list with no minimum can be answered with none', async () => {
    const workflow = defineWorkflow({
      id: 'w',
      version: 1,
      title: 'W',
      forms: {
        a: {
          title: 'A',
          fields: { pets: { schema: z.array(z.object({ name: z.string() })), label: 'Pets' } },
        },
      },
    });
    const { forms, state } = await begin(workflow);
    expect((await state()).asking).toBe('a.pets');
    await forms.answer({ 'a.pets': [] });
    expect(await state()).toMatchObject({
      ready: true,
      fields: { 'a.pets': { status: 'filled', value: [] } },
    });
  });
});

describe('a list', () => {
  test('is held whole while it does not apply', async () => {
    const { forms, state } = await withDependants([ANN, TOM]);
    await forms.answer({ 'patient.hasDependants': false });
    const { fields, approvals } = await state();
    expect([fields[LIST].status, fields[`${LIST}.1.age`].status, pending({ approvals })]).toEqual([
      'held',
      'held',
      [],
    ]);
    await forms.undo();
    expect((await state()).fields[LIST]).toMatchObject({ status: 'filled', value: [ANN, TOM] });
  });

  test('refuses the entry that breaks a rule across entries, and takes the others', async () => {
    const { forms, list } = await withDependants([ANN]);
    const result = await forms.add(LIST, [{ name: 'Ann', age: 70 }, TOM]);
    expect(new Set(refusalsOf(result))).toEqual(new Set(['Two have the same name.']));
    expect(await list()).toMatchObject({ status: 'filled', value: [ANN, TOM] });
  });

  test('refuses a bad value alone, and asks for it', async () => {
    const { forms, state } = await withDependants();
    expect(refusalsOf(await forms.add(LIST, [{ name: 'Ann', age: -1 }]))).toEqual([
      'The age (Ann) has to be at least 0.',
    ]);
    expect((await state()).asking).toBe(`${LIST}.1.age`);
  });

  test.each([
    [[ANN, TOM, { name: 'A', age: 1 }, { name: 'B', age: 1 }], '“Dependants” can have at most 3 entries.'],
    ['Ann', '“Dependants” is a list, and each dependant in it has its own values.'],
    [[{ name: 'Eve', agee: 1 }], 'No dependant has a value "agee".'],
  ])('refuses %j whole, and loses nothing', async (value, message) => {
    const { forms, list } = await withDependants([ANN]);
    expect(refusalsOf(await forms.answer({ [LIST]: value }))).toEqual([message]);
    expect((await list()).value).toEqual([ANN]);
  });

  test('takes 200 entries, and refuses one more', async () => {
    const { forms, state } = await begin(clinic);
    const medicine = (_, index) => ({ name: `M${index}`, cost: { amount: 0.1, currency: 'GBP' } });
    await forms.add('patient.medicines', Array.from({ length: 200 }, medicine));
    expect((await state()).fields['patient.spend'].value).toEqual({ amount: 20, currency: 'GBP' });
    expect(refusalsOf(await forms.answer({ 'patient.medicines.new.name': 'More' }))).toEqual([
      '“Medicines” can have at most 200 entries.',
    ]);
  });

  test('is not brought past its maximum by an undo', async () => {
    const { forms, as, list } = await withDependants([ANN, TOM, { name: 'Eve', age: 2 }]);
    await forms.retract(`${LIST}.3`);
    await as({ kind: 'operator', id: 'o' }).forms.add(LIST, [{ name: 'Bo', age: 1 }]);
    expect(refusalsOf(await forms.undo())).toEqual(['“Dependants” can have at most 3 entries.']);
    expect((await list()).entries).toEqual(['1', '2', '4']);
  });
});

describe('a counted list', () => {
  const guests = ['Ann', 'Tom', 'Lucy'].map((name) => ({ name }));

  test('raises a question when it outnumbers its count, and a yes raises the count', async () => {
    const { forms, flags, state } = await begin(naivasha);
    await forms.answer({ 'trip.partySize': 2, 'trip.guests': guests });
    const asked = await state();
    expect(asked.question.text).toBe(
      'You’ve listed 3 in “Guests”, but the party size is 2 people. Shall I change it to 3 people?',
    );
    await flags.resolve({ flagId: open(asked)[0].id, resolution: 'accept', reason: 'Yes' });
    const after = await state();
    expect([after.fields['trip.partySize'].value, open(after)]).toEqual([3, []]);
  });

  test.each([
    [3, 'Shall I change the party size from 3 people to 2 people?'],
    [5, 'Shall I change the party size from 5 people to 4 people?'],
    [2, 'Which day do you arrive?'],
  ])('with a count of %i, a removal leads to: %s', async (partySize, text) => {
    const { forms, state } = await begin(naivasha);
    await forms.answer({ 'trip.partySize': partySize, 'trip.guests': guests });
    await forms.retract('trip.guests.3');
    expect((await state()).question.text).toBe(text);
  });
});

describe('an action for each entry', () => {
  const flight = { number: 'BA65', day: '2027-03-12', time: '21:00', passengers: 2 };
  async function twoFlights() {
    const trip = await begin(naivasha, { outlets: { webhook: true } });
    await trip.forms.answer({
      ...TRANSFER,
      'arrival.pickupDate': '2027-03-12',
      'trip.partySize': 6,
      'arrival.flights': [flight],
    });
    return trip;
  }

  test('has a card for each entry that meets its condition', async () => {
    const { state } = await withDependants([ANN, TOM]);
    const now = await state();
    expect(pending(now)).toMatchObject([
      { action: 'askSchool.2', inputs: { [`${LIST}.2.name`]: 'Tom', [`${LIST}.2.school`]: 'Hill' } },
    ]);
    expect(now.items).toMatchObject({
      'intake.record.1': { status: 'inapplicable' },
      'intake.record.2': { status: 'pending' },
    });
  });

  test('is allowed, sent and confirmed apart from the others', async () => {
    const { approvals, as, state, store, id } = await twoFlights();
    const [first, second] = pending(await state());
    expect([first.inputs['arrival.passengers'], second.inputs['arrival.flights.1.passengers']]).toEqual([
      4, 2,
    ]);
    await approvals.decide(second.id, true);
    expect(ofType(await store.log.read(id), 'effect-queued').map(({ work }) => work.action)).toEqual([
      'bookFurtherTransfer.1',
    ]);
    await as({ kind: 'host' }).inbox.resolve({
      inboxId: (await state()).inbox[0].id,
      outcome: 'success',
      response: 'TX-2',
    });
    expect((await state()).items).toMatchObject({
      'arrival.further.1': { status: 'done' },
      'arrival.booking': { status: 'pending' },
    });
  });

  test('is flagged if its entry changes or goes after it was sent, and leaves the checklist once it is called off', async () => {
    const { approvals, forms, as, state } = await twoFlights();
    await approvals.decide(pending(await state())[1].id, true);
    await forms.answer({ 'arrival.flights.1.time': '22:00' });
    expect(open(await state())).toMatchObject([
      { target: 'arrival.further.1', cause: 'inputs', differences: [{ before: '21:00', after: '22:00' }] },
    ]);
    await forms.retract('arrival.flights.1');
    const [flag] = open(await state());
    expect(flag).toMatchObject({ target: 'arrival.further.1', cause: 'unwanted' });
    await as({ kind: 'operator', id: 'o' }).flags.resolve({
      flagId: flag.id,
      resolution: 'accept',
      reason: 'Rang them',
    });
    const after = await state();
    expect([open(after), after.items['arrival.further.1'].status]).toEqual([[], 'retired']);
  });

  test('is withdrawn if its entry goes before it was sent', async () => {
    const { forms, state } = await twoFlights();
    await forms.retract('arrival.flights.1');
    expect(pending(await state()).map(({ action }) => action)).toEqual(['bookTransfer']);
  });
});
