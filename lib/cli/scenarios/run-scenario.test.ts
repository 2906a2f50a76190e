import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { uncovered } from '@/lib/studio/scenarios/names';
import { describeFailure, runScenario } from '@/lib/studio/scenarios/run-scenario';
import { startProvider } from '@/lib/testing/provider';
import { temporaryFolder } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { readScenarios } from './read-scenarios';

/** The step starts on line 6. */
async function read(step, head = 'workflow: naivasha\nnow: 2027-03-03T09:00:00+03:00') {
  const path = join(temporaryFolder(), 'sample.yaml');
  writeFileSync(
    path,
    `${head}\nscenarios:\n  - name: one\n    steps:\n      - ${step.replaceAll('\n', '\n        ')}`,
  );
  return (await readScenarios(path, [naivasha]))[0];
}

async function reportOf(step, hosted) {
  const scenario = await read(step);
  const failure = await runScenario(scenario, {
    store: createInMemoryStore(),
    workflows: [naivasha],
    hosted,
  });
  return failure && describeFailure(scenario, failure).join('\n');
}

test('text ignores case, lists ignore order, ~ means contains and * means any value', async () => {
  const fields =
    '{ stay.amenities: [wifi, pool], stay.kind: CAMP, stay.atmosphere: ~qui, trip.partySize: "*" }';
  expect(
    await reportOf(`say: "3 of us, a quiet camp with a pool and wifi"\nfields: ${fields}`),
  ).toBeUndefined();
});

test.each([
  ['fields: { trip.partySize: 3 }', '3', 'no answer'],
  ['held: { trip.partySize: "*" }', '"*"', 'no answer'],
  ['items: { trip.party: done }', 'done', 'pending'],
  ['goals: { trip: complete }', 'complete', 'active'],
  ['facts: { name: stated }', 'stated', 'nothing'],
  ['flags: [trip.partySize]', '["trip.partySize"]', '[]'],
  ['asking: stay.kind', '"stay.kind"', '"trip.arrivalDate"'],
  ['notAsking: [trip.arrivalDate]', 'none of ["trip.arrivalDate"]', '"trip.arrivalDate"'],
  ['reply: hippo', 'a match of /hippo/i', 'none'],
  ['notReply: ARRIVE', 'no match of /ARRIVE/i', '"arrive"'],
  ['ready: true', 'true', 'false'],
])('the check %s can fail, and shows its line and both sides', async (check, expected, found) => {
  expect(await reportOf(`say: hello\n${check}`)).toContain(
    `sample.yaml:7)\n  - expected ${expected}\n  + found    ${found}`,
  );
});

test('a write that no step names fails the scenario', async () => {
  expect(await reportOf('say: three of us')).toMatch(/trip.partySize.*no step names it/s);
});

test.each([
  ['say: hello\nfeilds: {}', '7: "feilds" is not one of say,'],
  ['say: hello\nfields:\n  trip.partySzie: null', '8: There is no field "trip.partySzie"'],
  ['say: hello\nitems: { trip.party: finished }', '7: trip.party: Invalid option'],
  ['say: hello\nreply: "("', '7: reply: SyntaxError'],
  ['say: hello\nsay: again', '7: Map keys must be unique'],
  ['say: note: this', '6: Nested mappings are not allowed'],
  ['ready: true', '6: steps: A step does one of'],
  ['approve: bookTaxi', '6: There is no action "bookTaxi"'],
])('the mistake in “%s” is refused with its line', async (step, message) => {
  await expect(read(step)).rejects.toThrow(`sample.yaml:${message}`);
});

test('so is a missing key, and a workflow that doesn’t exist', async () => {
  await expect(read('say: hi', 'workflow: naivasha')).rejects.toThrow('sample.yaml:1: "now" is missing');
  await expect(read('say: hi', 'now: 2027-03-03T09:00:00Z\nworkflow: nakuru')).rejects.toThrow(
    'sample.yaml:2: There is no workflow "nakuru"',
  );
});

test('a field is covered by an expected value, and an item by a status other than pending', async () => {
  const scenario = await read(
    'say: hi\nfields: { trip.partySize: 3, trip.purpose: null }\nitems: { trip.party: done, trip.dates: pending }',
  );
  const { fields, items } = uncovered(naivasha, [scenario]);
  expect([...fields, ...items].filter((name) => name.startsWith('trip.'))).toEqual([
    'trip.arrivalDate',
    'trip.departureDate',
    'trip.guests',
    'trip.purpose',
    'trip.dates',
  ]);
});

test('the built-in model cannot pass a scenario for a hosted one that failed', async () => {
  const { hosted } = await startProvider('openai', [{ status: 400 }]);
  expect(await reportOf('say: three of us\nfields: { trip.partySize: 3 }', hosted)).toContain(
    'The model failed: HTTP 400',
  );
});
