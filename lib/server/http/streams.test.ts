import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { heldModel } from '@/lib/testing/held-model';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { versionStream } from './streams';

test('a message that saves nothing is still announced while its model thinks', async () => {
  const { model, open } = heldModel();
  const { conversations, id, say, load } = await begin(naivasha, { hosted: model });
  const events = versionStream(conversations, id).body.pipeThrough(new TextDecoderStream()).getReader();
  const next = async () => Number(/data: (\d+)/.exec((await events.read()).value)[1]);
  const before = await next();
  const replied = say('hello');
  const announced = await next();
  expect(announced).toBeGreaterThan(before);
  expect(announced).toBe((await load()).state.version);
  await expect.poll(() => open.length).toBe(1);
  open[0].answer();
  await replied;
  expect(await next()).toBeGreaterThan(announced);
  await events.cancel();
});
