import { expect, test, vi } from 'vitest';
import { applyTap } from '@/lib/agent/tap';
import { z } from '@/lib/core/define';
import { tasksOf } from '@/lib/core/desk/tasks';
import { sceneOf } from '@/lib/core/views/scene';
import { entryOf } from '@/lib/core/views/timeline';
import { forget } from '@/lib/memory/forget';
import { begin, NOW } from '@/lib/testing/begin';
import { DOUBLE, HOLD, innWith } from '@/lib/testing/inn';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { conversationView } from '@/lib/traveler/views';

const GUEST = { kind: 'traveler', isGuest: true };
const WAITING = '“Hold a room” is not done yet. It is waiting for you to allow it.';

/** A conversation in which the model has called `hold`. Once its moves are used up, the built-in one answers. */
async function asked({ run = () => 'Room 12 is yours.', moves = [HOLD, 'It is held!'], actor, before } = {}) {
  const ran = vi.fn(run);
  const hosted = scriptedModel(moves);
  const trip = await begin(innWith({ run: ran }), { hosted, traveler: 'amina', outlets: { agents: true } });
  await trip.forms.answer({ 'stay.guests': 2 });
  await before?.(trip);
  const { reply, approvals } = await trip.say('Please hold a room', undefined, actor);
  async function decide(granted, by = trip.scope.actor) {
    const tap = { type: 'decide-approval', approvalId: approvals[0].id, granted };
    const result = await applyTap(trip, { ...trip.scope, actor: by }, { id: crypto.randomUUID(), tap });
    await trip.settled();
    return result;
  }
  const view = async (reader) => conversationView(trip.conversations, await trip.load(), 1, reader);
  const stage = async () => (await trip.state()).approvals[0].tool.stage;
  return { ...trip, ran, hosted, moves, reply, decide, view, stage };
}

const tasksIn = async (trip) => tasksOf((await trip.load()).workflow, (await trip.load()).state);

test('the turn ends on a card, and says that nothing is done, whatever the model wrote', async () => {
  const trip = await asked();
  await trip.settled();
  expect(trip.reply).toContain(WAITING);
  expect((await trip.view()).toolCards).toMatchObject([
    {
      stage: 'awaiting-permission',
      rows: [
        { label: 'Room', shown: 'Double' },
        { label: 'Arrival', shown: 'Fri 5 Mar' },
      ],
    },
  ]);
  expect(JSON.stringify(trip.hosted.doStreamCalls[1].prompt.at(-1))).toContain('It has not run');
  expect(trip.ran).not.toHaveBeenCalled();
});

test('two Allows at once run it once, and the traveler, the model and the desk learn the result', async () => {
  const trip = await asked();
  trip.moves.push(HOLD, 'Anything else?');
  await Promise.all([trip.decide(true), trip.decide(true)]);
  expect(trip.ran).toHaveBeenCalledExactlyOnceWith(
    DOUBLE,
    expect.objectContaining({ answers: { stay: { guests: 2 } }, idempotencyKey: expect.any(String) }),
  );
  expect(await trip.lastReply()).toBe('Hold a room: Room 12 is yours.\n\nAnything else?');
  expect(JSON.stringify(trip.hosted.doStreamCalls[2].prompt)).toMatch(/It has run\. Its result: .*Room 12/);
  // The model called it again on hearing the news, which raised no second card.
  expect((await trip.view()).toolCards).toEqual([]);

  const { workflow, state } = await trip.load();
  const log = await trip.store.log.read(trip.id);
  expect(log.map((event) => entryOf(sceneOf(workflow, state, NOW), event).text)).toEqual(
    expect.arrayContaining([
      'Asked permission for Hold a room · Room: Double · Arrival: Fri 5 Mar',
      'Allowed Hold a room',
      'Ran Hold a room: Room 12 is yours.',
    ]),
  );
});

test('a second card for the same details warns of the first', async () => {
  const trip = await asked();
  await trip.decide(true);
  trip.moves.push(HOLD, 'Here you are.');
  await trip.say('And another');
  expect((await trip.view()).toolCards).toMatchObject([{ warning: expect.stringContaining('once already') }]);
});

test('after a no it never runs, and the model is told', async () => {
  const trip = await asked();
  await trip.decide(false);
  trip.moves.push('No.');
  await trip.say('Is it held?');
  expect(JSON.stringify(trip.hosted.doStreamCalls.at(-1).prompt)).toContain('did not allow it');
  expect([await trip.stage(), trip.ran.mock.calls]).toEqual(['refused', []]);
});

