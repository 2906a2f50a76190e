import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { defineWorkflow, z } from '@/lib/core/define';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import { ofKind } from '@/lib/core/memory/memory';
import { sceneFor, secretsFrom } from '@/lib/store/guests';
import { begin } from '@/lib/testing/begin';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryStore } from '@/lib/testing/temporary';
import { changeMemory } from '@/lib/traveler/memory/changes';
import { readMemoryRows } from '@/lib/traveler/memory/view';
import { exportTraveler } from '@/lib/traveler/privacy';
import { conversationView, storyView } from '@/lib/traveler/views';
import { eraseConversation } from './erase';
import { forget } from './forget';

const school = defineWorkflow({
  id: 'school',
  version: 1,
  title: 'Holiday club',
  forms: {
    family: {
      title: 'Family',
      fields: {
        children: {
          schema: z.array(z.object({ name: z.string(), age: z.int(), allergy: z.string().optional() })),
          label: 'Children',
          remembered: true,
          entry: { noun: 'child', fields: { name: { kind: 'name' } } },
        },
        badges: {
          schema: z.string(),
          label: 'Badges',
          compute: ({ family }) => family.children?.map(({ name }) => `Team ${name}`).join(' + '),
        },
        record: {
          schema: z.string(),
          label: 'Record',
          lookUp: { from: ['family.badges'], run: () => 'Asthma plan' },
        },
        email: { schema: z.email(), label: 'Email', remembered: true, orElse: 'phone' },
        phone: { schema: z.e164().optional(), label: 'Phone', remembered: true },
      },
    },
  },
  goals: { club: { title: 'Club', items: { place: { title: 'Place', verifiedBy: 'place' } } } },
  actions: {
    enrol: {
      title: 'Place',
      recipient: 'the club',
      each: 'family.children',
      inputs: ['family.children.name', 'family.children.age', 'family.badges'],
      tag: 'club',
      completes: 'club.place',
    },
  },
  memory: {},
});
const CHILDREN = [
  { name: 'Wanjiru', age: 9, allergy: 'Sesame' },
  { name: 'Barasa', age: 6 },
];
const SECRETS = /.{0,200}(?:Wanjiru|Barasa|Sesame|Asthma).{0,60}/gi;
const GUEST = { kind: 'traveler', isGuest: true };
const leaksIn = (stored) => JSON.stringify(stored).match(SECRETS) ?? [];

async function returning() {
  const store = await temporaryStore();
  async function visit() {
    const begun = await begin(school, { store, traveler: 'amina', outlets: { agents: true } });
    await begun.preparer.run(await begun.load(), { change: 'start' });
    await begun.settled();
    return begun;
  }
  const first = await visit();
  await first.forms.answer({
    'family.children': CHILDREN,
    'family.email.none': true,
    'family.phone': '+442079460001',
  });
  await first.settled();
  const second = await visit();
  await second.say('Hello');
  await second.settled();
  const [{ id }] = (await readMemoryRows(second, 'amina', { isStaff: false })).filter(({ title }) =>
    /^Children/.test(title),
  );
  const change = async (edit) => {
    const result = await changeMemory(
      second,
      'amina',
      { actor: { kind: 'traveler' }, channel: 'panel' },
      { id, ...edit },
    );
    await second.settled();
    return result;
  };
  const children = async (trip = second) => (await trip.state()).fields['family.children']?.value;
  return { store, first, second, visit, change, children };
}

test('a remembered list is carried, with the phone of someone who has no email, and is in the export', async () => {
  const { second, children } = await returning();
  expect(await children()).toEqual(CHILDREN);
  expect((await second.state()).fields['family.phone'].value).toBe('+442079460001');
  const { conversations, memories } = await (
    await exportTraveler(second, 'amina', { withNotes: false })
  ).json();
  expect(conversations[0].state.fields['family.children.1.allergy'].value).toBe('Sesame');
  expect(memories.map(({ text }) => text)).toContain('Children: Wanjiru (age 9, Sesame), Barasa (age 6)');
});

test('a guest reads nothing of a carried list, nor of what is made from it, as it changes', async () => {
  const { second, store } = await returning();
  await second.approvals.decide((await second.state()).approvals[0].id, true);
  await second.tap({ type: 'answer', field: 'family.children.1.age', text: '10' }, { confirmed: true });
  await second.tap({ type: 'retract', field: 'family.children.2' }, { confirmed: true });
  await second.as(GUEST).forms.answer({ 'family.children.new.name': 'Otto', 'family.children.new.age': 4 });
  await second.settled();
  const conversation = await second.load();
  expect(conversation.state.flags).not.toEqual([]);
  const { state } = await sceneFor(GUEST, second.conversations, conversation);
  const secrets = await secretsFrom(GUEST, second.conversations, conversation);
  const events = eventsForGuest(school, await store.log.read(second.id), secrets).filter(
    ({ type }) => type !== 'effect-queued' && type !== 'reply-sent',
  );
  const view = await conversationView(second.conversations, conversation, 1, GUEST);
  const stories = await Promise.all(
    Object.keys(state.answers).map((field) =>
      storyView(second.conversations, conversation, { field }, GUEST),
    ),
  );
  expect(leaksIn({ state, events, view, stories })).toEqual([]);
  expect(state.answers['family.children.3.name'].value).toBe('Otto');
});

