import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readScenarios } from '@/lib/cli/scenarios/read-scenarios';
import { unwrap } from '@/lib/core/base/refusal';
import { defineWorkflow, z } from '@/lib/core/define';
import { Playground } from '@/lib/engine/playground';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';
import { act } from './acts';
import { describeFailure, runScenario } from './run-scenario';
import { scenarioOf } from './save-scenario';

/** Saves a conversation, plays the file, and returns it. */
async function saved({ conversations, load }, verdict = /and passed/) {
  const conversation = await load();
  const { text: file, verdict: given } = await scenarioOf(conversations, conversation);
  expect(given).toMatch(verdict);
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

/** In a playground, as that runs checkpoints. */
async function claimUnder(policy, estimate = '£900') {
  const playground = new Playground({});
  const { engine } = playground;
  engine.conversations.define([claim]);
  const { id } = unwrap(await playground.start(claim.id));
  const load = async () => unwrap(await playground.load(id));
  async function play(step) {
    unwrap(await act(engine, await load(), crypto.randomUUID(), step));
    await engine.idle();
  }
  const trip = { conversations: engine.conversations, load, play, say: (say) => play({ say }) };
  await trip.say(`There was a fire yesterday. My policy is ${policy}.`);
  await trip.say(estimate);
  await trip.say('I’m Dana Whitfield, dana@example.com');
  return trip;
}

test('a value that the workflow’s code turned down gets a stand-in that it turns down too', async () => {
  const file = await saved(await claimUnder('HP5550001'));
  expect(file).not.toMatch(/5550001|submitClaim/);
  expect(file).toContain('blocked: [loss]');
});

test.each(['HP7654321', 'HP1234567'])('a correction to %s is still a correction', async (policy) => {
  const trip = await claimUnder('HP5550001');
  await trip.say(`sorry, my policy is ${policy}`);
  const file = await saved(trip);
  expect(file).not.toMatch(/5550001|7654321/);
  expect(file.match(/(?<=loss.policy: )\w+/g)).toEqual([expect.not.stringMatching('HP1234567'), 'HP1234567']);
  expect(file).toContain('approvals: [submitClaim]');
});

test('where no stand-in behaves as the real value did, the file passes and says where it parts', async () => {
  // Only this policy has a limit that £9,000 is over.
  const trip = await claimUnder('HP7654321', '£9,000');
  await trip.say('make it £4,500');
  await trip.play({ approve: 'submitClaim' });
  const file = await saved(trip, /from step 4 it goes another way.*Policy number.*left out/);
  expect(file).toContain('# It passes, but from step 4');
  expect(file).not.toContain('7654321');
});

test('a conversation that the definition no longer bears out keeps its checks, and is said to fail', async () => {
  const sized = (schema) =>
    defineWorkflow({
      id: 'w',
      version: 1,
      title: 'W',
      forms: { a: { title: 'A', fields: { size: { schema, label: 'Size' } } } },
    });
  const trip = await begin(sized(z.int()));
  await trip.say('The size is 50');
  trip.conversations.define([sized(z.int().max(9))]);
  expect(await scenarioOf(trip.conversations, await trip.load())).toMatchObject({
    isFaithful: false,
    verdict: expect.stringContaining('fails with the built-in model, at step 1: fields a.size should be 50'),
    text: expect.stringContaining('a.size: 50'),
  });
});
