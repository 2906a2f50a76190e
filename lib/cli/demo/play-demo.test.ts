import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONVERSATION_STATUSES } from '@/lib/core/desk/status';
import { TASK_KINDS } from '@/lib/core/desk/tasks';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { playDemo } from './play-demo';

test('the demo has every kind of task, and a trip in every status', { timeout: 120_000 }, async () => {
  const folder = temporaryFolder();
  const ids = await playDemo({
    settings: { database: { url: `file:${join(folder, 'test.db')}` } },
    places: { project: '.', home: '.' },
  });
  const { desk } = await temporaryStore(folder);
  expect(ids.length).toBeGreaterThanOrEqual(36);
  expect(Object.keys(await desk.countQueue({ now: new Date().toISOString() })).sort()).toEqual(
    // Only broken code raises a fault, and the shipped workflows have none.
    TASK_KINDS.filter((kind) => kind !== 'fault').toSorted(),
  );
  for (const status of CONVERSATION_STATUSES)
    expect((await desk.list({ status })).total, status).toBeGreaterThan(0);
});
