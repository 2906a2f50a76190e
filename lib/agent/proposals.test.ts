import { describe, expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofType } from '@/lib/core/events';
import { sceneOf } from '@/lib/core/views/scene';
import { createEngine } from '@/lib/engine/engine';
import { english } from '@/lib/language/english';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { withTransfer } from '@/lib/testing/transfer';
import { calendarFile } from '@/lib/traveler/calendar-file';
import naivasha from '@/lib/workflows/naivasha/workflow';

const record = (...answers) => ({
  input: { answers: answers.map(([field, value, quote]) => ({ field, value, quote })) },
});

describe('a proposal', () => {
  const UNSURE = 'two of us want to climb Longonot';
  const proposing = async () => {
    const trip = await begin(naivasha);
    const { question, fields } = await trip.say(UNSURE);
    expect([question.fields, fields['trip.partySize'].status]).toEqual([['trip.partySize'], 'empty']);
    return {
      ...trip,
      question: question.text,
      party: async () => (await trip.state()).fields['trip.partySize'],
    };
  };

  test('is saved by a yes, which cites the reply that put it', async () => {
    const { say, party, load } = await proposing();
    await say('yes');
    expect(await party()).toMatchObject({ value: 2, source: { quote: 'yes' } });
    expect((await load()).state.answers['trip.partySize'].source.proposalId).toMatch(/^reply:/);
  });

  test('is saved by a tap, and keeps the words that it came from', async () => {
    const { tap, party, question } = await proposing();
    await tap({ type: 'confirm', question });
    expect(await party()).toMatchObject({
      value: 2,
      source: { quote: expect.stringContaining('two of us') },
    });
  });

  test('is dropped by a no, so that a later yes saves nothing', async () => {
    const { say, party } = await proposing();
    await say('no');
    await say('yes');
    expect((await party()).status).toBe('empty');
  });

  test('can’t be confirmed from a page that still shows it once it is gone', async () => {
    const { say, tap, party, question } = await proposing();
    await say('no, five of us');
    expect(await tap({ type: 'confirm', question })).toMatchObject({ refusal: { code: 'stale' } });
    expect((await party()).value).toBe(5);
  });

  test('that was hedged too is settled by its tap', async () => {
    const answers = [
      { field: 'trip.partySize', value: '3', quote: 'zu dritt', tentative: true, unsure: true },
    ];
    const { say, tap, state } = await begin(naivasha, {
      hosted: scriptedModel([{ input: { answers } }, 'Hm.']),
    });
    await tap({ type: 'confirm', question: (await say('Vielleicht zu dritt')).question.text });
    expect((await state()).fields['trip.partySize'].value).toBe(3);
  });

  test('is not made of a value that a yes could not save', async () => {
    const answers = [{ field: 'trip.departureDate', value: '2027-03-10', quote: 'am Zehnten', unsure: true }];
    const { say, forms, load } = await begin(naivasha, {
      hosted: scriptedModel([{ input: { answers } }, 'Hm.']),
    });
    await forms.answer({ 'trip.arrivalDate': '2027-03-12' });
    await say('Abreise am Zehnten');
    expect((await load()).state.proposed).toEqual([]);
  });

  test('comes before any change to what a supplier has', async () => {
    const { say, openFlags } = await withTransfer('confirmed');
    const { fields, reply } = await say('Make it four of us');
    expect([fields['trip.partySize'].value, await openFlags()]).toEqual([2, []]);
    expect(reply).toMatch(/transfer company/i);
    expect((await say('yes')).fields['trip.partySize'].value).toBe(4);
    expect(await openFlags()).toHaveLength(1);
  });
});

