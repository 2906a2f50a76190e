import { expect, test, vi } from 'vitest';
import { applyTap } from '@/lib/agent/tap';
import { defineWorkflow, money, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryStore } from '@/lib/testing/temporary';
import { replyStreamFor } from './replies';
import { conversationView, storyView } from './views';

const GUEST = { kind: 'traveler', isGuest: true };
const REMEMBERED = /Amina|Wekesa|vegetarian|boats|Zainab|Fever Tree/i;

const asGuest = (trip, text, id = crypto.randomUUID()) => trip.say(text, id, GUEST);
const viewOf = async (trip, reader) => conversationView(trip.conversations, await trip.load(), 1, reader);

/** The page, and the story of every answer, item and fact. */
async function allShown(trip, reader) {
  const conversation = await trip.load();
  const subjects = [
    ...Object.keys(conversation.state.answers).map((field) => ({ field })),
    ...Object.keys(conversation.state.items).map((item) => ({ item })),
    ...conversation.state.facts.map(({ id }) => ({ factId: id })),
  ];
  const stories = subjects.map((subject) => storyView(trip.conversations, conversation, subject, reader));
  // A question about a place to stay lists every lodge.
  const withoutLodges = (key, value) =>
    key === 'input' && value?.field === 'stay.property' ? undefined : value;
  return JSON.stringify([await viewOf(trip, reader), await Promise.all(stories)], withoutLodges);
}

async function returning(said, options) {
  const { trip } = await agency();
  await trip(['Remember that we never take boats', ...WHOLE_TRIP]);
  return Object.assign(await trip(said, options), { another: trip });
}

test.each([
  ['a greeting', ['Hello again']],
  ['a recall', ['Where did we stay last time?', 'What do you remember about me?']],
  ['a summary', ['Hello', 'What do you have so far?']],
  ['a pin that is made here', ['Remember that Zainab hates boats']],
  ['an agent’s answer', ['Two of us, 12 to 14 March', 'Please plan our days']],
  ['an answer that was replaced', ['Hello', 'My email is new@example.com', 'undo']],
  ['an answer that was added to', ['Hello', 'I am also allergic to nuts']],
  ['a proposal', ['Same place as last time please']],
])('a guest reads no memory in %s', async (_, said) => {
  const trip = await returning(said);
  expect(await allShown(trip)).toMatch(REMEMBERED);
  expect(await allShown(trip, GUEST)).not.toMatch(REMEMBERED);
  expect(trip.faults).toEqual([]);
});

test('a guest reads no memory in a flag that a later trip caused', async () => {
  const trip = await returning(['Hello']);
  await trip.another(['My email is moved@example.com', 'yes']);
  await trip.concierge.pickUp(await trip.load());
  await trip.settled();
  expect(await allShown(trip)).toMatch(/Something has changed.*moved@/);
  expect(await allShown(trip, GUEST)).not.toMatch(/moved@|amina@/);
});

test('a guest reads all of a first trip, as nothing in it came from memory', async () => {
  const trip = await (await agency()).trip(WHOLE_TRIP);
  expect(await viewOf(trip, GUEST)).toEqual(await viewOf(trip));
});

test('a guest reads an answer that a pin gave in this trip, and not the pin', async () => {
  const shown = await allShown(await returning(['Hello', 'Remember that we like a pool at dusk']), GUEST);
  expect(shown).toContain('"parts":["Pool"]');
  expect(shown).not.toContain('dusk');
});

test('a guest’s yes does not take up a proposal that they can’t read', async () => {
  const trip = await returning(['Same place as last time please']);
  expect((await asGuest(trip, 'yes')).fields['stay.property'].value).toBeUndefined();
  expect(await allShown(trip, GUEST)).not.toMatch(REMEMBERED);
});

test('a guest adds to an answer that they can’t read, and loses none of it', async () => {
  const trip = await returning(['Hello']);
  const { fields, reply } = await asGuest(trip, 'I am also allergic to nuts');
  expect(fields['guest.dietary'].value).toBe('Vegetarian, allergic to nuts');
  expect(reply + (await allShown(trip, GUEST))).not.toMatch(REMEMBERED);
});

test('the mark of a hidden answer is never saved, and ordinary brackets are', async () => {
  const trip = await returning(['Hello']);
  const answer = (text) => trip.tap({ type: 'answer', field: 'guest.dietary', text });
  expect(await answer('‹private›')).toMatchObject({ refusal: { code: 'invalid-value' } });
  expect(await answer('Dinner (private)')).toMatchObject({ ok: true });
});

