import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { flagCaseOf } from '@/lib/core/views/flag-case';
import { quotesOf } from '@/lib/core/views/quotes';
import { sceneOf } from '@/lib/core/views/scene';
import { begin, NOW } from '@/lib/testing/begin';
import { clinic, clinicWith } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { conversationView, optionsView, storyView } from './views';

const DEPENDANTS = 'patient.dependants';
const STAY = { 'trip.arrivalDate': '2027-03-05', 'trip.departureDate': '2027-03-07', 'trip.partySize': 3 };

async function open(workflow, answers, options) {
  const chat = await begin(workflow, options);
  if (answers) await chat.forms.answer(answers);
  const { conversations, load, id } = chat;
  const view = async () => conversationView(conversations, await load(), 1);
  const rows = async () => (await view()).panels.steps.flatMap(({ fields }) => fields);
  let replies = 0;
  return {
    ...chat,
    view,
    rows,
    row: async (address) => (await rows()).find(({ field }) => field === address),
    story: async (field) => storyView(conversations, await load(), { field }),
    options: async (query) => optionsView(conversations, await load(), query),
    add: (field, values) => chat.tap({ type: 'add-entry', field, values }),
    answer: (field, text, mode) => chat.tap({ type: 'answer', field, text, mode }),
    async show(...exhibits) {
      const replyId = `shown-${++replies}`;
      const scope = { conversationId: id, actor: { kind: 'system' }, channel: 'chat' };
      const reply = { replyId, text: 'Here you are.', exhibits };
      await conversations.commit(scope, { type: 'send-reply', reply }, { id: replyId });
    },
    exhibits: async () => (await view()).exchanges.flatMap(({ reply }) => reply?.exhibits ?? []),
  };
}

const family = () => open(clinic, { 'patient.hasDependants': true });

test('an entry is added whole or not at all, and a refusal names the value at fault', async () => {
  const visit = await family();
  const refused = await visit.add(DEPENDANTS, { name: 'Tom', age: '-2', school: '' });
  expect(refused.refusal.target).toMatch(/\.age$/);
  expect((await visit.story(DEPENDANTS)).list.entries).toEqual([]);

  await visit.add(DEPENDANTS, { name: 'Tom', age: '9', school: '' });
  expect((await visit.row(DEPENDANTS)).entries.first).toMatchObject([
    { name: 'Tom', shown: 'age 9', problem: 'Needs the school' },
  ]);
});

test('an entry’s values are read as any others that are typed into a box', async () => {
  const trip = await open(naivasha, { ...STAY, 'arrival.needsTransfer': true });
  await trip.add('arrival.flights', { number: 'ba 65', day: '5 March', time: '2:10 pm', passengers: 'two' });
  expect((await trip.load()).state.answers['arrival.flights'].value).toEqual([
    { number: 'BA65', day: '2027-03-05', time: '14:10', passengers: 2 },
  ]);
  const visit = await open(clinic);
  await visit.add('patient.medicines', { name: 'Aspirin', cost: '4.50' });
  expect(await visit.row('patient.spend')).toMatchObject({ shown: 'GBP 4.50' });
});

test('a rule across entries is the list’s problem, and a blank or stray form saves nothing', async () => {
  const visit = await family();
  await visit.add(DEPENDANTS, { name: 'Ann', age: '40' });
  expect((await visit.add(DEPENDANTS, { name: 'Ann', age: '41' })).refusal).toMatchObject({
    target: DEPENDANTS,
    message: 'Two have the same name.',
  });
  expect((await visit.add(DEPENDANTS, { name: ' ' })).refusal.code).toBe('invalid-value');
  expect((await visit.add(DEPENDANTS, { name: 'Bo', pet: 'cat' })).refusal.code).toBe('unknown-target');
  expect((await visit.add('patient.spend', { name: 'Bo' })).refusal.code).toBe('unknown-target');
  expect((await visit.story(DEPENDANTS)).list.entries).toHaveLength(1);
});

test('a list asks for its entry with a form, then whether there is another, and has no form once it is full', async () => {
  const visit = await family();
  expect((await visit.view()).controls.entry.inputs.map(({ field, need }) => `${field} ${need}`)).toEqual([
    'name required',
    'age required',
    'school conditional',
  ]);
  await visit.add(DEPENDANTS, { name: 'Ann', age: '40' });
  const { input } = (await visit.view()).controls;
  expect(input.choices.map(({ label }) => label)).toEqual(['Add another', 'That’s all']);
  await visit.answer(input.field, 'yes');
  expect((await visit.view()).controls.wayOut.label).toBe('That’s all');

  for (const name of ['Bo', 'Cy']) await visit.add(DEPENDANTS, { name, age: '30' });
  expect((await visit.story(DEPENDANTS)).list).toMatchObject({
    form: undefined,
    limits: 'This list takes up to 3.',
  });
});