describe('an inferred value', () => {
  const table = defineWorkflow({
    id: 'table',
    version: 1,
    title: 'A table',
    memory: {},
    forms: {
      table: {
        title: 'Your table',
        on: { complete() {} },
        fields: { guests: { schema: z.int(), kind: 'headcount', label: 'Guests', remembered: true } },
      },
    },
  });
  const inferring = async (...moves) => {
    const hosted = scriptedModel([record(['table.guests', '3', 'zu dritt']), 'Stimmt das?', ...moves]);
    const booking = await begin(table, { hosted, traveler: 't', outlets: { agents: true } });
    const turn = await booking.say('Wir sind zu dritt');
    async function hasLeft() {
      const effects = ofType(await booking.store.log.read(booking.id), 'effect-queued');
      return { ready: (await booking.state()).ready, hook: JSON.stringify(effects).includes('"complete"') };
    }
    return { ...booking, turn, hasLeft };
  };

  test('is marked, and is read back before `ready` or a completion hook', async () => {
    const { turn, hasLeft } = await inferring();
    expect(turn.fields['table.guests']).toMatchObject({ value: 3, source: { inferred: true } });
    expect(turn.reply).toBe('Stimmt das?\n\nGuests: 3 people. Have I got this right?');
    expect(await hasLeft()).toEqual({ ready: false, hook: false });
  });

  test.each([
    ['a tap', ({ tap, turn }) => tap({ type: 'confirm', question: turn.question.text })],
    ['an edit', ({ tap }) => tap({ type: 'answer', field: 'table.guests', text: '3' })],
    ['a yes in any language', ({ say }) => say('ja')],
  ])('is confirmed by %s', async (_, confirm) => {
    const booking = await inferring(record(['table.guests', '3', 'ja']), 'Danke.');
    await confirm(booking);
    expect(await booking.hasLeft()).toEqual({ ready: true, hook: true });
  });

  test('is not remembered until it is confirmed', async () => {
    const { memory, settled, tap, turn } = await inferring();
    const remembered = async () => {
      await settled();
      return JSON.stringify(await (await memory()).namespace.read());
    };
    expect(await remembered()).not.toContain('Guests');
    await tap({ type: 'confirm', question: turn.question.text });
    expect(await remembered()).toContain('Guests');
  });

  test('is only proposed where a supplier has the old one', async () => {
    const hosted = scriptedModel(['Booked.', record(['trip.partySize', '9', 'zu neunt']), 'Gut.']);
    const { say, openFlags } = await withTransfer('confirmed', { hosted });
    const { fields, reply } = await say('Wir sind zu neunt');
    expect([fields['trip.partySize'].value, await openFlags()]).toEqual([2, []]);
    expect(reply).toContain('from 2 people to 9 people?');
  });

  test('stays inferred in a list that is added to', async () => {
    const hosted = scriptedModel([
      record(['stay.amenities', 'parking', 'Stellplatz']),
      'Gut.',
      record(['stay.amenities', 'pool', 'a pool']),
      'Fine.',
    ]);
    const { say } = await begin(naivasha, { hosted });
    await say('Mit Stellplatz bitte');
    expect((await say('We need a pool')).fields['stay.amenities']).toMatchObject({
      value: ['parking', 'pool'],
      source: { inferred: true },
    });
  });

  test('is what a flag gets that unread words accepted', async () => {
    const moves = [record(['trip.arrivalDate', '2027-03-13', 'We arrive on 13 March']), 'Move the pick-up?'];
    const { say } = await withTransfer('asked', { hosted: scriptedModel(moves) });
    const { flags } = await say('We arrive on 13 March');
    moves.push(
      { input: { flags: [{ flagId: flags[0].id, resolution: 'accept', quote: 'Wie ist das Wetter' }] } },
      'Gut.',
    );
    expect((await say('Wie ist das Wetter')).fields['arrival.pickupDate']).toMatchObject({
      value: '2027-03-13',
      source: { inferred: true },
    });
  });

  test('is marked in the calendar file', async () => {
    const hosted = scriptedModel([record(['trip.arrivalDate', '2027-03-05', 'am Freitag']), 'Gut.']);
    const { say, load, id, clock } = await begin(naivasha, { hosted });
    await say('Wir kommen am Freitag');
    expect(calendarFile(id, sceneOf(naivasha, (await load()).state, clock.now))).toContain(
      'SUMMARY:Lake Naivasha (inferred',
    );
  });

  test('is confirmed by allowing the card that shows it', async () => {
    const hosted = scriptedModel([record(['trip.partySize', '3', 'zu dritt']), 'Gut.', 'Gesendet.']);
    const trip = await withTransfer('asked', { hosted });
    const { approvals, fields } = await trip.say('Wir sind zu dritt');
    expect(fields['trip.partySize'].source.inferred).toBe(true);
    await trip.approvals.decide(approvals.find(({ status }) => status === 'pending').id, true);
    expect((await trip.state()).fields['trip.partySize'].source.inferred).toBeUndefined();
  });
});

