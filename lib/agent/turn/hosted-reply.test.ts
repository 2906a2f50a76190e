import { describe, expect, test } from 'vitest';
import { defineWorkflow } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';

const THREE = { input: { answers: [{ field: 'trip.partySize', value: '3', quote: 'Three of us' }] } };
const lastSent = (hosted) => JSON.stringify(hosted.doStreamCalls.at(-1).prompt.at(-1));

async function turnWith(text, ...moves) {
  const hosted = scriptedModel(moves);
  const trip = await begin(naivasha, { hosted });
  await trip.store.guide.index(naivasha.id, [
    {
      slug: 'boats',
      title: 'Boats',
      heading: 'Boats',
      keywords: '',
      text: 'A boat costs KES 4,500 an hour.',
    },
  ]);
  return { ...(await trip.say(text)), hosted };
}

describe('prose', () => {
  test.each([
    'A boat is KES 4,500. (From our guide: Boats)',
    'Ein Boot kostet 4.500 Schilling.',
    'قارب بسعر ٤٥٠٠ KES',
    'Your voucher ZX-77120 is noted by nobody yet.',
    'There are 3 boats, from 9:30.',
  ])('%j is passed', async (text) => {
    expect(await turnWith('What about boats, with voucher zx77120?', text)).toMatchObject({
      reply: text,
      modelCalls: 1,
    });
  });

  test.each([
    ['Boats go hourly. (From our guide: Ferries)', 'The guide has no page'],
    ['See [this](/guide/naivasha/ferries).', 'The guide has no page'],
    ['A boat is KES 3,000.', 'KES 3,000'],
    ['Ein Boot kostet 35 Euro.', '35 Euro'],
    ['Your reference is TX-48213.', 'TX-48213'],
    ['Write to boats@example.com.', 'boats@example.com'],
  ])('%j is sent back once', async (text, fault) => {
    const { reply, hosted } = await turnWith('What about boats?', text, 'Boats go hourly.');
    expect(reply).toBe('Boats go hourly.');
    expect(lastSent(hosted)).toContain(fault);
  });

  test('that fails twice gives way to the built-in wording, and what was saved stays', async () => {
    const { reply, fields } = await turnWith(
      'Three of us',
      THREE,
      'That is KES 9,999.',
      'That is KES 9,999.',
    );
    expect(reply).toMatch(/^(?!.*9,999).*Which day do you arrive\?/s);
    expect(fields['trip.partySize'].value).toBe(3);
  });

  test('written before a refused call is dropped', async () => {
    const invented = { answers: [{ field: 'guest.name', value: 'John Smith', quote: 'sounds lovely' }] };
    const { reply } = await turnWith(
      'sounds lovely',
      { says: 'Saved, John!', input: invented },
      'When do you arrive?',
    );
    expect(reply).toBe('When do you arrive?');
  });
});

test('a model that records nothing of a plain answer is told the field, once', async () => {
  const { fields, reply, hosted } = await turnWith(
    'Three of us. The dog stays behind.',
    'Lovely!',
    THREE,
    'Three it is.',
  );
  expect([fields['trip.partySize'].value, reply]).toEqual([3, 'Three it is.']);
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt.at(-1))).toContain('seems to answer trip.partySize.');
});

test.each([
  ['Der Transfer ist bestätigt: Ref TX-1.', /^Der Transfer ist bestätigt/],
  ['Der Transfer ist bestätigt.', /confirmed.*Ref TX-1/s],
])('news translated as %j is told as %s', async (translation, told) => {
  const moves = ['Gesendet.'];
  const { host, inboxId, lastReply } = await withTransfer('requested', { hosted: scriptedModel(moves) });
  moves.splice(0, 1, `<translated_news>${translation}</translated_news>Noch etwas?`);
  await host.inbox.resolve({ inboxId, outcome: 'success', response: 'Ref TX-1' });
  expect(await lastReply()).toMatch(told);
});

test('every argument of every tool has a description', async () => {
  const { hosted } = await turnWith('hello', 'Hello.');
  const undescribed = ({ properties = {}, items }, path) => [
    ...Object.entries(properties).flatMap(([name, schema]) => [
      ...(schema.description ? [] : [`${path}.${name}`]),
      ...undescribed(schema, `${path}.${name}`),
    ]),
    ...(items ? undescribed(items, path) : []),
  ];
  const { tools } = hosted.doStreamCalls[0];
  expect(tools.map(({ name }) => name)).toContain('record');
  expect(tools.flatMap(({ name, inputSchema }) => undescribed(inputSchema, name))).toEqual([]);
});

test('the advice counts how often a question was asked, and a required item that is put off goes last', async () => {
  const later = { input: { decisions: [{ item: 'flat.keys', decision: 'deferred', quote: 'später' }] } };
  const workflow = defineWorkflow({
    id: 'w',
    version: 1,
    title: 'W',
    goals: {
      flat: {
        title: 'Flat',
        items: {
          keys: { title: 'Keys', question: 'Keys back?', required: true },
          meters: { title: 'Meters', question: 'Meters read?' },
        },
      },
    },
  });
  const hosted = scriptedModel(['Schlüssel?', later, 'Zähler?']);
  const { say } = await begin(workflow, { hosted });
  await say('Hallo');
  const { items } = await say('später');
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt.at(-1))).toMatch(
    /flat\.keys[^<]*first in line for 1 turn[^<]*flat\.meters/,
  );
  expect(lastSent(hosted)).toMatch(/<ask_next>\\+nflat\.meters[^<]*flat\.keys/);
  expect(items['flat.keys'].status).toBe('pending');
});