test('a removed entry keeps its story, where the removal can be undone', async () => {
  const visit = await family();
  await visit.add(DEPENDANTS, { name: 'Ann', age: '40' });
  const field = `${DEPENDANTS}.1`;
  await visit.tap({ type: 'retract', field });
  expect(await visit.story(field)).toMatchObject({ title: 'Ann', label: 'Removed', actions: ['undo'] });
  expect((await visit.story(`${field}.age`)).editor).toBeUndefined();
  await visit.tap({ type: 'undo', field });
  expect((await visit.story(field)).answers.map(({ shown }) => shown)).toEqual(['Ann', '40']);
  expect((await visit.story(DEPENDANTS)).history.map(({ text }) => text)).toEqual([
    'Undo: Ann (age 40)',
    'Removed: Ann',
    'Ann (age 40)',
  ]);
  expect(await visit.story(`${DEPENDANTS}.7`)).toBeUndefined();
});

test('a held list, and a value that its own entry sets aside, are among the held answers', async () => {
  const visit = await family();
  await visit.add(DEPENDANTS, { name: 'Tom', age: '30', school: 'Hill School' });
  const held = async () => (await visit.view()).panels.held.map(({ label }) => label);
  expect(await held()).toEqual(['School (Tom)']);
  await visit.answer('patient.hasDependants', 'no');
  expect(await held()).toContain('Dependants');
});

test('a view carries only the first entries of a long list, and its story all of them', async () => {
  const cost = { amount: 1, currency: 'GBP' };
  const medicines = Array.from({ length: 200 }, (_, at) => ({ name: `Pill ${at}`, cost }));
  const visit = await open(clinic, { 'patient.medicines': medicines });
  const row = await visit.row('patient.medicines');
  expect(row).toMatchObject({ shown: '200 listed', entries: { more: 194 } });
  expect((await visit.view()).exchanges[0].receipt.lines[0].parts.at(-1)).toBe('and 190 more');
  expect(JSON.stringify(await visit.view()).length).toBeLessThan(8000);
  expect((await visit.story('patient.medicines')).list.entries).toHaveLength(200);
});

test('a text is put into a plain list, and taken out, by itself', async () => {
  const visit = await open(clinic, { 'patient.allergies': ['nuts, all kinds'] });
  await visit.answer('patient.allergies', 'latex, pollen', 'add');
  await visit.answer('patient.allergies', 'nuts, all kinds', 'remove');
  expect((await visit.story('patient.allergies')).editor.items).toEqual(['latex', 'pollen']);
});

test('someone with no email says so with a tap, and is asked for a phone number', async () => {
  const trip = await open(naivasha, { ...STAY, 'stay.property': 'papyrusCottage' });
  const { wayOut } = await trip.story('guest.email');
  expect(wayOut.label).toBe('I have no email');
  await trip.answer(wayOut.field, wayOut.value);
  expect(await trip.row('guest.email')).toMatchObject({ shown: 'None', required: false });
  expect(await trip.row('guest.phone')).toMatchObject({ required: true });
});

test('a derived value has no row until it has something to tell, and never an editor', async () => {
  const trip = await open(naivasha);
  const derived = async () => (await trip.rows()).filter((row) => row.derived);
  expect(await derived()).toEqual([]);
  await trip.forms.answer(STAY);
  expect(await derived()).toMatchObject([{ field: 'cost.total', derived: { note: 'Needs the property' } }]);
  await trip.answer('stay.property', 'papyrusCottage');
  expect(await derived()).toMatchObject([{ field: 'cost.total', shown: 'KES 28,000' }]);
  const story = await trip.story('cost.total');
  expect(story).toMatchObject({ answersAre: 'Made from', actions: [] });
  expect(story.editor).toBeUndefined();
});

test('a look-up that fails says so, and is retried with a tap', async () => {
  let isDown = true;
  const cover = () => (isDown ? Promise.reject(new Error('down')) : { plan: 'Gold', share: 20 });
  const visit = await open(clinicWith({ cover }), { 'visit.member': 'M1' }, { outlets: { agents: true } });
  const derived = async () => (await visit.row('visit.cover')).derived;
  await visit.settled();
  expect(await derived()).toMatchObject({ hasFailed: true });
  isDown = false;
  await visit.tap({ type: 'look-up-again', field: 'visit.cover' });
  await visit.settled();
  expect((await derived()).note).toMatch(/^Looked up today at \d\d:\d\d, from the member number$/);
});

test('a quote offers the yes that leads to its request, until that is given', async () => {
  const trip = await open(naivasha, { ...STAY, 'stay.property': 'papyrusCottage' });
  const takeUp = async () => (await trip.row('cost.total')).derived.quote.takeUp;
  expect(await takeUp()).toEqual({ field: 'stay.book', label: 'Book the stay' });
  await trip.answer('trip.partySize', '5');
  expect(await takeUp()).toBeUndefined();
  await trip.answer('trip.partySize', '4');
  await trip.answer('stay.book', 'yes');
  expect(await takeUp()).toBeUndefined();
  expect((await trip.view()).requests[0].rows.at(-1).quote.total).toBe('KES 28,000');
});

