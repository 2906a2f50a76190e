import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { turnsThatMiss } from '@/lib/testing/cached-prefix';
import { chatter } from '@/lib/testing/chatter';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

test('each turn’s prompt begins with the last one’s, except now and then once the history is too long', async () => {
  const moves = [];
  const hosted = scriptedModel(moves);
  const { say, clock } = await begin(naivasha, { hosted });
  const calls = [];
  for (let turn = 0; turn < 120; turn++) {
    moves.splice(0, 2, { input: {} }, `Noted. ${'The lake is lovely then. '.repeat(12)}`);
    clock.now = new Date(Date.parse(clock.now) + 600_000).toISOString();
    await say(chatter(turn));
    calls.push(hosted.doStreamCalls.splice(0)[0]);
  }
  const broken = turnsThatMiss(calls);
  expect(broken[0]).toBeGreaterThan(10);
  // A window that slid would break it at every turn from then on.
  expect(broken.length).toBeLessThan(35);
}, 120_000);
