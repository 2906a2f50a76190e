import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STANDINGS } from '@/lib/core/standing';
import { TASK_KINDS } from '@/lib/core/tasks';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { playDemo } from './play-demo';

test('the demo has every kind of task, and a trip in every standing', { timeout: 120_000 }, async () => {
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
  for (const standing of STANDINGS)
    expect((await desk.list({ standing })).total, standing).toBeGreaterThan(0);
});
