import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WriteQueue } from './write-queue';

const group = [{ sql: 'SELECT 1', params: [] }];

test('under unbroken load, a flush waits only for what came before it', async () => {
  let written = 0;
  const queue = new WriteQueue(async (groups) => {
    written++;
    return groups.map(() => true);
  });
  let isLoaded = true;
  const writers = Array.from({ length: 5 }, async () => {
    while (isLoaded) await queue.add(group);
  });
  while (written < 50) await setImmediate();
  const before = written;
  await queue.flush();
  isLoaded = false;
  expect(written - before).toBeLessThanOrEqual(2);
  await Promise.all(writers);
});

test('what arrives during a write goes together in the next, even if that write fails', async () => {
  const sizes = [];
  let later: Promise<boolean[]> | undefined;
  const queue = new WriteQueue(async (groups) => {
    sizes.push(groups.length);
    if (later) return [true, false];
    later = Promise.all([queue.add(group), queue.add(group)]);
    throw new Error('The disk is full.');
  });
  await expect(queue.add(group)).rejects.toThrow('The disk is full.');
  expect(await later).toEqual([true, false]);
  expect(sizes).toEqual([1, 2]);
});
