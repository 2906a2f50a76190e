import { expect, test } from 'vitest';
import { applyTap } from '@/lib/agent/tap';
import { defineWorkflow, z } from '@/lib/core/define';
import { panelsOf } from '@/lib/core/views/panels';
import { sceneOf } from '@/lib/core/views/scene';
import { english } from '@/lib/language/english';
import { createThrowAwayStore } from '@/lib/store/in-memory-store';
import { begin, NOW } from '@/lib/testing/begin';
import { heldModel } from '@/lib/testing/held-model';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { Preparer } from './preparer';

const propose = (...proposals) => ({ tool: 'propose', input: { proposals } });
const START_GUEST = 'We already have somewhere to stay';

async function withNote(text, options, fact = {}) {
  const trip = await begin(naivasha, options);
  const { state } = (await trip.as({ kind: 'host' }).facts.record({ text, ...fact })).value;
  const traces = async () => {
    await trip.concierge.close();
    return (await trip.store.traces.list(trip.id, 20)).filter(({ agent }) => agent === 'preparation');
  };
  const sayAndSettle = async (...message) => {
    const { reply, outcome } = await trip.say(...message);
    await trip.settled();
    return { ...(await trip.state()), reply, outcome };
  };
  return { ...trip, say: sayAndSettle, factId: state.facts[0].id, traces };
}

test('a keyed fact that fits needs no model, and the answer links to its exact revision', async () => {
  const preparation = scriptedModel([]);
  const { say, load } = await begin(naivasha, { preparation });
  await say('Arriving 11 March');
  await say('Sorry, arriving 12 March', 'dates');
  const { fields, modelCalls } = await say('We need a transfer');
  const [fact] = (await load()).state.facts;
  expect(fields['arrival.pickupDate']).toMatchObject({
    value: '2027-03-12',
    source: {
      actor: { kind: 'preparer' },
      messageId: 'dates',
      evidence: { factId: fact.id, sequence: fact.sequence },
    },
  });
  expect([modelCalls, preparation.doStreamCalls.length]).toEqual([1, 0]);
});

test('a tap is followed by preparation, and then by the right question', async () => {
  const { forms, goals, tap, lastReply } = await begin(naivasha);
  await forms.answer({
    'trip.arrivalDate': '2027-03-12',
    'trip.departureDate': '2027-03-14',
    'trip.partySize': 2,
    'guest.name': 'Ada',
  });
  await forms.answer({ 'arrival.needsTransfer': false });
  await goals.decline('stay.preferences');
  await tap({ type: 'decide', item: 'stay.property', decision: 'declined' });
  expect(await lastReply()).toMatch(/filled in the name Ada.*What’s the best email/s);
});

test('its model calls and usage are in the trace and its own store, and "thanks" causes none', async () => {
  const moves = [];
  const preparation = scriptedModel(moves);
  const trip = await withNote('Booked by phone for Grace Mutheu', { preparation });
  moves.push(propose({ field: 'guest.name', value: 'Grace Mutheu', factId: trip.factId }));
  expect((await trip.say(START_GUEST, 'm1')).fields['guest.name'].value).toBe('Grace Mutheu');
  await trip.say('thanks');
  await trip.say('three of us');

  expect(preparation.doStreamCalls).toHaveLength(1);
  expect(await trip.traces()).toMatchObject([
    {
      messageId: 'm1',
      loops: [
        { model: 'scripted', calls: [{ toolCalls: [{ name: 'propose' }], usage: { inputTokens: 100 } }] },
      ],
    },
  ]);
  expect(await trip.store.child(trip.id, 'preparation').counts()).toEqual({ turns: 1, tokens: 107 });
});

test('one bad proposal spoils only itself', async () => {
  const moves = [];
  const trip = await withNote('Grace intends to book the transfer. Write to grace@example.com', {
    preparation: scriptedModel(moves),
  });
  const { factId } = trip;
  moves.push(
    propose(
      { field: 'arrival.booking', value: 'done', factId },
      { field: 'trip.partySize', value: '1', factId },
      { field: 'guest.phone', value: 'none', factId },
      { field: 'guest.dietary', value: 'Vegan', factId: 'invented' },
      { field: 'guest.email', value: 'other@example.com', factId },
      { field: 'guest.email', value: 'grace@example.com', factId },
    ),
  );
  const { fields, items, reply } = await trip.say(START_GUEST);
  expect(Object.keys(fields).filter((key) => fields[key].status === 'filled')).toEqual(['guest.email']);
  expect([fields['guest.email'].value, items['arrival.booking'].status]).toEqual([
    'grace@example.com',
    'pending',
  ]);
  expect((await trip.traces())[0].refusals.map(({ code }) => code)).toEqual([
    'policy',
    'policy',
    'invalid-value',
    'policy',
    'contradicts-quote',
  ]);
  expect(reply).not.toContain('preparation');
});

