import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofKind } from '@/lib/core/memory/memory';
import { controlsOf } from '@/lib/core/views/controls';
import { sceneOf } from '@/lib/core/views/scene';
import { comparePins } from '@/lib/language/compare-pins';
import { forget } from '@/lib/memory/forget';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin, NOW } from '@/lib/testing/begin';
import { agency } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { conversationView, storyView } from '@/lib/traveler/views';

const BASICS = 'Two of us, 12 to 14 March';
const LEAD = 'Going by what you asked me to remember, shall I';
const open = async () => (await agency(createInMemoryStore())).trip;
const pinsOf = async (chat) =>
  ofKind(await chat.memories(), 'pin')
    .map(({ text }) => text)
    .sort();

test.each([
  ['we like it quiet', [], 'stay.atmosphere', 'quiet'],
  ['we prefer cottages', ['lively'], 'stay.kind', 'cottage'],
  ['we like a pool', ['a quiet lodge'], 'stay.amenities', ['pool']],
  ['we always need a transfer', ['A quiet lodge, Fever Tree Lodge'], 'arrival.needsTransfer', true],
])(
  'the pin %j is proposed when its turn comes, and saved only on a yes',
  async (wish, said, field, value) => {
    const trip = await open();
    await trip([`Remember that ${wish}`]);
    const next = await trip([BASICS, ...said]);
    expect(await next.lastReply()).toContain(LEAD);
    expect((await next.state()).fields[field].value).toBeUndefined();
    expect((await next.say('yes please')).fields[field].value).toEqual(value);
  },
);

test('a wish that is turned down is not put again, and its question is asked', async () => {
  const trip = await open();
  await trip(['Remember that we like it quiet']);
  const next = await trip([BASICS]);
  for (const text of ['no', 'hello'])
    expect((await next.say(text)).reply).toMatch(/quiet or somewhere lively/);
});

test('a wish is put below a hosted reply, and a tap takes it up', async () => {
  const trip = await open();
  await trip(['Remember that we like it quiet']);
  const next = await trip([BASICS]);
  const { workflow, state } = await next.load();
  const { question } = controlsOf(sceneOf(workflow, state, NOW));
  await next.tap({ type: 'confirm', question });
  expect((await next.state()).fields['stay.atmosphere'].value).toBe('quiet');

  const other = await trip([], { hosted: scriptedModel(['Karibu.']) });
  await other.forms.answer({
    'trip.arrivalDate': '2027-03-12',
    'trip.departureDate': '2027-03-14',
    'trip.partySize': 2,
  });
  expect((await other.say('Jambo')).reply).toBe(`Karibu.\n\n${LEAD} put down Quiet as the atmosphere?`);
});

test('a forgotten pin leaves no wish behind, and a corrected one changes its wish', async () => {
  const trip = await open();
  await trip(['Remember that we like it quiet', 'Remember that we prefer cottages']);
  const next = await trip(['Hello']);
  await forget(next.conversations, 'amina', await next.memoryWith('cottages'));
  await (await next.memory()).pins.update((await next.memoryWith('quiet')).id, { text: 'We like it lively' });
  expect((await next.say(BASICS)).reply).toContain(`${LEAD} put down Lively as the atmosphere?`);
  expect(JSON.stringify(await next.store.log.read(next.id, { types: ['change-proposed'] }))).not.toContain(
    'cottage',
  );
});

test.each([
  ['We like it quiet', 'We prefer somewhere lively', 'replaces'],
  ['We never take boats', 'We love boat trips', 'replaces'],
  ['We like a pool', 'We don’t need a pool', 'replaces'],
  ['We always drive', 'We always need a transfer', 'replaces'],
  ['I use a wheelchair', 'I no longer use a wheelchair', 'replaces'],
  ['Our budget is 20000 a night', 'Our budget is 30000 a night', 'replaces'],
  ['We like a quiet lodge with a pool', 'We like it lively', 'conflicts'],
  ['We want a double bed', 'We want twin beds', 'conflicts'],
  ['I am vegetarian', 'I am vegan', 'conflicts'],
  ['No boats', 'Big boats are fine', 'conflicts'],
  ['My son is 5', 'My son is 6', 'conflicts'],
  ['I am allergic to nuts', 'I love nuts', 'conflicts'],
  ['I am vegetarian', 'I am allergic to nuts', undefined],
  ['I am allergic to nuts', 'I am allergic to shellfish', undefined],
  ['My son hates boats', 'I love boats', undefined],
  ['Tom hates boats', 'Sara loves boats', undefined],
  ['We like a pool', 'We like a lake view', undefined],
  ['We never take boats', 'We never take buses', undefined],
])('after %j, the pin %j: %s', async (older, newer, verdict) => {
  const { workflow, state } = await (await (await open())()).load();
  expect(comparePins(sceneOf(workflow, state, NOW), newer, older)).toBe(verdict);
});

