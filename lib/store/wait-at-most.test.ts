import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { callWorkflow } from './commit/workflow-calls';
import { waitAtMost } from './wait-at-most';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('work that needs longer gives undefined', async () => {
  const waiting = waitAtMost(100, new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(100);
  expect(await waiting).toBeUndefined();
});

test.each([
  ['a wait', (work) => waitAtMost(5000, work)],
  ['a call of a workflow’s', (work) => callWorkflow(naivasha, 'context.weather', 5, () => work)],
])('%s leaves no timer behind', async (_, wait) => {
  const waiting = wait(Promise.resolve('done'));
  expect(vi.getTimerCount()).toBe(1);
  expect(await waiting).toBe('done');
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});
