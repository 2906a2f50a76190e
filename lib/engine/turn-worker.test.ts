import { afterEach, expect, test, vi } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { begin } from '@/lib/testing/begin';
import { heldModel } from '@/lib/testing/held-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

afterEach(() => vi.useRealTimers());

const claimsIn = ({ store, id }) => store.log.read(id, { types: ['turn-claimed'] });

test('a worker whose claim has lapsed while it was starved does not take over its own turn', async () => {
  const { model, open } = heldModel();
  const trip = await begin(naivasha, { hosted: model });
  const turn = trip.say('hello');
  await vi.waitUntil(() => open.length > 0);
  for (const _ of 'abcd') {
    trip.clock.now = addSeconds(trip.clock.now, 60);
    await trip.concierge.pickUp(await trip.load());
  }
  open[0].answer('Late, but once.');
  expect((await turn).reply).toBe('Late, but once.');
  expect([model.doStreamCalls.length, (await claimsIn(trip)).length]).toEqual([1, 1]);
});

test('nor when each of its claims has lapsed by the time that it is saved', async () => {
  const trip = await begin(naivasha);
  const { append } = trip.store.log;
  trip.store.log.append = (commit) => {
    trip.clock.now = addSeconds(trip.clock.now, 10);
    return append(commit);
  };
  const turns = await Promise.all([trip.say('three of us'), trip.say('arriving Friday')]);
  expect(turns.map(({ outcome }) => outcome)).toEqual(['completed', 'completed']);
  expect(await claimsIn(trip)).toHaveLength(2);
});

test('a long turn renews its claim less and less often, and never lets it lapse', async () => {
  const { model, open } = heldModel();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const trip = await begin(naivasha, { hosted: model });
  const turn = trip.say('hello');
  for (let second = 0; second < 120; second++) {
    trip.clock.now = addSeconds(trip.clock.now, 1);
    await vi.advanceTimersByTimeAsync(1000);
    expect((await trip.load()).state.turns[0].claim.expiresAt > trip.clock.now).toBe(true);
  }
  await vi.waitUntil(() => open.length > 0);
  open[0].answer();
  await turn;
  expect((await claimsIn(trip)).length).toBeLessThanOrEqual(10);
});

test.each([
  [3, { outcome: 'completed', tookOver: true }],
  [6, { outcome: 'failed' }],
])('a turn that has been cut off %i times ends as %j, without the hosted model', async (times, result) => {
  const { model } = heldModel();
  const trip = await begin(naivasha, { hosted: model });
  const dead = new trip.conversations.constructor({
    store: trip.store,
    workflows: [naivasha],
    now: () => trip.clock.now,
  });
  await dead.commit(
    trip.scope,
    { type: 'receive-message', messageId: 'm', text: 'three of us' },
    { id: 'message:m' },
  );
  for (let run = 1; run <= times; run++) {
    const claim = { claim: `c${run}`, replaces: `c${run - 1}`, expiresAt: trip.clock.now };
    await dead.commit(trip.scope, { type: 'claim-turn', messageId: 'm', ...claim });
  }
  await trip.concierge.pickUp(await trip.load());
  expect((await trip.concierge.replyTo(trip.id, 'm')).value.result).toMatchObject(result);
  expect(model.doStreamCalls).toEqual([]);
});