test('it holds no lock: an answer given while its model thinks stands', async () => {
  const moves = [];
  const preparation = scriptedModel(moves);
  const trip = await withNote('Booked for Grace Mutheu', { preparation });
  moves.push(propose({ field: 'guest.name', value: 'Grace Mutheu', factId: trip.factId }));
  const { doStream } = preparation;
  preparation.doStream = async (options) => {
    await trip.forms.answer({ 'guest.name': 'Ada' });
    return doStream(options);
  };
  expect((await trip.say(START_GUEST)).fields['guest.name'].value).toBe('Ada');
});

test('an outage is reported as one, opens no flag, and the built-in model stands in', async () => {
  const trip = await withNote('The guest’s email is grace@example.com', {
    preparation: scriptedModel([new Error('Down')]),
  });
  expect(await trip.say(START_GUEST)).toMatchObject({
    outcome: 'completed',
    preparation: { outage: true },
    flags: [],
    fields: { 'guest.email': { value: 'grace@example.com' } },
  });
  expect((await trip.traces())[0].loops).toMatchObject([{ error: 'Down' }, { model: 'builtin' }]);
});

test.each([
  ['guest.phone', 'From the CRM', { key: 'phone', value: '0722 000 111' }, '+254722000111'],
  ['guest.name', 'Grace Mutheu', { key: 'name' }, 'Grace Mutheu'],
  ['guest.dietary', 'The guest is vegetarian', {}, 'Vegetarian'],
  ['guest.phone', 'The driver’s phone is 0722 000 111', {}, undefined],
  ['guest.email', 'My email is probably grace@example.com', {}, undefined],
  ['guest.phone', 'Phone 0722 000 111', { key: 'transferConfirmation', status: 'verified' }, undefined],
  ['guest.name', 'Grace', { key: 'name', value: 'Grace', status: 'tentative' }, undefined],
])('the built-in model prepares %s from "%s" only where it is sure', async (field, text, fact, value) => {
  const { say } = await withNote(text, {}, fact);
  expect((await say(START_GUEST)).fields[field].value).toEqual(value);
});

test('a retracted answer counts as touched', async () => {
  const { say, forms } = await begin(naivasha);
  await say('Arriving 12 March, we need a transfer');
  await forms.retract('arrival.pickupDate');
  expect((await say('We now arrive 13 March')).fields['arrival.pickupDate'].status).toBe('empty');
});

test('switched off, it fills nothing and the concierge asks instead', async () => {
  const { say } = await begin(naivasha, { preparation: 'off' });
  const asked = await say(
    '2 of us, 12-14 March, we have accommodation. We need a transfer, KQ101 landing 06:30',
  );
  expect(asked).toMatchObject({
    approvals: [],
    reply: expect.stringContaining('Shall I put down Fri 12 Mar as the pick-up date?'),
  });
  expect((await say('yes')).approvals).toMatchObject([{ status: 'pending' }]);
});

const shipping = defineWorkflow({
  id: 'shipping',
  version: 1,
  title: 'Shipping',
  forms: {
    order: {
      title: 'Order',
      fields: {
        billTo: { schema: z.string(), label: 'Bill to', prepareFrom: 'address' },
        shipTo: { schema: z.string(), label: 'Ship to', prepareFrom: 'address' },
        insuredAt: { schema: z.string(), label: 'Insured at', prepareFrom: 'address', evidence: 'verified' },
      },
    },
  },
});

