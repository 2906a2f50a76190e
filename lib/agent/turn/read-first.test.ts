import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { changeOfMessage, ofType } from '@/lib/core/events';
import { receiptOf } from '@/lib/core/views/receipt';
import { sceneOf } from '@/lib/core/views/scene';
import { begin, NOW } from '@/lib/testing/begin';
import { REFERENCE } from '@/lib/testing/chatter';
import { heldModel } from '@/lib/testing/held-model';
import { startProvider } from '@/lib/testing/provider';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

const answer = (field, value, quote) => ({ input: { answers: [{ field, value, quote }] } });
const savedIn = ({ prompt }) => /<saved>(.*)<\/saved>/s.exec(prompt.at(-1).content[0].text)?.[1];

async function scripted(...moves) {
  const hosted = scriptedModel(moves);
  return { ...(await begin(naivasha, { hosted, preparation: hosted })), calls: hosted.doStreamCalls };
}

test('the reference message takes one call, which is shown what was saved', async () => {
  const { say, settled, calls } = await scripted('Noted. When do you leave?');
  const { fields, facts } = await say(REFERENCE);
  await settled();
  expect([fields['trip.arrivalDate'].value, fields['trip.partySize'].value]).toEqual(['2027-03-05', 3]);
  expect(facts).toContainEqual(expect.objectContaining({ status: 'tentative' }));
  expect(calls).toHaveLength(1);
  expect(savedIn(calls[0])).toMatch(/arrivalDate.*partySize/s);
});

test('a plain answer is saved, with its words, before the model has said anything', async () => {
  const { model, open } = heldModel();
  const { say, state } = await begin(naivasha, { hosted: model });
  const replied = say('There are three of us');
  await expect.poll(() => open.length).toBe(1);
  expect((await state()).fields['trip.partySize']).toMatchObject({
    value: 3,
    source: { quote: expect.stringContaining('three of us') },
  });
  open[0].answer();
  expect((await replied).modelCalls).toBe(1);
});

test.each([
  'three of us, unless the wedding is called off',
  'Somos tres, llegamos el viernes',
  'last year there were 3 of us and the boat sank',
  'Three of us. My mother can’t manage stairs.',
  'John (44), Anna (41)',
])('"%s" is left to the model', async (text) => {
  const { say, calls } = await scripted({ input: {} }, 'I see.');
  expect((await say(text)).fields['trip.partySize'].value).toBeUndefined();
  expect(savedIn(calls[0])).toBeUndefined();
});

test.each([
  ['How many are in your party?', 2],
  ['How many rooms would you like?', undefined],
  ['And how many nights?', undefined],
  ['How many children are coming with you, if any?', undefined],
  ['How many adults?', undefined],
])('after "%s", a bare "2" saves %s', async (question, saved) => {
  const { say } = await scripted(question, { input: {} }, 'I see.');
  await say('12 to 14 March');
  expect((await say('2')).fields['trip.partySize'].value).toBe(saved);
});

test('the rest of a sentence that broke off is left to the model', async () => {
  const { say, calls } = await scripted('Go on.', { input: {} }, 'No lodge, then.');
  await say('we dont want');
  expect((await say('a lodge')).fields['stay.kind'].value).toBeUndefined();
  expect(savedIn(calls[1])).toBeUndefined();
});

test('what the model records again counts once', async () => {
  const { say, store, id } = await scripted(
    'Noted.',
    answer('trip.partySize', '4', '4 of us'),
    'Four.',
    { input: { reversals: [{ action: 'undo', quote: 'undo' }] } },
    'Undone.',
  );
  await say('3 of us');
  await say('4 of us');
  expect(ofType(await store.log.read(id), 'answer-recorded')).toHaveLength(2);
  expect((await say('undo')).fields['trip.partySize'].value).toBe(3);
});

test('the model can take back what was saved', async () => {
  const retract = { input: { retractions: [{ field: 'trip.partySize', quote: '3 of us' }] } };
  const { say } = await scripted(retract, 'How many in all?');
  expect((await say('3 of us')).fields['trip.partySize'].value).toBeUndefined();
});

