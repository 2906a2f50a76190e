import { expect, test } from 'vitest';
import { defineWorkflow, money, z } from '@/lib/core/define';
import { ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { sceneOf } from '@/lib/core/views/scene';
import { entryOf } from '@/lib/core/views/timeline';
import { begin } from '@/lib/testing/begin';
import { conversationView, storyView } from '@/lib/traveler/views';

const guests = { schema: z.int(), kind: 'headcount', label: 'Guests', question: 'How many guests?' };
const day = { schema: z.iso.date(), label: 'Day', shared: true };
const cake = { schema: z.boolean(), label: 'Cake', question: 'Would you like a cake?' };
const item = (...answers) => ({ title: 'Item', answers });

function party({
  fields = { guests, day, cake },
  items = { size: item('a.guests'), rest: item() },
  goals,
  form,
  ...more
} = {}) {
  return defineWorkflow({
    id: 'party',
    version: 1,
    title: 'Parties',
    forms: { a: { title: 'A', fields, ...form } },
    goals: { g: { title: 'G', items }, ...goals },
    ...more,
  });
}
const renamed = (more) =>
  party({
    fields: { people: { ...guests, renamedFrom: 'guests' }, date: { ...day, renamedFrom: 'day' }, cake },
    items: { size: item('a.people'), rest: item() },
    ...more,
  });

async function open(workflow = party(), options) {
  const trip = await begin(workflow, options);
  await trip.forms.answer({ 'a.guests': 4 });
  await trip.forms.answer({ 'a.guests': 12, 'a.day': '2027-03-12' });
  return {
    ...trip,
    /** Ships a definition, and returns the lines that it adds to the history. */
    async ship(edited) {
      const { version } = (await trip.load()).state;
      trip.conversations.define([edited]);
      await trip.conversations.adopt(trip.id);
      const { state } = await trip.load();
      expect(replay(await trip.store.log.read(trip.id))).toEqual(state);
      expect(await trip.conversations.adopt(trip.id)).toBe(false);
      const entries = (await trip.store.log.read(trip.id, { after: version })).map((event) =>
        entryOf(sceneOf(edited, state, trip.clock.now), event),
      );
      return entries.filter(({ isMinor }) => !isMinor).map(({ text }) => text);
    },
    view: async () => conversationView(trip.conversations, await trip.load()),
  };
}

test('an edit that changes nothing for a conversation leaves no trace in it', async () => {
  const { ship } = await open();
  expect(await ship(party({ fields: { guests: { ...guests, label: 'People' }, day, cake } }))).toEqual([]);
});

test('an added field is asked, and the history says so', async () => {
  const { ship, say } = await open();
  const theme = { schema: z.enum(['pirates', 'space']), label: 'Theme' };
  expect(await ship(party({ version: 2, fields: { guests, day, theme, cake } }))).toEqual([
    'Adopted version 2 of the workflow; added a.theme; now asks a.theme',
  ]);
  expect(await say('pirates')).toMatchObject({
    fields: { 'a.guests': { value: 12 }, 'a.theme': { value: 'pirates' } },
  });
});

test('an edit that changes the open question asks the new one, with its reason', async () => {
  const trip = await open();
  await trip.say('hello');
  await trip.ship(party({ fields: { guests: { ...guests, schema: z.int().max(10) }, day, cake } }));
  expect(await trip.lastReply()).toBe(
    'We have updated our questions. The guests can be at most 10. How many guests?',
  );
  expect((await trip.say('8')).fields['a.guests'].value).toBe(8);
});

test('a message adopts an edit that has not reached its conversation yet', async () => {
  const { conversations, say } = await open();
  conversations.define([renamed()]);
  expect(await say('no cake')).toMatchObject({
    fields: { 'a.people': { value: 12 } },
    items: { 'g.size': { status: 'done' } },
  });
});

test('a renamed field keeps its answer, fact, history and undo, and runs no hook', async () => {
  const form = { on: { fill() {}, change() {} } };
  const trip = await open();
  expect(await trip.ship(renamed({ form }))).toEqual([
    'Renamed a.guests to a.people',
    'Renamed a.day to a.date',
    'Adopted version 1 of the workflow',
  ]);
  expect(await trip.state()).toMatchObject({
    fields: { 'a.people': { value: 12 } },
    facts: [{ key: 'date' }],
    items: { 'g.size': { status: 'done' } },
    effects: [],
  });
  const story = await storyView(trip.conversations, await trip.load(), { field: 'a.people' });
  expect(story.history.map(({ text }) => text)).toEqual(['12 people', '4 people']);
  expect((await trip.view()).exchanges.at(-1).receipt.lines).toEqual([
    { verb: 'Saved', parts: ['12 people', 'Fri 12 Mar'] },
  ]);
  await trip.forms.undo();
  expect(await trip.state()).toMatchObject({
    fields: { 'a.people': { value: 4 }, 'a.date': { status: 'empty' } },
    facts: [],
  });
});

test('a rename is taken back with its definition', async () => {
  const { ship, state } = await open();
  await ship(renamed());
  await ship(party());
  expect(await state()).toMatchObject({
    fields: { 'a.guests': { value: 12, status: 'filled' } },
    facts: [{ key: 'day' }],
  });
});

test('a rename neither withdraws a request, nor flags one that was sent, nor checks a form again', async () => {
  const booking = (size) => ({
    items: { size: item(size), booked: { title: 'Booked', verifiedBy: 'booking' } },
    actions: {
      book: { title: 'Hall', recipient: 'the hall', inputs: [size], tag: 'hall', completes: 'g.booked' },
    },
  });
  const trip = await open(party(booking('a.guests')));
  await trip.approvals.decide((await trip.state()).approvals.at(-1).id, true);
  await trip.ship(renamed(booking('a.people')));
  expect(await trip.state()).toMatchObject({ flags: [], inbox: [{ status: 'pending' }] });
  expect((await trip.state()).approvals.at(-1)).toMatchObject({
    status: 'granted',
    inputs: { 'a.people': 12 },
  });

  const form = { checkpoint() {} };
  const checked = await open(party({ form }));
  await checked.forms.answer({ 'a.cake': true });
  const { effects } = await checked.state();
  await checked.ship(renamed({ form }));
  expect((await checked.state()).effects).toEqual(effects);
});

test('what was remembered under an old name is carried under the new one', async () => {
  const name = { schema: z.string(), kind: 'name', label: 'Name', remembered: true };
  const named = (fields) => party({ fields, items: {}, memory: {} });
  const first = await begin(named({ name }), { traveler: 't' });
  await first.forms.answer({ 'a.name': 'Ana' });
  const second = await begin(named({ host: { ...name, renamedFrom: 'name' } }), {
    traveler: 't',
    store: first.store,
  });
  expect((await second.say('hello')).fields['a.host'].value).toBe('Ana');
  await second.forms.retract('a.host');
  expect(await first.store.memory.read('traveler:t', { kinds: ['fact'] })).toEqual([]);
});

test('a tightened schema makes an answer invalid and asks again, and loosening it brings the answer back', async () => {
  const { ship, state } = await open();
  expect(
    await ship(party({ fields: { guests: { ...guests, schema: z.int().max(10) }, day, cake } })),
  ).toEqual([
    'Adopted version 1 of the workflow; now asks a.guests',
    'Guests is no longer valid: The guests can be at most 10.',
  ]);
  expect(await state()).toMatchObject({
    fields: { 'a.guests': { status: 'invalid', value: 12 } },
    items: { 'g.size': { status: 'pending' } },
    asking: 'a.guests',
  });
  await ship(party());
  expect((await state()).fields['a.guests'].status).toBe('filled');
});

test.each([
  [z.iso.date()],
  [z.iso.time()],
  [money()],
  [z.boolean()],
  [z.enum(['x'])],
  [z.array(z.enum(['x']))],
  [z.e164()],
  [z.email()],
])('a field may change its kind altogether (%#)', async (schema) => {
  const trip = await open();
  await trip.ship(
    party({
      fields: {
        guests: { schema, label: 'Guests' },
        day: { schema: z.int(), label: 'Day', shared: true },
        cake,
      },
    }),
  );
  expect((await trip.view()).panels.steps[0].fields[0]).toMatchObject({ status: 'invalid', shown: '12' });
  expect(await trip.say('make it a day later, and yes')).toMatchObject({ outcome: 'completed' });
  expect(trip.faults).toEqual([]);
});

test('a field that becomes required is a question gained', async () => {
  const { ship } = await open(
    party({ fields: { guests, day, cake: { ...cake, schema: z.boolean().optional() } } }),
  );
  expect(await ship(party())).toEqual(['Adopted version 1 of the workflow; now asks a.cake']);
});

test('a removed field’s answer is held in view, can be removed by its owner, and returns with the field', async () => {
  const without = party({ fields: { day, cake }, items: { rest: item() } });
  const trip = await open();
  expect((await trip.ship(without))[0]).toBe('Adopted version 1 of the workflow; removed a.guests');
  expect((await trip.view()).panels.held).toMatchObject([
    { label: 'Guests', shown: '12', why: 'we no longer ask for this' },
  ]);
  expect(await storyView(trip.conversations, await trip.load(), { field: 'a.guests' })).toMatchObject({
    editor: undefined,
    history: [{}, {}],
  });
  await trip.ship(party());
  expect(await trip.state()).toMatchObject({
    fields: { 'a.guests': { status: 'filled', value: 12 } },
    items: { 'g.size': { status: 'done' } },
  });
  await trip.ship(without);
  await trip.tap({ type: 'retract', field: 'a.guests' });
  expect((await trip.view()).panels.held).toEqual([]);
});

test('the answer to a question that has since been removed does no harm', async () => {
  const trip = await open();
  expect((await trip.say('hello')).asking).toBe('a.cake');
  trip.conversations.define([party({ fields: { guests, day } })]);
  expect(await trip.say('yes')).toMatchObject({
    outcome: 'completed',
    items: { 'g.rest': { status: 'pending' } },
  });
});

test('a changed program keeps progress, and what a person revised', async () => {
  const trip = await open(
    party({ items: { size: item('a.guests'), rest: item(), old: item(), dropped: item() } }),
  );
  await trip.goals.defer('g.rest');
  const { program } = (await trip.load()).state;
  const items = [
    ...program.goals[0].items.filter(({ key }) => key !== 'dropped'),
    { key: 'own', title: 'Own' },
  ];
  await trip.goals.revise({
    expectedVersion: program.version,
    reason: 'By hand',
    goals: [{ key: 'g', title: 'Mine', items }],
  });

  await trip.ship(
    party({
      items: { fresh: item(), size: item('a.guests'), rest: { title: 'The rest' }, dropped: item() },
      goals: { h: { title: 'H', items: { cake: item('a.cake') } } },
    }),
  );
  const { goals } = (await trip.view()).panels;
  expect(
    goals.map(({ title, items }) => [title, ...items.map(({ item, status }) => `${item} ${status}`)]),
  ).toEqual([
    ['Mine', 'g.fresh pending', 'g.size done', 'g.rest deferred', 'g.own pending'],
    ['H', 'h.cake pending'],
  ]);
  expect(goals[0].items[2].title).toBe('The rest');
});

test('a goal follows a condition that it gains or loses', async () => {
  const withGoal = (when) => party({ goals: { h: { title: 'H', when, items: { cake: item('a.cake') } } } });
  const trip = await open(withGoal(undefined));
  const statusAfter = async (when) =>
    (await trip.ship(withGoal(when))) && (await trip.state()).goals.h.status;
  expect(await statusAfter(({ a }) => a.guests > 20)).toBe('retired');
  expect(await statusAfter(undefined)).toBe('pending');
  expect(await statusAfter(({ a }) => a.guests > 10)).toBe('pending');
});

test('a closed conversation takes new names and no new questions, until it is reopened', async () => {
  const trip = await open();
  await trip.desk({ type: 'end-conversation', as: 'cancelled' });
  const edited = renamed({ items: { size: item('a.people'), more: item() } });
  expect(await trip.ship(edited)).toEqual(['Renamed a.guests to a.people', 'Renamed a.day to a.date']);
  await trip.desk({ type: 'reopen-conversation' });
  expect(await trip.say('hello')).toMatchObject({
    fields: { 'a.people': { value: 12 } },
    items: { 'g.more': { status: 'pending' } },
  });
  expect(ofType(await trip.store.log.read(trip.id), 'field-renamed')).toHaveLength(2);
});

test('a process with an older version doesn’t take a conversation back', async () => {
  const trip = await open();
  await trip.ship(renamed({ version: 2 }));
  trip.conversations.define([party()]);
  await trip.say('hello');
  expect((await trip.load()).state).toMatchObject({
    definitionVersion: 2,
    answers: { 'a.people': { value: 12 } },
  });
});
