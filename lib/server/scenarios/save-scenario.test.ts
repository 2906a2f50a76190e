import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeFailure, runScenario } from '@/lib/cli/scenarios/run-scenario';
import { readScenarios } from '@/lib/cli/scenarios/scenario-file';
import { defineWorkflow, z } from '@/lib/core/define';
import { createInMemoryStore } from '@/lib/runners/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { scenarioOf } from './save-scenario';

/** Saves a conversation, plays the file, and returns it. */
async function saved({ conversations, load }) {
  const conversation = await load();
  const file = await scenarioOf(conversations, conversation);
  const path = join(temporaryFolder(), 'saved.yaml');
  writeFileSync(path, file);
  const workflows = [...conversations.workflows.values()];
  const [scenario] = await readScenarios(path, workflows);
  const failure = await runScenario(scenario, { store: createInMemoryStore(), workflows });
  expect(failure && [...describeFailure(scenario, failure), file]).toBeUndefined();
  return file;
}

test('a conversation of messages, taps, a supplier and an operator plays back, over several days', async () => {
  const trip = await begin(naivasha);
  await trip.say('Three of us arrive on Friday, and we need a transfer');
  await trip.tap({ type: 'decide', item: 'stay.preferences', decision: 'deferred' });
  await trip.tap({ type: 'answer', field: 'arrival.flightNumber', text: 'kq 101' });
  trip.clock.now = '2027-03-04T09:00:00.000Z';
  await trip.say('We land at 6:30am, and leave the day after tomorrow');
  await trip.approvals.decide((await trip.state()).approvals[0].id, true);
  const host = trip.as({ kind: 'host' });
  await host.inbox.resolve({ inboxId: (await trip.state()).inbox[0].id, outcome: 'success' });
  await trip.say('We are four now');
  await trip.say('yes');
  await host.flags.resolve({
    flagId: (await trip.state()).flags[0].id,
    resolution: 'accept',
    reason: 'Rang',
  });
  await trip.lastReply();
  const acts = (await saved(trip)).match(/(?<=^ {6}- )\w+/gm);
  expect(acts).toEqual(['say', 'decide', 'set', 'say', 'approve', 'succeed', 'say', 'say', 'resolve']);
});

test('names, emails and numbers are replaced wherever they stand, and ordinary words are not', async () => {
  const trip = await begin(naivasha);
  await trip.say('We already have somewhere to stay. I will come with my wife Wanjiru on 5 May');
  await trip.say('my name is will kamau, Will.Kamau@corp.co.ke, call me on 0712 345678');
  await trip.say('Kamau is the surname. My passport number is 123456789012');
  const file = await saved(trip);
  expect(file).not.toMatch(/kamau|wanjiru|corp|345 ?678|123456789|name is will/i);
  expect(file).toMatch(/I will come with my wife \w+ on 5 May/);
  expect(file).toContain('guest.email: person1@example.com');
});

test('a field’s stand-in replaces its value, however that was written', async () => {
  const fields = {
    member: { schema: z.string().regex(/^M\d{5}$/), label: 'Member number', standIn: 'M00001' },
    born: { schema: z.iso.date(), label: 'Date of birth', notInFuture: true, standIn: '1990-01-01' },
  };
  const trip = await begin(
    defineWorkflow({ id: 'w', version: 1, title: 'W', forms: { a: { title: 'A', fields } } }),
  );
  await trip.say('my member number is m 48213');
  await trip.say('3rd of May 1971');
  expect(await saved(trip)).not.toMatch(/48213|1971|May/);
});