test('what it takes back gives way to the answer before, and the receipt does not call it saved', async () => {
  const retract = { input: { retractions: [{ field: 'trip.partySize', quote: '5 of us' }] } };
  const { say, forms, store, id, load } = await scripted(retract, 'I see.');
  await forms.answer({ 'trip.partySize': 2 });
  expect((await say('Make it 5 of us', 'm1')).fields['trip.partySize'].value).toBe(2);
  const { workflow, state } = await load();
  const caused = (await store.log.read(id)).filter(({ change }) => change === changeOfMessage('m1'));
  expect(receiptOf(sceneOf(workflow, state, NOW), caused, new Map(), { kind: 'traveler' }).lines).toEqual([
    { verb: 'Back to', parts: ['2 people'] },
  ]);
});

test.each([
  ['Which day is your birthday?', 'Friday', 'trip.arrivalDate'],
  ['Which day did you write to us?', '12 March', 'trip.arrivalDate'],
  ['How many would like the boat ride?', '3 of us', 'trip.partySize'],
  ['What is your sister’s email?', 'ann@example.com', 'guest.email'],
])('after a question of the model’s own, "%s", "%s" is left to it', async (question, text, field) => {
  const { say, forms } = await scripted(question, { input: {} }, 'I see.');
  await forms.start('guest');
  await say('hello');
  expect((await say(text)).fields[field].value).toBeUndefined();
});

test('where the model reads the same words otherwise, the traveler is asked', async () => {
  const { say } = await scripted(
    answer('trip.arrivalDate', '2027-03-12', 'arriving Friday'),
    'Let me check.',
  );
  const { fields, reply } = await say('arriving Friday');
  expect(fields['trip.arrivalDate'].value).toBeUndefined();
  expect(reply).toMatch(/5 Mar.*12 Mar/s);
});

test('a wrong key is still reported, and nobody is asked to repeat what is saved', async () => {
  const { hosted } = await startProvider('openai', [{ status: 401 }]);
  const { reply, outcome } = await (await begin(naivasha, { hosted })).say('3 of us');
  expect([outcome, reply]).toEqual([
    'failed',
    expect.stringMatching(/API key\. What the receipt shows is saved/),
  ]);
});

test('when the model is down, the built-in one tells what was saved, once', async () => {
  const { say, store, id } = await scripted(new Error('Down'));
  expect(await say('3 of us')).toMatchObject({ tookOver: true, reply: expect.stringContaining('3 people') });
  expect(ofType(await store.log.read(id), 'answer-recorded')).toHaveLength(1);
});

const home = defineWorkflow({
  id: 'home',
  version: 1,
  title: 'Home',
  forms: {
    home: {
      title: 'Home',
      fields: {
        newsletter: { schema: z.boolean(), label: 'Newsletter', question: 'Would you like our newsletter?' },
      },
    },
  },
});

test.each([
  ['Would you like our newsletter?', true],
  ['So you don’t want the newsletter?', undefined],
  ['No newsletter, then?', undefined],
])('after "%s", a yes saves %s', async (question, saved) => {
  const { say } = await begin(home, { hosted: scriptedModel([question, { input: {} }, 'I see.']) });
  await say('hello');
  expect((await say('yes')).fields['home.newsletter'].value).toBe(saved);
});

test('in a burst, the model is told which messages are still to be read', async () => {
  const { model, open } = heldModel();
  const { burst } = await begin(naivasha, { hosted: model });
  const texts = ['3 of us', 'Tunafika Ijumaa'];
  await burst(texts);
  await expect.poll(() => open.map(({ said }) => said)).toEqual([texts.join('\n')]);
  const saved = savedIn(model.doStreamCalls.at(-1));
  expect(saved).toMatch(/partySize.*Nothing is saved yet from "Tunafika Ijumaa"/s);
  expect(saved).not.toContain('from "3 of us"');
  open[0].answer();
});
