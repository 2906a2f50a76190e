import { expect, onTestFinished, test, vi } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { ofType } from '@/lib/core/events';
import { asSystem } from '@/lib/store/conversation';
import { begin, NOW } from '@/lib/testing/begin';
import { DOUBLE, HOLD, innWith } from '@/lib/testing/inn';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { createEngine } from './engine';
import { runCheckpointsOnly, runWorkflowCode } from './workflow-code';

/** A process that has raised a card in a database file, and whose outbox never gets to run. */
async function firstProcess() {
  const folder = temporaryFolder();
  const run = vi.fn(() => 'Room 12 is yours.');
  const hosted = scriptedModel([HOLD, 'Here you are.']);
  const trip = await begin(innWith({ run }), { store: await temporaryStore(folder), hosted });
  const [{ id: approvalId }] = (await trip.say('Hold a room')).approvals;
  let { store } = trip;

  /** Opens the file anew, a minute on, and does all that is due. Gives what the traveler has been told. */
  async function restart({ first, ...options } = {}) {
    await store.close();
    store = await temporaryStore(folder);
    const workflows = [innWith({ run })];
    const engine = createEngine({ store, workflows, now: () => addSeconds(NOW, 60), ...options });
    onTestFinished(() => engine.close());
    await first?.(engine);
    for await (const conversation of engine.conversations.due()) engine.outbox.pickUp(conversation);
    await engine.idle();
    return ofType(await store.log.read(trip.id), 'reply-sent').at(-1)?.text;
  }
  const operations = [{ type: 'decide-approval', approvalId, granted: true }];
  const allow = ({ conversations }) => conversations.commit(trip.scope, { type: 'record', operations });
  return { trip, run, restart, allow };
}

test('a card outlasts a restart, and its tool runs once however many follow', async () => {
  const { run, restart, allow } = await firstProcess();
  await restart();
  expect(run).not.toHaveBeenCalled();
  expect(await restart({ first: allow })).toContain('Room 12 is yours.');
  await restart({ first: allow });
  expect(run).toHaveBeenCalledExactlyOnceWith(DOUBLE, expect.anything());
});

test('an Allow that was stored just before the process died is honoured by the next', async () => {
  const { trip, run, restart, allow } = await firstProcess();
  await allow(trip);
  expect(run).not.toHaveBeenCalled();
  expect(await restart()).toContain('Room 12 is yours.');
  await restart();
  expect(run).toHaveBeenCalledOnce();
});

test('a run that its process took with it is not repeated, and is not confirmed', async () => {
  const { trip, run, restart, allow } = await firstProcess();
  await allow(trip);
  const [{ id: effectId }] = (await trip.state()).effects;
  const claim = { type: 'claim-effect', effectId, claim: 'dead', expiresAt: addSeconds(NOW, 8) };
  await trip.conversations.commit(asSystem(trip.id), claim);
  expect(await restart()).toContain('can’t confirm that it was done');
  expect(run).not.toHaveBeenCalled();
});

test.each([
  ['the tool is gone', { workflows: [innWith(null, 2)] }, 'was not done, as it can no longer be', 0],
  ['it is practice', { deliver: runCheckpointsOnly }, 'was not done, as this conversation is only', 0],
  [
    '`deliver` drops the result',
    { deliver: (each) => runWorkflowCode(each).then(() => {}) },
    'can’t confirm',
    1,
  ],
])('where %s, the traveler is told what is known', async (_, options, told, runs) => {
  const { trip, run, restart, allow } = await firstProcess();
  await allow(trip);
  expect(await restart(options)).toContain(told);
  expect(run).toHaveBeenCalledTimes(runs);
});

test('an erased conversation takes its allowed tool with it', async () => {
  const { trip, run, restart, allow } = await firstProcess();
  await allow(trip);
  await trip.conversations.erase(trip.id);
  expect([await restart(), run.mock.calls]).toEqual([undefined, []]);
});