test('one fact serves many requirements, each under its own evidence rule and with its own link', async () => {
  const { as, preparer, load, flags } = await begin(shipping);
  async function recordAddress(value, status) {
    await as({ kind: 'host' }).facts.record({ key: 'address', text: value, value, status });
    return (await preparer.run(await load(), { change: value })).conversation.state;
  }
  const factRow = (state) => panelsOf(sceneOf(shipping, state, NOW)).facts[0];
  expect(factRow(await recordAddress('1 Mill Lane', 'stated'))).toMatchObject({
    revision: 1,
    uses: ['Bill to', 'Ship to'],
  });

  const moved = await recordAddress('2 Dock Road', 'verified');
  expect(moved.flags.map(({ target }) => target)).toEqual(['order.billTo', 'order.shipTo']);
  const { state } = (
    await flags.resolve({ flagId: moved.flags[1].id, resolution: 'accept', reason: 'Moved' })
  ).value;
  expect(Object.values(state.answers).map(({ source }) => source.evidence.text)).toEqual([
    '1 Mill Lane',
    '2 Dock Road',
    '2 Dock Road',
  ]);
  expect(factRow(state)).toMatchObject({ revision: 2, uses: ['Bill to', 'Ship to', 'Insured at'] });
});

test('it has its own subscribers, and can keep its messages in a throw-away store', async () => {
  const trip = await withNote('The guest’s email is grace@example.com', { preparation: 'off' });
  const [seen, own] = [[], createThrowAwayStore()];
  const preparer = new Preparer({
    language: english,
    ...trip,
    subscribers: [({ type }) => void seen.push(type)],
    storeFor: () => own,
    onError: expect.unreachable,
  });
  await trip.forms.start('guest');
  await preparer.run(await trip.load(), { change: 'c' });
  expect(seen).toEqual(['loop-started', 'call-finished', 'turn-finished']);
  expect([
    (await own.counts()).turns,
    (await trip.store.child(trip.id, 'preparation').counts()).turns,
  ]).toEqual([1, 0]);
});

test('a reply that asks for something else does not wait for the model that prepares', async () => {
  const { model, open } = heldModel();
  const trip = await withNote('Booked by phone for Grace Mutheu', { preparation: model });
  await trip.concierge.send(trip.scope, { id: 'm1', text: START_GUEST });
  expect((await trip.concierge.replyTo(trip.id, 'm1')).value.reply.text).toContain('Which day');
  await expect.poll(() => open.length).toBe(1);
  open[0].answer(propose({ field: 'guest.name', value: 'Grace Mutheu', factId: trip.factId }));
  await trip.settled();
  expect((await trip.state()).fields['guest.name'].value).toBe('Grace Mutheu');
});

test('a page’s tap does not wait for it either, but a question that it may answer does', async () => {
  const { model, open } = heldModel();
  const trip = await withNote('Booked by phone for Grace Mutheu', { preparation: model });
  await trip.forms.answer({
    'trip.arrivalDate': '2027-03-12',
    'trip.departureDate': '2027-03-14',
    'arrival.needsTransfer': false,
  });
  await trip.goals.decline('stay.preferences');
  await trip.goals.decline('stay.property');
  const tap = { type: 'answer', field: 'trip.partySize', text: '3' };
  expect((await applyTap(trip, trip.scope, { id: 't', tap }, trip.concierge.finishSoon)).ok).toBe(true);
  expect([open.length, await trip.lastReply()]).toEqual([1, undefined]);
  open[0].answer(propose({ field: 'guest.name', value: 'Grace Mutheu', factId: trip.factId }));
  await trip.concierge.idle();
  expect(await trip.lastReply()).toContain('best email');
});

test.each([
  ['guest.email', 'Prefers a ground floor', false],
  ['guest.email', 'Schreib an grace@example.com', true],
  ['guest.phone', 'Stayed in room 12', false],
  ['guest.phone', 'Reach her on 0722 000 111', true],
  ['guest.name', 'Prefers a ground floor', false],
  ['guest.name', 'Gebucht für Grace Mutheu', true],
  ['arrival.pickupDate', 'Prefers a ground floor', false],
  ['arrival.pickupDate', 'Lands on Friday', true],
])('whether %s could come from "%s": %s', async (field, text, may) => {
  const { workflow, state } = await (await begin(naivasha)).load();
  expect(english.mayGive(sceneOf(workflow, state, NOW), workflow.fields.get(field), { text })).toBe(may);
});

test('no model is called where no fact could fit', async () => {
  const preparation = scriptedModel([]);
  const { say } = await begin(naivasha, { preparation });
  await say('Three of us, arriving 12 March');
  await say(START_GUEST);
  await say('thanks');
  expect(preparation.doStreamCalls).toEqual([]);
});