test('a pin replaces one that it contradicts, and asks about one that it may, for any model', async () => {
  const trip = await open();
  const first = await trip(['Remember that we never take boats', 'Remember that we like the ground floor']);
  expect((await first.say('Remember that we love boats')).reply).toContain(
    'It takes the place of “We never take boats”',
  );
  const input = { text: 'We prefer the top floor', quote: 'we prefer the top floor' };
  const hosted = scriptedModel([{ tool: 'remember', input }, 'I will.']);
  const next = await trip(['Remember that we prefer the top floor'], { hosted });
  expect(await next.lastReply()).toContain('You also asked me to remember “We like the ground floor”');
  expect(await pinsOf(next)).toEqual([
    'We like the ground floor',
    'We love boats',
    'We prefer the top floor',
  ]);
});

const CLOSED = 'Fever Tree Lodge is closed in January';

test('a standing note goes with its option: offered, on its card, chosen, and in the panel', async () => {
  const chat = await (await open())([BASICS]);
  const { notes } = await chat.memory();
  for (const text of [CLOSED, 'Papyrus has no power this week', 'The lake road is closed'])
    await notes.set({ text });
  const told = async () => (await chat.lastReply()).match(/Please note: .*/g);
  await chat.say('a quiet lodge');
  expect(await told()).toEqual([`Please note: ${CLOSED}.`]);
  const view = async () => conversationView(chat.conversations, await chat.load());
  expect((await view()).controls.input.choices).toMatchObject([{ notes: [CLOSED] }]);
  await chat.say('yes');
  expect(await told()).toEqual([`Please note: ${CLOSED}.`]);
  expect((await view()).panels.steps.flatMap(({ fields }) => fields.flatMap((row) => row.notes))).toEqual([
    CLOSED,
  ]);

  await chat.tap({ type: 'answer', field: 'stay.property', text: 'papyrusCottage' });
  expect(await told()).toEqual(['Please note: Papyrus has no power this week.']);
  const { editor } = await storyView(chat.conversations, await chat.load(), { field: 'stay.property' });
  expect(editor.input.choices.flatMap((choice) => choice.notes)).toHaveLength(2);
});

test('a hosted model can’t recommend an option without its note', async () => {
  const chat = await (await open())([], { hosted: scriptedModel(['Try Fever Tree Lodge.']) });
  await (await chat.memory()).notes.set({ text: CLOSED });
  expect((await chat.say('Any ideas?')).reply).toBe(`Try Fever Tree Lodge.\n\nPlease note: ${CLOSED}.`);
});

test('wishes and notes work from any workflow’s own options', async () => {
  const garage = defineWorkflow({
    id: 'garage',
    version: 1,
    title: 'Garage',
    noun: 'service',
    memory: {},
    forms: {
      visit: {
        title: 'Your visit',
        fields: {
          branch: {
            schema: z.enum(['mill', 'quay']),
            label: 'Branch',
            question: 'Which branch?',
            options: { mill: { label: 'Mill Road' }, quay: { label: 'Harbour Quay' } },
          },
        },
      },
    },
  });
  const options = { store: createInMemoryStore(), traveler: 'ben' };
  const first = await begin(garage, options);
  await first.say('Remember that I prefer Harbour Quay');
  await (await first.memory()).notes.set({ text: 'No MOTs at Harbour until June' });
  expect((await (await begin(garage, options)).say('Hello')).reply).toMatch(
    /shall I put down Harbour Quay as the branch\?\n\nPlease note: No MOTs/,
  );
});