test.each(['yes', 'OK', 'go ahead and do it'])(
  'a typed “%s” allows nothing, and the built-in model says so',
  async (yes) => {
    const trip = await asked();
    expect((await trip.say(yes)).reply).toContain(WAITING);
    await trip.settled();
    expect([await trip.stage(), trip.ran.mock.calls]).toEqual(['awaiting-permission', []]);
  },
);

test('an outage after the call still ends on the card, and says so once', async () => {
  const { reply, stage } = await asked({ moves: [HOLD] });
  expect([reply.split(WAITING).length - 1, await stage()]).toEqual([1, 'awaiting-permission']);
});

test.each([
  ['throws', () => Promise.reject(new Error('password rejected'))],
  ['returns a 500', () => new Response('', { status: 500 })],
])('one that %s is not confirmed, and runs again only when staff retry it', async (_, run) => {
  const trip = await asked({ run });
  await trip.decide(true);
  expect(await trip.lastReply()).toContain('can’t confirm that it was done');
  expect(JSON.stringify(await trip.view())).not.toContain('password');
  const [task] = await tasksIn(trip);
  expect([task.urgency, await trip.stage(), trip.ran.mock.calls.length]).toEqual([
    'urgent',
    'unconfirmed',
    1,
  ]);

  trip.ran.mockReturnValue({ roomNumber: 12 });
  await trip
    .as({ kind: 'operator', id: 'o', name: 'Asha' })
    .desk({ type: 'retry-effect', effectId: task.key });
  await trip.settled();
  expect(await trip.lastReply()).toContain('Hold a room: room number: 12');
  const [first, second] = trip.ran.mock.calls.map(([, info]) => info.idempotencyKey);
  expect([second, await tasksIn(trip)]).toEqual([first, []]);
});

test.each([
  ['removes the tool', null],
  ['changes what it says it does', { description: 'Books and charges a room.' }],
  ['no longer takes its inputs', { input: z.object({ day: z.iso.date(), room: z.literal('single') }) }],
])('an edit that %s withdraws the card', async (_, changes) => {
  const trip = await asked();
  trip.conversations.define([innWith(changes && { ...changes, run: trip.ran })]);
  await trip.conversations.adopt(trip.id);
  expect((await trip.view()).toolCards).toEqual([]);
  await trip.decide(true);
  expect([await trip.stage(), trip.ran.mock.calls]).toEqual(['withdrawn', []]);
});

const PIN = 'Remember that we never ride in zeppelins';
const withPin = () => ({
  run: ({ note }) => `Noted “${note}”.`,
  before: (trip) => trip.say(PIN),
  moves: [
    { tool: 'remember', input: { text: 'We never ride in zeppelins', quote: PIN } },
    'I will.',
    { tool: 'hold', input: { ...DOUBLE, note: 'No airships: we never ride in zeppelins' } },
    'Here you are.',
  ],
});

test('a guest can neither read nor answer the traveler’s card, nor read a result that drew on memory', async () => {
  const trip = await asked(withPin());
  expect((await trip.view(GUEST)).toolCards).toMatchObject([{ blockedBy: expect.any(String) }]);
  expect(JSON.stringify(await trip.view(GUEST))).not.toMatch(/airship|zeppelin/);
  await trip.decide(true, GUEST);
  expect(trip.ran).not.toHaveBeenCalled();

  await trip.decide(true);
  expect(JSON.stringify(await trip.view())).toContain('airship');
  expect(JSON.stringify(await trip.view(GUEST))).not.toMatch(/airship|zeppelin/);
});

test('a guest answers a card of their own, and is told the result', async () => {
  const trip = await asked({ actor: GUEST });
  await trip.decide(true, GUEST);
  expect(JSON.stringify(await trip.view(GUEST))).toContain('Room 12 is yours.');
});

test('a forgotten memory leaves a card’s inputs, and the card is withdrawn', async () => {
  const trip = await asked(withPin());
  const memories = await (await trip.memory()).namespace.read();
  await forget(
    trip.conversations,
    'amina',
    memories.find(({ kind }) => kind === 'pin'),
  );
  expect(JSON.stringify(await trip.store.log.read(trip.id))).not.toContain('zeppelin');
  await trip.decide(true);
  expect([await trip.stage(), trip.ran.mock.calls]).toEqual(['withdrawn', []]);
});

test('without `requiresPermission` it runs within the turn, and raises no card', async () => {
  const run = vi.fn(() => 'One is free.');
  const hosted = scriptedModel([HOLD, 'There is one.']);
  const lookup = { run, requiresPermission: false };
  const { approvals } = await (await begin(innWith(lookup), { hosted })).say('Is a double free?');
  expect(approvals).toEqual([]);
  expect(run).toHaveBeenCalledExactlyOnceWith(
    DOUBLE,
    expect.objectContaining({ signal: expect.any(AbortSignal), idempotencyKey: expect.any(String) }),
  );
});
