import { expect, test } from 'vitest';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { withTransfer } from '@/lib/testing/transfer';
import { conversationView } from '@/lib/traveler/views';

const refusalsOf = async (outcome) => (await outcome).value.refusals;

test('changed evidence opens a flag with old and new, and overwrites nothing', async () => {
  const { forms, state, openFlags } = await withTransfer('asked');
  await forms.answer({ 'trip.arrivalDate': '2027-03-13' });
  expect(await openFlags()).toMatchObject([
    {
      target: 'arrival.pickupDate',
      settledBy: 'traveler',
      differences: [{ before: '2027-03-12', after: '2027-03-13' }],
    },
  ]);
  expect(await state()).toMatchObject({
    fields: { 'arrival.pickupDate': { value: '2027-03-12' } },
    asking: 'arrival.pickupDate',
  });
});

test('a flag whose cause goes away closes itself, on the record', async () => {
  const { forms, state } = await withTransfer('confirmed');
  await forms.answer({ 'trip.partySize': 5 });
  await forms.undo();
  expect((await state()).flags).toMatchObject([
    { target: 'arrival.booking', status: 'resolved', resolution: 'lapsed', resolvedBy: { kind: 'system' } },
  ]);
});

test('a second change replaces the flag, so that nobody accepts a value they have not seen', async () => {
  const { forms, host, openFlags } = await withTransfer('confirmed');
  await forms.answer({ 'trip.partySize': 5 });
  const [seen] = await openFlags();
  await forms.answer({ 'trip.partySize': 6 });
  expect(
    await refusalsOf(host.flags.resolve({ flagId: seen.id, resolution: 'accept', reason: 'Rang them' })),
  ).toMatchObject([{ code: 'stale' }]);
  expect(await openFlags()).toMatchObject([{ differences: [{ before: 2, after: 6 }] }]);
});

test('an operator’s flag needs an operator and a reason', async () => {
  const { forms, flags, host, openFlags } = await withTransfer('confirmed');
  await forms.answer({ 'trip.partySize': 5 });
  const keep = { flagId: (await openFlags())[0].id, resolution: 'keep' };
  expect(await refusalsOf(flags.resolve({ ...keep, reason: 'Fine' }))).toMatchObject([{ code: 'policy' }]);
  expect(await refusalsOf(host.flags.resolve({ ...keep, reason: ' ' }))).toMatchObject([
    { code: 'invalid-value' },
  ]);
  expect(await openFlags()).toHaveLength(1);
});

test.each([
  ['keep', 2, 'stays as it was', 0],
  ['accept', 5, 'has been updated', 1],
])(
  'to %s a change sends nothing, tells the traveler, and sets what the supplier has',
  async (resolution, booked, told, flagsOnReturn) => {
    const trip = await withTransfer('confirmed', { outlets: { webhook: true } });
    await trip.forms.answer({ 'trip.partySize': 5 });
    await trip.host.flags.resolve({
      flagId: (await trip.openFlags())[0].id,
      resolution,
      reason: 'Rang them',
    });
    expect(await trip.lastReply()).toContain(told);
    expect(await trip.state()).toMatchObject({
      flags: [{ status: 'resolved', resolution, reason: 'Rang them', resolvedBy: { kind: 'host' } }],
      approvals: [{ inputs: { 'trip.partySize': booked } }],
      items: { 'arrival.booking': { status: 'done' } },
      effects: [],
    });
    await trip.forms.answer({ 'trip.partySize': 2 });
    expect(await trip.openFlags()).toHaveLength(flagsOnReturn);
  },
);

test.each(['requested', 'confirmed'])(
  'accepting the cancellation of a %s action lets it be asked for afresh',
  async (stage) => {
    const { forms, host, state, openFlags } = await withTransfer(stage);
    await forms.answer({ 'arrival.needsTransfer': false });
    await host.flags.resolve({
      flagId: (await openFlags())[0].id,
      resolution: 'accept',
      reason: 'Cancelled by phone',
    });
    expect(await state()).toMatchObject({
      items: { 'arrival.booking': { status: 'inapplicable' } },
      inbox: [{ status: 'resolved' }],
    });
    await forms.answer({ 'arrival.needsTransfer': true });
    expect(await state()).toMatchObject({
      items: { 'arrival.booking': { status: 'pending' } },
      approvals: [{}, { status: 'pending' }],
    });
  },
);

test('an item keeps its link to the revision that completed it until a person accepts the new one', async () => {
  const { host, load, openFlags } = await withTransfer('confirmed');
  const linkOf = async () => (await load()).state.items['arrival.booking'].links[0].text;
  await host.facts.record({ key: 'transferConfirmation', text: 'Ref TX-2', status: 'verified' });
  const [flag] = await openFlags();
  expect([flag.differences, await linkOf()]).toEqual([
    [{ before: 'Airport transfer confirmed (Ref TX-1)', after: 'Ref TX-2' }],
    'Airport transfer confirmed (Ref TX-1)',
  ]);
  await host.flags.resolve({ flagId: flag.id, resolution: 'accept', reason: 'Reissued' });
  expect([await openFlags(), await linkOf()]).toEqual([[], 'Ref TX-2']);
});

test('when the host changes a fact, the concierge asks about it unprompted', async () => {
  const { host, lastReply, say } = await withTransfer('asked');
  await host.facts.record({ key: 'arrivalDate', value: '2027-03-14', text: 'The airline moved the flight' });
  expect(await lastReply()).toContain('Shall I move the pick-up to Sun 14 Mar too?');
  expect(await say('yes')).toMatchObject({
    fields: { 'arrival.pickupDate': { value: '2027-03-14' } },
    flags: [{ resolution: 'accept', reason: 'yes' }],
  });
});

