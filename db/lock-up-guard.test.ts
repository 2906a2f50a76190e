import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LockUpGuard } from './lock-up-guard';

test.each([
  { server: 'has automatic checkpoints', answer: async () => 1000, atOnce: 1, warnings: 1 },
  { server: 'has timed checkpoints', answer: async () => 0, atOnce: 4, warnings: 0 },
  { server: 'won’t say', answer: () => Promise.reject(new Error('Not allowed')), atOnce: 4, warnings: 0 },
])('a server that $server gets $atOnce of four writes at once', async ({ answer, atOnce, warnings }) => {
  const guard = new LockUpGuard(answer(), 60_000);
  let [open, mostOpen] = [0, 0];
  async function write(name) {
    mostOpen = Math.max(mostOpen, ++open);
    await setTimeout(1);
    open--;
    if (name === 'loser') throw new Error('Refused');
    return name;
  }
  const sent = ['a', 'loser', 'b', 'c'].map((name) => guard.send(() => write(name)).catch(String));
  expect(await Promise.all(sent)).toEqual(['a', 'Error: Refused', 'b', 'c']);
  expect(mostOpen).toBe(atOnce);
  expect(await guard.warnings()).toHaveLength(warnings);
});

test('a write that is never answered holds up the next only for a moment', async () => {
  const guard = new LockUpGuard(Promise.resolve(1000), 5);
  void guard.send(() => new Promise(() => {}));
  expect(await guard.send(async () => 'sent')).toBe('sent');
});
