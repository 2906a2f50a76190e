import { expect, test, vi } from 'vitest';
import { english } from '@/lib/language/english';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

const LONG = `There are four of us. ${'The road drops towards the lake, and the drive took 3 hours in the rain. '.repeat(120)}`;

test.each([
  ['the built-in model', undefined],
  ['a hosted one', scriptedModel([{ input: {} }, 'I see.'])],
])('with %s, other work goes on while a long message is read', async (_, hosted) => {
  const order = [];
  const read = Object.assign(vi.fn(english.read), {
    *steps(...args) {
      setImmediate(() => order.push('other work'));
      const reading = yield* english.read.steps(...args);
      order.push('read');
      return reading;
    },
  });
  const { say } = await begin(naivasha, { hosted, language: { ...english, read } });
  expect((await say(LONG)).outcome).toBe('completed');
  expect(order).toEqual(['other work', 'read']);
  expect(read).not.toHaveBeenCalled();
});

test('a language’s own `read` is used, though it has no steps', async () => {
  const read = (_, ...rest) => english.read('There are six of us', ...rest);
  const { say } = await begin(naivasha, { language: { ...english, read } });
  expect((await say('There are six of us, or seven')).fields['trip.partySize'].value).toBe(6);
});