test('a hosted model’s paraphrase is kept from a guest, and from the model that answers one', async () => {
  const history = { tool: 'history', input: { field: 'guest.name' } };
  const hosted = scriptedModel(['You keep off the water, I recall. When do you arrive?', history, 'Hello.']);
  const trip = await returning(['Hello again'], { hosted });
  expect((await asGuest(trip, 'Who am I?')).reply).toBe('Hello.');
  const [own, ...guests] = hosted.doStreamCalls.map(({ prompt }) =>
    JSON.stringify(prompt.filter(({ role }) => role !== 'system')),
  );
  expect([own, guests.length]).toEqual([expect.stringMatching(/Amina/), 2]);
  for (const read of [...guests, await allShown(trip, GUEST)])
    expect(read).not.toMatch(/Amina|vegetarian|take boats|off the water/i);
});

test('a guest’s stream has the reply to their own message, and none to the traveler’s', async () => {
  const trip = await returning([]);
  await trip.say('Hello again', 'own');
  await asGuest(trip, 'There are four of us', 'guests');
  async function streamed(actor, messageId) {
    const ties = { workflow: 'naivasha', isOwner: !actor.isGuest, isGranted: true };
    vi.spyOn(trip.store.devices, 'tiesTo').mockResolvedValue(ties);
    const open = await replyStreamFor(trip, 'browser', { ...trip.scope, actor }, messageId);
    let text = '';
    for await (const { delta = '' } of open()) text += delta;
    return text;
  }
  expect(await streamed(trip.scope.actor, 'own')).toMatch(REMEMBERED);
  expect(await streamed(GUEST, 'own')).toBe('');
  expect(await streamed(GUEST, 'guests')).toContain('4 people');
});

test('in any workflow, remembered answers of each kind are hidden and still count in its conditions and requests', async () => {
  const remembered = (label, schema) => ({ label, schema, question: `${label}?`, remembered: true });
  const workflow = defineWorkflow({
    id: 'clinic',
    version: 1,
    title: 'Clinic',
    noun: 'visit',
    currency: { code: 'GBP' },
    memory: {},
    context: { file: ({ answers }) => JSON.stringify(answers) },
    goals: { care: { title: 'Care', items: { referral: { title: 'Referral', verifiedBy: 'referral' } } } },
    actions: {
      refer: {
        title: 'Referral',
        recipient: 'the hospital',
        tag: 'referral',
        completes: 'care.referral',
        when: () => true,
        inputs: ['you.weight', 'you.drugs'],
      },
    },
    forms: {
      you: {
        title: 'You',
        fields: {
          born: remembered('Birthday', z.iso.date()),
          smokes: remembered('Smoker', z.boolean()),
          weight: remembered('Weight', z.int()),
          excess: remembered('Excess', money()),
          drugs: remembered('Medicines', z.array(z.string())),
          packs: {
            label: 'Packs',
            schema: z.int(),
            question: 'How many packs?',
            when: ({ you }) => you.smokes,
          },
        },
      },
    },
  });
  const options = { store: await temporaryStore(), traveler: 'pat' };
  const first = await begin(workflow, options);
  const given = { born: '1971-06-09', smokes: 'yes', weight: '7319', excess: '£8642', drugs: 'warfarin' };
  for (const [key, text] of Object.entries(given))
    expect(await first.tap({ type: 'answer', field: `you.${key}`, text })).toMatchObject({ ok: true });
  const second = await begin(workflow, options);
  await second.say('Hello');

  const values = /1971-06|Jun 1971|(?<![\w-])(7,?319|8,?642)(?![\w-])|warfarin|("shown":"|Smoker: )Yes/i;
  expect(await allShown(second)).toMatch(values);
  const { reply } = await asGuest(second, 'What do you have so far?', 'guests');
  expect(reply).toContain('How many packs?');
  const traces = (await second.store.traces.list(second.id, 9)).filter(
    ({ messageId }) => messageId === 'guests',
  );
  expect(JSON.stringify(traces)).toContain('file');
  expect(reply + JSON.stringify(traces) + (await allShown(second, GUEST))).not.toMatch(values);

  const [{ id: approvalId }] = (await second.load()).state.approvals;
  const tap = { type: 'decide-approval', approvalId, granted: true };
  await applyTap(second, { ...second.scope, actor: GUEST, channel: 'tap' }, { id: 'allow', tap });
  expect((await second.load()).state.approvals).toMatchObject([
    { status: 'granted', inputs: { 'you.weight': 7319 } },
  ]);
  expect(await allShown(second, GUEST)).not.toMatch(values);
  expect(second.faults).toEqual([]);
});
