import { describe, expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { given, record } from '@/lib/testing/given';
import { DOUBLE, innWith } from '@/lib/testing/inn';

const inn = innWith();
const request = (inputs = DOUBLE, name = 'hold') => record({ type: 'request-tool', name, inputs });
const [{ approvalId }] = given(inn).when(request());
const answer = (granted, by) => ({ ...record({ type: 'decide-approval', approvalId, granted }), by });
const [ALLOW, DENY] = [answer(true), answer(false)];
const refusedAs = (code) => [{ type: 'operation-refused', refusal: { code } }];
const cancel = record({ type: 'end-conversation', as: 'cancelled' });

describe('a call', () => {
  test('raises a card, and queues nothing', () => {
    expect(given(inn).when(request())).toMatchObject([
      { type: 'approval-requested', action: 'tools.hold', inputs: DOUBLE, tool: { title: 'Hold a room' } },
    ]);
  });

  test.each([
    ['of no such tool', request(DOUBLE, 'constructor'), 'unknown-target'],
    ['that the schema refuses', request({ ...DOUBLE, room: 'suite' }), 'invalid-value'],
    ['too long for a card', request({ ...DOUBLE, note: 'x'.repeat(4000) }), 'invalid-value'],
  ])('%s is refused', (_, command, code) => {
    expect(given(inn).when(command)).toMatchObject(refusedAs(code));
  });

  test('is not repeated while it waits or runs, but may be after a no', () => {
    expect(given(inn, request()).when(request())).toMatchObject(refusedAs('not-possible'));
    expect(given(inn, request(), ALLOW).when(request())).toMatchObject(refusedAs('not-possible'));
    expect(given(inn, request(), DENY).when(request())).toMatchObject([{ type: 'approval-requested' }]);
  });

  test('is refused while five cards wait', () => {
    const five = [...'abcde'].map((note) => request({ ...DOUBLE, note }));
    expect(given(inn, ...five.slice(1)).when(request())).toMatchObject([{ type: 'approval-requested' }]);
    expect(given(inn, ...five).when(request())).toMatchObject(refusedAs('not-possible'));
  });
});

describe('a decision', () => {
  test('to allow is stored together with the work', () => {
    expect(given(inn, request()).when(ALLOW)).toMatchObject([
      { type: 'approval-decided', granted: true },
      { type: 'effect-queued', work: { kind: 'tool', approvalId } },
    ]);
  });

  test('not to allow is stored alone', () => {
    expect(given(inn, request()).when(DENY)).toMatchObject([{ type: 'approval-decided', granted: false }]);
  });

  test('causes nothing when it is repeated, and can’t be reversed', () => {
    expect(given(inn, request(), ALLOW).when(ALLOW)).toEqual([]);
    expect(given(inn, request(), ALLOW).when(DENY)).toMatchObject(refusedAs('stale'));
    expect(given(inn, request(), DENY).when(ALLOW)).toMatchObject(refusedAs('stale'));
  });

  test.each(['model', 'agent', 'preparer', 'supplier'])('is not the %s’s to make', (by) => {
    expect(given(inn, request()).when(answer(true, by))).toMatchObject([{ type: 'operation-refused' }]);
  });

  test('is not asked for once the conversation is cancelled', () => {
    expect(given(inn, request()).when(cancel)).toContainEqual(
      expect.objectContaining({ type: 'approval-withdrawn', approvalId }),
    );
  });
});

describe('an allowed tool', () => {
  const [, { effectId }] = given(inn, request()).when(ALLOW);
  const held = { effectId, claim: 'ours', by: 'system' };
  const claim = { type: 'claim-effect', ...held, expiresAt: '2027-03-03T09:01:00.000Z' };
  const end = (ending) => ({ type: 'end-effect', ...held, ending });
  const after = (...more) => given(inn, request(), ALLOW, claim, ...more);
  const told = (events) => ({
    outcome: events.find(({ type }) => type === 'tool-ended')?.outcome,
    text: events.find(({ type }) => type === 'news-posted').news.text,
  });

  test.each([
    [{ result: 'None is free.' }, 'ran', /^Hold a room: None is free\.$/],
    [{ result: '' }, 'ran', /is done/],
    [{}, 'not-run', /was not done/],
    [{ error: 'Timed out' }, undefined, /can’t confirm that it was done/],
  ])('that ends with %j is told as just that', (ending, outcome, text) => {
    expect(told(after().when(end(ending)))).toEqual({ outcome, text: expect.stringMatching(text) });
  });

  test('that staff give up on is not said to be undone', () => {
    const drop = { ...record({ type: 'drop-effect', effectId }), by: 'operator' };
    expect(told(after(end({ error: 'Timed out' })).when(drop))).toEqual({
      outcome: 'given-up',
      text: expect.stringContaining('can’t confirm'),
    });
  });
});

describe('a definition is refused', () => {
  const about = {
    id: 'inn',
    version: 1,
    title: 'Inn',
    goals: { g: { title: 'G', items: { i: { title: 'I' } } } },
  };
  const tool = { description: 'Holds.', input: z.object({ room: z.string() }), run() {} };
  const hold = { ...tool, requiresPermission: true };
  const clerk = {
    title: 'Clerk',
    description: 'holds.',
    instructions: '',
    builtin: () => '',
    tools: { hold },
  };

  test.each([
    [{ tools: { hold: { ...tool, title: 'Hold' } } }, 'Add requiresPermission: true'],
    [{ tools: { hold: { ...hold, labels: { rom: 'Room' } } } }, 'has no input "rom"'],
    [{ tools: { hold: { ...hold, input: z.object({ room: z.string().transform(Number) }) } } }, 'transform'],
    [{ agents: { clerk } }, 'has nobody to ask'],
  ])('with advice (%#)', (parts, advice) => {
    expect(() => defineWorkflow({ ...about, ...parts })).toThrow(advice);
  });
});