test.each([
  ['We need a cot.', undefined],
  ['Has prepaid in full.', true],
])('a model’s note %j is inferred: %s', async (text, inferred) => {
  const hosted = scriptedModel([{ input: { facts: [{ text, quote: 'we need a cot' }] } }, 'Noted.']);
  const { say, load } = await begin(naivasha, { hosted });
  await say('Oh, we need a cot');
  expect((await load()).state.facts.map(({ source }) => source.inferred)).toEqual([inferred]);
});

test.each([
  ['We never take boats', ['We never take boats']],
  ['Always books for nine', []],
])('a model that pins %j for later visits keeps %j', async (text, kept) => {
  const hosted = scriptedModel([
    { tool: 'remember', input: { text, quote: 'we never take boats' } },
    'Noted.',
  ]);
  const { say, memory } = await begin(naivasha, { hosted, traveler: 't' });
  await say('Remember that we never take boats');
  expect((await (await memory()).namespace.read()).map((each) => each.text)).toEqual(kept);
});

test('the fallback saves no value that a hosted model disputed', async () => {
  const { say } = await begin(naivasha, {
    hosted: scriptedModel([record(['trip.partySize', '4', 'three of us'])]),
  });
  const { fields, question, tookOver } = await say('three of us');
  expect([fields['trip.partySize'].status, Boolean(tookOver)]).toEqual(['empty', true]);
  expect(question.choices.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['3 people', '4 people']),
  );
});

test('a card whose input is flagged can’t be allowed until that is settled', async () => {
  const trip = await withTransfer('asked');
  const { approvals, flags } = await trip.say('We arrive on 13 March instead');
  const card = approvals.find(({ status }) => status === 'pending');
  expect(card.warnings).toMatchObject([{ field: 'arrival.pickupDate', blocks: true }]);
  expect(await trip.approvals.decide(card.id, true)).toMatchObject({
    value: { refusals: [{ code: 'flagged' }] },
  });
  expect((await trip.state()).inbox).toEqual([]);
  await trip.tap({ type: 'resolve-flag', flagId: flags[0].id, resolution: 'keep' });
  await trip.approvals.decide(card.id, true);
  expect((await trip.state()).inbox).toHaveLength(1);
});

test('a trip with neither dates nor a party is not ready, and says why', async () => {
  const { say, tap, forms, state } = await begin(naivasha);
  for (const item of ['trip.dates', 'trip.party', 'stay.preferences', 'stay.property', 'arrival.transfer'])
    await tap({ type: 'decide', item, decision: 'declined' });
  expect(await say('My name is Ines Varga, ines@example.com')).toMatchObject({
    ready: false,
    reply: expect.stringContaining('we need its dates or how many'),
  });
  await forms.answer({ 'trip.partySize': 2 });
  expect((await state()).ready).toBe(true);
});

test('the engine reads and words with the language that it is given', async () => {
  const language = {
    ...english,
    read: (text, scene) => ({
      ...english.read('', scene),
      isEmpty: false,
      operations: [{ type: 'answer', field: 'trip.partySize', value: 3, quote: text }],
    }),
    judge: () => ({ is: 'checked' }),
    word: ({ scene }) => ({ text: `${scene.answers.trip.partySize} Personen.` }),
  };
  const engine = createEngine({ store: createInMemoryStore(), workflows: [naivasha], language });
  const { id } = (await engine.conversations.start({ workflow: 'naivasha' })).value;
  await engine.concierge.send(
    { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' },
    { id: 'm', text: 'zu dritt' },
  );
  expect((await engine.concierge.replyTo(id, 'm')).value.reply.text).toBe('3 Personen.');
  await engine.close();
});
