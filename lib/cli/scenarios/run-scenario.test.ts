import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createInMemoryStore } from '@/lib/runners/in-memory-store';
import { startProvider } from '@/lib/testing/provider';
import { temporaryFolder } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { runScenario } from './run-scenario';
import { readScenarios } from './scenario-file';

async function problemsOf(step, hosted) {
  const path = join(temporaryFolder(), 'sample.yaml');
  writeFileSync(
    path,
    `workflow: naivasha\nnow: 2027-03-03T09:00:00+03:00\nscenarios:\n  - name: one\n    steps:\n      - ${step}`,
  );
  const [scenario] = await readScenarios(path);
  return (await runScenario(scenario, { store: createInMemoryStore(), workflows: [naivasha], hosted }))
    .problems;
}

test('text ignores case, lists ignore order, ~ means contains and * means any value', async () => {
  const fields =
    '{ stay.amenities: [wifi, pool], stay.kind: CAMP, stay.atmosphere: ~qui, trip.partySize: "*" }';
  expect(
    await problemsOf(`{ say: "3 of us, a quiet camp with a pool and wifi", fields: ${fields} }`),
  ).toEqual([]);
});

test.each([
  ['fields: { trip.partySize: 3 }', 'expected filled 3, found empty'],
  ['fields: { trip.partySzie: null }', 'there is no field trip.partySzie'],
  ['held: { trip.partySize: "*" }', 'expected held'],
  ['items: { trip.party: done }', 'item trip.party: expected done'],
  ['goals: { trip: complete }', 'goal trip: expected complete'],
  ['facts: { name: stated }', 'fact name: expected stated'],
  ['flags: [trip.partySize]', 'flags: expected'],
  ['asking: stay.kind', 'asking: expected'],
  ['notAsking: [trip.arrivalDate]', 'anything but'],
  ['reply: hippo', 'reply: expected'],
  ['notReply: ARRIVE', 'expected no'],
  ['ready: true', 'ready: expected true'],
])('the check %s can fail', async (check, problem) => {
  expect(await problemsOf(`{ say: hello, ${check} }`)).toEqual([expect.stringContaining(problem)]);
});

test('a write that no step names fails the scenario', async () => {
  expect(await problemsOf('say: three of us')).toEqual([
    expect.stringContaining('wrong write: trip.partySize'),
  ]);
});

test('a misspelt check is a mistake in the file, not a pass', async () => {
  await expect(problemsOf('{ say: hello, feilds: {} }')).rejects.toThrow(/sample\.yaml.*"feilds"/s);
});

test('the built-in model cannot pass a scenario for a hosted one that failed', async () => {
  const { hosted } = await startProvider('openai', [{ status: 400 }]);
  expect(await problemsOf('{ say: three of us, fields: { trip.partySize: 3 } }', hosted)).toEqual([
    expect.stringContaining('the model failed: HTTP 400'),
  ]);
});