test('a remembered list is corrected value by value, and an open conversation is asked whether to follow', async () => {
  const { second, visit, change, children } = await returning();
  expect((await change({ type: 'correct', values: { '1.age': 'old' } })).refusal.message).toMatch(
    /^Child 2: /,
  );
  unwrap(await change({ type: 'correct', values: { '0.age': '10', '1.name': '', '1.age': '' } }));
  const corrected = [{ ...CHILDREN[0], age: 10 }];
  expect([await children(), await children(await visit())]).toEqual([CHILDREN, corrected]);
  const [{ id: flagId }] = (await second.state()).flags;
  unwrap(await second.tap({ type: 'resolve-flag', flagId, resolution: 'accept' }));
  expect(await children()).toEqual(corrected);
});

test.each([
  ['forgetting it', ({ change }) => change({ type: 'forget' })],
  ['erasing the conversation that gave it', ({ first }) => eraseConversation(first.conversations, first.id)],
])('%s leaves no word of a list where it was carried', async (_, remove) => {
  const both = await returning();
  const { second, store } = both;
  await remove(both);
  await second.settled();
  const left = { log: await store.log.read(second.id), state: (await second.load()).state };
  expect(JSON.stringify(left).match(/.{0,200}(?:Wanjiru|Barasa|Sesame).{0,60}/gi)).toBeNull();
  expect((await second.state()).asking).toBe('family.children');
});

test('to forget one entry in the chat keeps the others', async () => {
  const { second, visit, children } = await returning();
  expect((await second.say('Please forget Barasa')).reply).toContain(
    'I still remember “Wanjiru (age 9, Sesame)”',
  );
  await second.settled();
  expect([await children(), await children(await visit())]).toEqual([[CHILDREN[0]], [CHILDREN[0]]]);
});

async function familyTrip(options = {}) {
  const { trip, store } = await agency();
  const { id } = await trip([WHOLE_TRIP[0]]);
  const family = await trip([], { id, ...options });
  const guests = [{ name: 'Amina' }, { name: 'Zainab Noor', diet: 'Halal' }, { name: 'Lucy', age: 9 }];
  await family.forms.answer({ 'trip.partySize': 4, 'trip.guests': guests });
  await family.forms.answer({ 'guest.name': 'Amina Wekesa', 'guest.email': 'amina@example.com' });
  await family.settled();
  const companions = async () =>
    ofKind(await family.memories(), 'entity').filter(({ type }) => type === 'companion');
  return { family, store, companions };
}

test('listed guests become companions once each, and one who is dropped is none', async () => {
  const { family, companions } = await familyTrip();
  expect(
    (await companions()).map(({ attributes }) => attributes).sort((a, b) => a.name.localeCompare(b.name)),
  ).toEqual([{ name: 'Lucy' }, { name: 'Zainab Noor', relationship: 'wife', diet: 'Halal' }]);
  expect((await family.memoryWith('# Lake')).text).toMatch(
    /Guests: Amina, Zainab Noor \(Halal\), Lucy \(age 9\)[\s\S]*Your quote: KES/,
  );
  await family.forms.retract('trip.guests.3');
  await family.settled();
  expect((await companions()).map(({ text }) => text)).toEqual(['Zainab Noor']);
  expect(JSON.stringify(await family.memories())).not.toContain('Lucy');
});

test('a forgotten companion stays on the trip that lists her, and nowhere in memory', async () => {
  const { family, companions } = await familyTrip();
  await forget(
    family.conversations,
    'amina',
    (await companions()).find(({ text }) => text === 'Lucy'),
  );
  await family.forms.answer({ 'trip.guests.3.age': 10 });
  await family.settled();
  expect((await family.state()).fields['trip.guests.3.name'].value).toBe('Lucy');
  expect(JSON.stringify(await family.memories())).not.toContain('Lucy');
});

test('a forgotten companion is redacted from a trip that she was taken off', async () => {
  const { family, store, companions } = await familyTrip();
  const lucy = (await companions()).find(({ text }) => text === 'Lucy');
  await family.forms.retract('trip.guests.3');
  await forget(family.conversations, 'amina', lucy);
  await family.settled();
  expect(JSON.stringify(await store.log.read(family.id)).match(/.{0,200}Lucy/g)).toBeNull();
});

test('a hosted curator can neither double a listed guest nor bring back a dropped one', async () => {
  const save = (name) => ({
    tool: 'save_entity',
    input: { type: 'companion', attributes: [{ key: 'name', value: name }] },
  });
  const moves = [save('Zainab'), 'Saved.'];
  const { family, companions } = await familyTrip({ hosted: scriptedModel(moves) });
  const names = async () => (await companions()).map(({ text }) => text).sort();
  expect([await names(), moves]).toEqual([['Lucy', 'Zainab Noor'], []]);
  moves.push(save('Lucy'), 'Saved.');
  await family.forms.retract('trip.guests.3');
  await family.settled();
  expect([await names(), moves]).toEqual([['Zainab Noor'], []]);
});

test('an entry that a guest of the link adds is not remembered', async () => {
  const { family } = await familyTrip();
  await family.as(GUEST).forms.answer({ 'trip.guests.new.name': 'Otto' });
  await family.forms.answer({ 'trip.guests.3.age': 10 });
  await family.settled();
  const remembered = JSON.stringify(await family.memories());
  expect([remembered.includes('Lucy (age 10)'), remembered.includes('Otto')]).toEqual([true, false]);
});

test('an email that the traveler says they have none of is not filled in from memory', async () => {
  const { trip } = await agency();
  await trip(WHOLE_TRIP);
  const next = await trip([]);
  await next.forms.answer({ 'guest.email.none': true });
  expect((await next.say('Hello')).fields).toMatchObject({
    'guest.name': { status: 'filled' },
    'guest.email': { status: 'empty' },
  });
});
