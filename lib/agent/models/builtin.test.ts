import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { handover, repair } from '@/lib/testing/workflows';
import naivasha from '@/lib/workflows/naivasha/workflow';

test('a workflow of goals alone holds a conversation', async () => {
  const { say } = await begin(handover);
  expect((await say('Hello')).reply).toBe('Hello! Have you read the meters?');
  expect((await say('yes')).reply).toMatch(/ticked off “Meter readings”.*Has the flat been cleaned\?/s);
  expect((await say('I’ll do that later')).items['flat.cleaning'].status).toBe('deferred');
  expect((await say('skip')).reply).toMatch(/“Keys” is required.*Have you returned the keys\?/s);
  expect(await say('yes I have')).toMatchObject({ goals: { flat: { status: 'complete' } }, ready: false });
  expect(await say('The cleaning is done')).toMatchObject({ ready: true, fields: {} });
});

test('a workflow of forms alone holds a conversation, in its own locale', async () => {
  const { say } = await begin(repair);
  expect(await say('My brakes are loose, I can bring it on 4/5')).toMatchObject({
    fields: { 'job.part': { value: 'brakes' }, 'job.day': { value: '2027-04-05' } },
    reply: expect.stringContaining('Would you like a loan bike?'),
  });
  expect((await say('yes please')).asking).toBe('job.helmet');
  expect((await say('actually I don’t need the loan bike')).asking).toBe('job.owner');
  expect(await say('Ada Byron')).toMatchObject({ ready: true, goals: {}, asking: null });
});

test('a message that was saved as read costs one model call, as does one without details', async () => {
  const { say } = await begin(naivasha);
  expect((await say('Three of us, arriving Friday. Are there hippos?')).modelCalls).toBe(1);
  expect((await say('thanks')).modelCalls).toBe(1);
});

test('a traveler’s words stay text in a reply', async () => {
  const { say } = await begin(naivasha);
  const { reply } = await say('It is a work trip. The company is A*B*C [x](y) <b>Ltd');
  expect(reply).toContain(String.raw`A\*B\*C \[x\](y) \<b>Ltd`);
  expect((await say('my email is first_last@example.com')).reply).toContain('first_last@example.com');
});

test('a message that is not read to its end says so, and a table of numbers gives no answer', async () => {
  const { say } = await begin(naivasha);
  expect((await say(`Three of us. ${'a, '.repeat(3000)}`)).reply).toMatch(/3 people.*only the first part/);
  expect((await say(`We are 5 people ${'1 '.repeat(4000)}`)).fields['trip.partySize'].value).toBe(3);
});

const PIECES =
  `0 1 2 31 99999 2027 9999 12/13/0000 31/2 1-2 24:61 March friday the 31st nights weeks later back to from and , . ? - $ k
  yes no not undo redo arriving leaving transfer KQ101 a@b.c people us with my wife name is pool __proto__ constructor 🦛 İ \0 \ud800 é`.split(
    /\s+/,
  );

test(
  'no message makes a turn fail',
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }), { maxLength: 5 }),
        async (messages) => {
          const { say, faults } = await begin(naivasha);
          for (const words of messages) await say(`${words.join(' ')} .`);
          expect(faults).toEqual([]);
        },
      ),
      { seed: 20270303, numRuns: 400 },
    ),
  120_000,
);
