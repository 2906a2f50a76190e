import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { kennel } from '@/lib/testing/kennel';
import naivasha from '@/lib/workflows/naivasha/workflow';

const BASICS = 'Three of us, 12 to 14 March';
const FLYING = [`${BASICS}. We need a transfer, KQ101 landing 6:30am`, 'actually we will drive'];
const LONE_OFFER = [BASICS, 'a quiet lodge'];

async function replyTo(messages, workflow = naivasha) {
  const { say } = await begin(workflow);
  for (const text of messages.slice(0, -1)) await say(text);
  return say(messages.at(-1));
}

test.each([
  ['proposes what it is unsure of', ['three of us plus Wanjiru and her lot'], /\d of you\?/],
  ['says that it dropped a remark', ['The zebra ate my homework'], /haven’t saved/],
  ['changes tack when it is lost twice', ['hello', 'flarn', 'blorp'], /another way.*(person|someone|team)/s],
  [
    'offers a person after a second correction',
    ['three of us', 'no, four of us', 'sorry, five of us'],
    /keep getting this wrong.*(person|someone|team)/s,
  ],
  ['asks whether a held answer applies again', [...FLYING, 'we’re flying after all'], /transfer.*\?/],
])('it %s', async (_, messages, reply) => {
  expect((await replyTo(messages)).reply).toMatch(reply);
});

test.each([
  ['acknowledge words that it dropped', ['The zebra ate my homework'], /Understood|Got it|Noted/],
  [
    'repeat an ignored question under every answer',
    ['three of us', 'Are there hippos?', 'Can children cycle in Hell’s Gate?'],
    /Which day do you arrive/,
  ],
  ['ask about style once a property is chosen', [BASICS, 'Papyrus Cottage please'], /lively|tented camp/],
])('it does not %s', async (_, messages, reply) => {
  expect((await replyTo(messages)).reply).not.toMatch(reply);
});

test('“no thanks” under one option turns down that option, and not the item', async () => {
  expect((await replyTo(LONE_OFFER)).question.choices.map(({ label }) => label)).toContain(
    'Fever Tree Lodge',
  );
  const { items, question } = await replyTo([...LONE_OFFER, 'No thanks']);
  expect(items['stay.property'].status).toBe('pending');
  expect(question.fields).toEqual(['stay.property']);
  expect(question.choices.map(({ label }) => label)).not.toContain('Fever Tree Lodge');
});

test('a code that fails its pattern gets the schema’s own hint', async () => {
  const { reply, fields } = await replyTo(['hello', 'Rex', 'large', '4', 'yes', 'Dr Patel', 'AB12'], kennel);
  expect(reply).toContain('A chip number looks like AB123456.');
  expect(fields['dog.chip'].status).toBe('empty');
});
