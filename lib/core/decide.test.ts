import { describe, expect, test } from 'vitest';
import { given, record } from '@/lib/testing/given';
import { defineWorkflow, z } from './define';

const hire = defineWorkflow({
  id: 'hire',
  version: 1,
  title: 'Boat hire',
  forms: {
    boat: {
      title: 'The boat',
      fields: {
        seats: { schema: z.int().min(1).max(8), label: 'Seats' },
        skipper: { schema: z.boolean(), label: 'Skipper' },
        day: {
          schema: z.iso.date(),
          label: 'Day',
          notInPast: true,
          when: ({ boat }) => boat.skipper === true,
        },
      },
    },
  },
  goals: {
    outing: {
      title: 'The outing',
      items: {
        size: { title: 'Size', answers: ['boat.seats'], required: true },
        jackets: { title: 'Life jackets', question: 'Do you have life jackets?' },
        booked: { title: 'Skipper booked', verifiedBy: 'booking' },
      },
    },
  },
  actions: {
    book: {
      title: 'Skipper',
      recipient: 'the harbour',
      inputs: ['boat.day'],
      tag: 'skipper',
      completes: 'outing.booked',
    },
  },
});

const answer = (field, value, more) => record({ type: 'answer', field: `boat.${field}`, value, ...more });
const refusedAs = (code) => [{ type: 'operation-refused', refusal: { code } }];
const typesOf = (events) => events.map(({ type }) => type);
const ofType = (events, type) => events.filter((event) => event.type === type);

describe('an answer', () => {
  test('is recorded, and completes the item that waits for it', () => {
    expect(given(hire).when(answer('seats', 4))).toMatchObject([
      { type: 'answer-recorded', field: 'boat.seats', value: 4 },
      { type: 'item-changed', item: 'outing.size', status: 'done' },
    ]);
  });

  test('that is already there causes nothing', () => {
    expect(given(hire, answer('seats', 4)).when(answer('seats', 4))).toEqual([]);
  });

  test.each([
    ['seats', 9, 'invalid-value'],
    ['oars', 2, 'unknown-target'],
    ['day', '2027-03-02', 'invalid-value'],
  ])('of %s = %j is refused as %s, and that is all', (field, value, code) => {
    expect(given(hire, answer('skipper', true)).when(answer(field, value))).toMatchObject(refusedAs(code));
  });

  test('that is refused stops no other, unless the command is all or nothing', () => {
    const both = record(...answer('seats', 9).operations, ...answer('skipper', true).operations);
    expect(ofType(given(hire).when(both), 'answer-recorded')).toMatchObject([{ field: 'boat.skipper' }]);
    expect(given(hire).when({ ...both, allOrNothing: true })).toMatchObject({ code: 'invalid-value' });
  });

  test('is held when its condition lapses, and restored when that returns', () => {
    const past = [answer('skipper', true), answer('day', '2027-03-05')];
    const held = given(hire, ...past).when(answer('skipper', false));
    expect(ofType(held, 'answer-held')).toMatchObject([{ field: 'boat.day' }]);
    const restored = given(hire, ...past, answer('skipper', false)).when(answer('skipper', true));
    expect(ofType(restored, 'answer-restored')).toMatchObject([{ field: 'boat.day' }]);
  });

  test('is undone by recording the one before it', () => {
    const events = given(hire, answer('seats', 4), answer('seats', 6)).when(record({ type: 'undo' }));
    expect(ofType(events, 'answer-recorded')).toMatchObject([{ value: 4, reversal: 'undo' }]);
  });
});

describe('an item', () => {
  const decision = (item, decision) => record({ type: 'decide', item: `outing.${item}`, decision });

  test('that is optional can be declined', () => {
    expect(given(hire).when(decision('jackets', 'declined'))).toMatchObject([
      { type: 'item-decided', decision: 'declined' },
      { type: 'item-changed', status: 'declined' },
    ]);
  });

  test.each([
    ['size', 'declined'],
    ['booked', 'done'],
  ])('such as %s is not %s on the traveler’s word', (item, word) => {
    expect(typesOf(given(hire).when(decision(item, word)))).toEqual(['operation-refused']);
  });
});

describe('an action', () => {
  const ready = [answer('skipper', true), answer('day', '2027-03-05')];
  const [{ approvalId }] = ofType(given(hire, ready[0]).when(ready[1]), 'approval-requested');
  const allow = record({ type: 'decide-approval', approvalId, granted: true });

  test('is sent once it is allowed, and only once', () => {
    expect(typesOf(given(hire, ready[0]).when(ready[1]))).not.toContain('inbox-posted');
    expect(ofType(given(hire, ...ready).when(allow), 'inbox-posted')).toMatchObject([
      { tag: 'skipper', approvalId },
    ]);
    expect(typesOf(given(hire, ...ready, allow).when(allow))).not.toContain('inbox-posted');
  });

  test('asks afresh when an input changes before the permission', () => {
    const events = given(hire, ...ready).when(answer('day', '2027-03-06'));
    expect(ofType(events, 'approval-withdrawn')).toMatchObject([{ approvalId }]);
    expect(ofType(events, 'approval-requested')).toMatchObject([{ inputs: { 'boat.day': '2027-03-06' } }]);
  });

  test('opens a flag, and sends nothing, when an input changes after it', () => {
    const events = given(hire, ...ready, allow).when(answer('day', '2027-03-06'));
    expect(ofType(events, 'flag-opened')).toMatchObject([{ cause: 'inputs', settledBy: 'operator' }]);
    expect(typesOf(events)).not.toContain('inbox-posted');
  });
});

describe('a turn', () => {
  const message = { type: 'receive-message', messageId: 'm', text: 'There are four of us' };
  const claim = (claim) => ({
    type: 'claim-turn',
    by: 'system',
    messageId: 'm',
    claim,
    expiresAt: '2027-03-03T09:01:00.000Z',
  });
  const write = (claim, quote) => ({
    ...answer('seats', 4, { quote }),
    by: 'model',
    turn: { messageId: 'm', claim },
  });

  test('has one claim at a time', () => {
    expect(given(hire, message).when(claim('a'))).toMatchObject([{ type: 'turn-claimed', claim: 'a' }]);
    expect(given(hire, message, claim('a')).when(claim('b'))).toHaveProperty('code');
  });

  test('lets a model write only under its claim, and on the traveler’s words', () => {
    const claimed = given(hire, message, claim('a'));
    expect(ofType(claimed.when(write('a', 'four of us')), 'answer-recorded')).toMatchObject([
      { value: 4, source: { messageId: 'm', quote: 'four of us', span: [10, 20] } },
    ]);
    expect(claimed.when(write('a', 'a party of 4'))).toMatchObject(refusedAs('no-quote'));
    expect(claimed.when(write('b', 'four of us'))).toHaveProperty('code');
  });
});