test('a quote whose hour has passed is not said to hold, even on paper', async () => {
  const { workflow, state } = await (
    await open(naivasha, { ...STAY, 'stay.property': 'papyrusCottage' })
  ).load();
  const after = new Date(Date.parse(state.answers['cost.total'].derivation.holdsUntil) + 1000).toISOString();
  expect(quotesOf({ ...sceneOf(workflow, state, after), today: '' })[0].holds).toMatch(
    /^This price held until/,
  );
});

test('a quote under a reply is marked once it is no longer the one that the reply spoke of', async () => {
  const trip = await open(naivasha, { ...STAY, 'stay.property': 'papyrusCottage' });
  await trip.show({ field: 'cost.total' });
  expect(await trip.exhibits()).toMatchObject([{ is: 'quote', isUpdated: false }]);
  await trip.answer('trip.departureDate', '2027-03-08');
  expect(await trip.exhibits()).toMatchObject([{ is: 'quote', isUpdated: true }]);
  await trip.tap({ type: 'retract', field: 'stay.property' });
  expect(await trip.exhibits()).toMatchObject([{ is: 'past', told: 'Your quote has no price at present.' }]);
});

test('only the latest options are drawn, and earlier ones are named without figures', async () => {
  const trip = await open(naivasha);
  await trip.show({ field: 'stay.property', options: ['papyrusCottage'] });
  await trip.show({ field: 'stay.property', options: ['feverTreeLodge', 'colobusCamp'], isComparison: true });
  const [earlier, latest] = await trip.exhibits();
  expect(earlier).toEqual({ is: 'past', key: expect.any(String), told: 'Shown here: Papyrus Cottage.' });
  expect(latest.comparison[0]).toMatchObject({ label: 'Price', differs: true });
});

test('options that the open question offers too are drawn once', async () => {
  const trip = await open(naivasha, { ...STAY, 'stay.kind': 'any', 'stay.atmosphere': 'any' });
  await trip.show({ field: 'stay.property', options: ['colobusCamp'] });
  expect(await trip.exhibits()).toEqual([]);
  expect((await trip.view()).controls.input.choices).toMatchObject([{ value: 'colobusCamp' }]);
});

test('a large catalogue is served a page at a time, searched and sorted by price', async () => {
  const options = Array.from({ length: 2000 }, (_, at) => ({
    id: `room${at}`,
    label: `${at % 2 ? 'Café' : 'Hall'} ${at}`,
    price: { amount: at + 1, currency: 'GBP' },
  }));
  const room = { schema: z.string(), label: 'Room', catalogue: { options } };
  const hire = await open(
    defineWorkflow({
      id: 'hire',
      version: 1,
      title: 'Hire',
      forms: { hire: { title: 'Hire', fields: { room } } },
    }),
  );
  const field = 'hire.room';
  expect((await hire.view()).controls.input.catalogue).toEqual({ total: 2000 });
  expect(JSON.stringify([await hire.view(), await hire.story(field)]).length).toBeLessThan(5000);
  const page = await hire.options({ field, search: 'cafe', sort: 'dearest' });
  expect(page).toMatchObject({ found: 1000, pages: 84 });
  expect(page.choices[0].label).toBe('Café 1999');
  expect((await hire.options({ field, page: 9999 })).choices.at(-1).label).toBe('Café 1999');
  expect(await hire.options({ field: 'hire.other' })).toBeUndefined();
});

test('a review of a sent list tells only the entries that differ', async () => {
  const guests = [{ name: 'Ann' }, { name: 'Tom', age: 8 }, { name: 'Lucy' }];
  const trip = await open(naivasha, {
    ...STAY,
    'stay.property': 'papyrusCottage',
    'trip.guests': guests,
    'stay.book': true,
  });
  await trip.tap({
    type: 'decide-approval',
    approvalId: (await trip.view()).requests[0].approvalId,
    granted: true,
  });
  await trip.tap({ type: 'retract', field: 'trip.guests.3' }, { confirmed: true });
  await trip.tap({ type: 'answer', field: 'trip.guests.2.age', text: '9' }, { confirmed: true });
  expect((await trip.view()).reviews[0].rows[0].changes).toEqual([
    { before: 'Tom (age 8)', after: 'Tom (age 9)' },
    { before: 'Lucy' },
  ]);
});

test('the desk sees the entries that outnumber a count', async () => {
  const trip = await open(naivasha, {
    'trip.partySize': 1,
    'trip.guests': [{ name: 'Ann' }, { name: 'Tom' }],
  });
  const { workflow, state } = await trip.load();
  const { rows } = flagCaseOf(
    sceneOf(workflow, state, NOW),
    state.flags[0],
    await trip.store.log.read(trip.id),
  );
  expect(rows).toMatchObject([{ before: { shown: '1 person' }, after: { entries: ['Ann', 'Tom'] } }]);
});
