import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { begin, NOW } from '@/lib/testing/begin';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { Definitions } from './definitions';
import { rehearse } from './rehearsal';
import { describeReload } from './reload-report';
import { strandedWarnings } from './stranded';

const source = (id) => `import { defineWorkflow, z } from 'throughline/define';
export default defineWorkflow({ id: '${id}', version: 1, title: 'W',
  forms: { a: { title: 'A', fields: { size: { schema: z.int(), label: 'Size' } } } } });`;

async function serving(within = '.') {
  const project = temporaryFolder();
  mkdirSync(join(project, within), { recursive: true });
  const entry = join(project, within, 'workflow.ts');
  writeFileSync(entry, source('old'));
  const definitions = await Definitions.load({ project, home: '.' });
  const store = await temporaryStore();
  const trip = await begin(definitions.folders[0].workflow, { store });
  await trip.say('I want to talk to a person');
  async function reload() {
    await definitions.reloadIfStale();
    return {
      told: await describeReload(definitions, store),
      ids: definitions.folders.map(({ workflow }) => workflow.id),
    };
  }
  return { project, entry, definitions, store, trip, reload };
}

test('a new id is said to strand the conversations, by the terminal and the rehearsal', async () => {
  const { entry, definitions, store, trip, reload } = await serving();
  writeFileSync(entry, source('new'));
  const { told } = await reload();
  expect(told).toContain('No workflow has the id "old" any more, so its 1 stored conversation');
  expect(told).not.toContain('Reloaded.');
  expect(await rehearse(store, definitions.folders[0].workflow, { beside: [] })).toMatchObject({
    summary: '1 stored conversation can no longer be opened.',
    findings: [{ kind: 'stranded', conversations: [{ id: trip.id }] }],
  });
  writeFileSync(entry, source('old'));
  expect((await reload()).told).toBe('Reloaded.');
});

test('the desk counts only what it can show', async () => {
  const { desk } = (await serving()).store;
  expect(await desk.countQueue({ now: NOW, served: ['old'] })).toEqual({ person: 1 });
  expect(await desk.countQueue({ now: NOW, served: ['new'] })).toEqual({});
  expect((await desk.list({ served: ['new'] })).total).toBe(0);
});

test('a workflow whose conversations were all ended is retired without a warning', async () => {
  const { store, trip } = await serving();
  expect(await strandedWarnings(store.desk, ['new'])).toHaveLength(1);
  await trip.conversations.commit(trip.scope, {
    type: 'record',
    operations: [{ type: 'end-conversation', as: 'cancelled' }],
  });
  expect(await strandedWarnings(store.desk, ['new'])).toEqual([]);
});

test('a workflow whose file is lost keeps serving, and the samples don’t take its place', async () => {
  const { entry, reload } = await serving();
  rmSync(entry);
  expect(await reload()).toEqual({
    ids: ['old'],
    told: expect.stringMatching(/^workflow.ts: error: The file is gone.*\nThe last good/),
  });
  writeFileSync(entry, source('old'));
  expect(await reload()).toEqual({ ids: ['old'], told: 'Reloaded.' });
});

test('a workflow that moves to another folder is not lost', async () => {
  const { project, reload } = await serving('workflows/a');
  renameSync(join(project, 'workflows/a'), join(project, 'workflows/b'));
  expect(await reload()).toEqual({ ids: ['old'], told: 'Reloaded.' });
});