test('where the evidence is gone, accepting removes the answer', async () => {
  const { say, forms } = await withTransfer('asked');
  await forms.retract('trip.arrivalDate');
  expect((await say('hello')).reply).toContain('Shall I remove it?');
  expect((await say('yes')).fields['arrival.pickupDate'].status).toBe('empty');
});

test.each([
  [{ type: 'answer', field: 'trip.partySize', text: '4' }, 'confirmed already, with party size 2 people'],
  [{ type: 'answer', field: 'trip.arrivalDate', text: '2027-03-13' }, 'with pick-up date Fri 12 Mar'],
  [{ type: 'decide', item: 'arrival.transfer', decision: 'declined' }, 'doesn’t cancel it'],
  [{ type: 'undo' }, 'doesn’t cancel it'],
])(
  'a tap that touches a booking says what it affects, and waits to be confirmed (%#)',
  async (tap, impact) => {
    const trip = await withTransfer('confirmed');
    const before = await trip.state();
    expect((await trip.tap(tap)).refusal).toEqual({
      code: 'needs-confirmation',
      message: expect.stringContaining(impact),
    });
    expect(await trip.state()).toEqual(before);
    await trip.tap(tap, { confirmed: true });
    expect(await trip.openFlags()).toHaveLength(1);
  },
);

test('a tap that touches no booking needs no confirmation', async () => {
  const { tap } = await withTransfer('confirmed');
  expect((await tap({ type: 'answer', field: 'stay.kind', text: 'camp' })).ok).toBe(true);
});

test('a kept change stays in the traveler’s view, and is flagged afresh if it goes and comes back', async () => {
  const trip = await withTransfer('confirmed');
  const reviews = async () => (await conversationView(trip.conversations, await trip.load())).reviews;
  await trip.forms.answer({ 'trip.partySize': 5 });
  await trip.host.flags.resolve({
    flagId: (await trip.openFlags())[0].id,
    resolution: 'keep',
    reason: 'No van',
  });
  expect(await reviews()).toMatchObject([
    { isKept: true, text: expect.stringContaining('party size 2 people') },
  ]);
  await trip.forms.answer({ 'trip.partySize': 2 });
  expect(await reviews()).toEqual([]);
  await trip.forms.answer({ 'trip.partySize': 5 });
  expect(await trip.openFlags()).toHaveLength(1);
});

test.each([
  ['keep', '2027-03-12', []],
  ['accept', '2027-03-20', ['arrival.pickupDate']],
])(
  'an answer against a verified fact is flagged, and to %s it leaves them agreeing',
  async (resolution, date, flagged) => {
    const { host, forms, state, openFlags } = await withTransfer('asked');
    await host.facts.record({
      key: 'arrivalDate',
      value: '2027-03-12',
      text: 'Ticket seen',
      status: 'verified',
    });
    await forms.answer({ 'trip.arrivalDate': '2027-03-20' });
    const [flag] = await openFlags();
    expect(flag).toMatchObject({ target: 'trip.arrivalDate', cause: 'contradiction', settledBy: 'operator' });
    await host.flags.resolve({ flagId: flag.id, resolution, reason: 'Rang them' });
    expect(await state()).toMatchObject({
      fields: { 'trip.arrivalDate': { value: date } },
      facts: [{ value: date }],
    });
    expect((await openFlags()).map(({ target }) => target)).toEqual(flagged);
  },
);

test('a booking that the host attests is flagged like one that we requested', async () => {
  const { host, forms, openFlags } = await withTransfer('asked');
  await host.facts.record({ key: 'transferConfirmation', text: 'Booked by phone', status: 'verified' });
  await forms.answer({ 'trip.partySize': 5 });
  const [flag] = await openFlags();
  expect(flag).toMatchObject({ cause: 'inputs', differences: [{ before: 2, after: 5 }] });
  await host.flags.resolve({ flagId: flag.id, resolution: 'accept', reason: 'Rang them' });
  expect(await openFlags()).toEqual([]);
});

test('a supplier’s failure outweighs a confirmation recorded before it', async () => {
  const { host, inboxId, state } = await withTransfer('requested');
  await host.facts.record({ key: 'transferConfirmation', text: 'Should be fine', status: 'verified' });
  await host.inbox.resolve({ inboxId, outcome: 'failure' });
  expect((await state()).items['arrival.booking'].status).toBe('pending');
});

test('accepting that a confirmation no longer holds says so', async () => {
  const { host, openFlags, lastReply } = await withTransfer('confirmed');
  await host.facts.record({ key: 'transferConfirmation', text: 'The car broke down' });
  await host.flags.resolve({ flagId: (await openFlags())[0].id, resolution: 'accept', reason: 'They rang' });
  expect(await lastReply()).toContain('is no longer confirmed');
});

test('a confirmation that arrives during a review says what it confirms', async () => {
  const { host, forms, inboxId, lastReply } = await withTransfer('requested');
  await forms.answer({ 'trip.partySize': 5 });
  await host.inbox.resolve({ inboxId, outcome: 'success' });
  expect(await lastReply()).toContain('as it was first requested');
});

test.each([
  ['no', 'accept', 'open'],
  ['yes please', 'keep', 'open'],
  ['yes keep it', 'keep', 'resolved'],
  ['oui', 'accept', 'resolved'],
])('a model that quotes “%s” to %s a flag leaves it %s', async (quote, resolution, status) => {
  const moves = ['Shall I move the pick-up?'];
  const trip = await withTransfer('asked', { hosted: scriptedModel(moves) });
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-13' });
  const [{ id: flagId }] = (await trip.say('hello')).flags;
  moves.push({ input: { flags: [{ flagId, resolution, quote }] } }, 'Noted.');
  expect((await trip.say(quote)).flags[0].status).toBe(status);
});
