// The other files here were written against release 0.1.0, and `tsc` checks them with the rest of the source.
// If one fails, mend the library and leave the file as it is.
import { checkWorkflow, createEngine, createInMemoryStore, loadWorkflow, unwrap } from 'throughline';
import { expect, onTestFinished, test } from 'vitest';
import { NOW } from '@/lib/testing/begin';
import { runProgram } from '@/lib/testing/run-program';
import { temporaryStore } from '@/lib/testing/temporary';
import { club, values, visit } from './exports';

async function converse(folder, messages) {
  const store = createInMemoryStore();
  const workflow = await loadWorkflow(`${import.meta.dirname}/${folder}`, store);
  const engine = createEngine({ store, workflows: [workflow], now: () => NOW });
  onTestFinished(() => engine.close());
  const conversation = unwrap(await engine.start(workflow));
  for (const text of messages) unwrap(await conversation.send(text));
  await engine.idle();
  return unwrap(await conversation.state());
}

test('the released example program runs', async () => {
  const lines = await runProgram(() => import('./library'));
  expect(lines).toContainEqual(expect.stringMatching(/^concierge: completed/));
  expect(lines.at(-1)).toBe('Part: brakes, as prepared');
});

test('every released value is still exported', () => {
  expect(Object.keys(values).filter((name) => values[name] === undefined)).toEqual([]);
});

test('the released runners save what they can and list the rest, and old names still work', async () => {
  expect(checkWorkflow(club)).toEqual([]);
  const { refusals, state, pinned } = await visit(await temporaryStore(), {
    'visit.guests': 5,
    'visit.gusets': 2,
  });
  expect(refusals).toMatchObject([{ code: 'unknown-target', target: 'visit.gusets' }]);
  expect(state).toMatchObject({ fields: { 'visit.guests': { value: 5 } }, tasks: [{ text: 'Sign in' }] });
  expect(pinned).toMatchObject([{ text: 'Sits by the window' }]);
});

test('the released starter workflow loads, and can be finished', async () => {
  const state = await converse('starter', ['The brakes', 'Tomorrow', 'No', 'I’m Ada Okoth, ada@example.com']);
  expect(state).toMatchObject({
    ready: true,
    fields: { 'job.part': { value: 'brakes' }, 'job.day': { value: '2027-03-04' } },
  });
});

test('the released claim workflow loads, passes its checkpoint, and reaches its action', async () => {
  const state = await converse('property-claim', [
    'A pipe burst yesterday. My policy is HP1234567.',
    '£2,000',
    'I’m Ada Okoth, ada@example.com',
  ]);
  expect(state).toMatchObject({
    fields: {
      'loss.cause': { value: 'water' },
      'loss.estimate': { value: { amount: 2000, currency: 'GBP' } },
    },
    checkpoints: { loss: { status: 'passed' } },
    approvals: [{ action: 'submitClaim', status: 'pending' }],
  });
});
