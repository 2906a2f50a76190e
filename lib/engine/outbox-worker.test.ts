import { expect, test, vi } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { defineWorkflow, z } from '@/lib/core/define';
import { deliverWith } from '@/lib/server/outlets/deliver';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { OutboxWorker } from './outbox-worker';

function outboxFor({ conversations, clock, faults }, options = {}) {
  const deliver = deliverWith({ supplier: {} });
  const worker = new OutboxWorker({
    conversations,
    deliver,
    retrySeconds: [10, 60],
    onError: (error) => faults.push(error),
    ...options,
  });
  /** Lets time pass, and then works off what is due. */
  return async (seconds = 0) => {
    await worker.jobs.idle();
    clock.now = addSeconds(clock.now, seconds);
    for await (const conversation of conversations.due()) worker.pickUp(conversation);
    await worker.jobs.idle();
    expect(faults).toEqual([]);
  };
}

const claim = (extra) =>
  defineWorkflow({
    id: 'claim',
    version: 1,
    title: 'Claim',
    forms: {
      loss: {
        title: 'The loss',
        steps: {
          what: { title: 'What', fields: ['stolen', 'report'] },
          cost: { title: 'Cost', fields: ['amount'] },
        },
        fields: {
          stolen: { schema: z.boolean(), label: 'Stolen' },
          report: { schema: z.string(), label: 'Police report', when: ({ loss }) => loss.stolen === true },
          amount: { schema: z.int(), label: 'Amount' },
        },
        ...extra,
      },
    },
  });

test('hooks run after their commit, in order, and never see a held answer', async () => {
  const calls = [];
  const hook =
    (name) =>
    async ({ field, step, previous, answers }) =>
      void calls.push([name, field || step, previous ?? undefined, answers.loss.report]);
  const on = Object.fromEntries(
    ['fill', 'change', 'stepComplete', 'complete'].map((name) => [name, hook(name)]),
  );
  const trip = await begin(claim({ on }));
  await trip.forms.answer({ 'loss.report': 'R1' });
  await trip.forms.answer({ 'loss.stolen': false, 'loss.amount': 5 });
  await trip.forms.answer({ 'loss.stolen': true, 'loss.amount': 5 });
  expect(calls).toEqual([]);
  await outboxFor(trip)();
  expect(calls).toEqual([
    ['fill', 'stolen', undefined, undefined],
    ['fill', 'amount', undefined, undefined],
    ['stepComplete', 'what', undefined, undefined],
    ['stepComplete', 'cost', undefined, undefined],
    ['complete', '', undefined, undefined],
    ['change', 'stolen', false, 'R1'],
    ['fill', 'report', undefined, 'R1'],
  ]);
});

test('a failed checkpoint keeps blocking completion until the answers pass it', async () => {
  const checkpoint = vi.fn(({ answers }) =>
    answers.loss.amount > 100 ? 'That is over your cover of 100.' : undefined,
  );
  const complete = vi.fn();
  const trip = await begin(claim({ checkpoint, on: { complete } }));
  await trip.forms.answer({ 'loss.stolen': false, 'loss.amount': 500 });
  expect(await trip.state()).toMatchObject({ checkpoints: { loss: { status: 'running' } }, ready: false });

  const wait = outboxFor(trip);
  await wait();
  expect(await trip.lastReply()).toContain('That is over your cover of 100.');
  expect(await trip.say('thanks')).toMatchObject({
    checkpoints: { loss: { status: 'failed' } },
    ready: false,
  });
  await wait(3600);
  expect([checkpoint.mock.calls.length, complete.mock.calls.length]).toEqual([1, 0]);

  await trip.forms.answer({ 'loss.amount': 50 });
  await wait();
  expect([(await trip.state()).ready, complete.mock.calls.length]).toEqual([true, 1]);
});

test('a checkpoint’s verdict on answers that have since changed counts for nothing', async () => {
  const trip = await begin(
    claim({
      checkpoint: async ({ answers }) =>
        answers.loss.amount === 50 ? void (await trip.forms.answer({ 'loss.amount': 500 })) : 'Too much.',
    }),
  );
  const wait = outboxFor(trip);
  await trip.forms.answer({ 'loss.stolen': false, 'loss.amount': 50 });
  await wait();
  expect(await trip.state()).toMatchObject({ checkpoints: { loss: { status: 'failed' } }, ready: false });
});

test.each([
  ['throws', () => Promise.reject(new Error('Down')), 'Down'],
  ['returns false', () => false, 'has to return a message'],
  ['never answers', () => new Promise(() => {}), 'No answer within'],
])('a checkpoint that %s has not passed', async (_, checkpoint, error) => {
  const trip = await begin(claim({ checkpoint }));
  await trip.forms.answer({ 'loss.stolen': false, 'loss.amount': 50 });
  await outboxFor(trip, { timeoutSeconds: 0.05 })();
  expect(await trip.state()).toMatchObject({
    effects: [{ attempts: 1, error: expect.stringContaining(error) }],
    ready: false,
  });
});

test('a failing effect backs off under one key, dies in view, and can be retried', async () => {
  const deliver = vi.fn().mockRejectedValue(new Error('The supplier answered 503.'));
  const trip = await withTransfer('requested', { outlets: { webhook: true } });
  const wait = outboxFor(trip, { deliver });
  const attempts = [];
  for (const seconds of [0, 9, 1, 59, 1, 86_400])
    attempts.push(await wait(seconds).then(() => deliver.mock.calls.length));
  expect(attempts).toEqual([1, 1, 2, 2, 3, 3]);

  expect(await trip.lastReply()).toContain('haven’t been able to reach the transfer company');
  const { effects, inbox } = await trip.state();
  expect([effects, inbox]).toMatchObject([
    [{ status: 'dead', error: 'The supplier answered 503.' }],
    [{ status: 'pending' }],
  ]);

  deliver.mockResolvedValue(undefined);
  await trip.conversations.commit(
    { ...trip.scope, actor: { kind: 'host' } },
    { type: 'record', operations: [{ type: 'retry-effect', effectId: effects[0].id }] },
  );
  await wait();
  expect((await trip.state()).effects).toEqual([]);
  expect(new Set(deliver.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey)).size).toBe(1);
});

test('of several workers on one database, one delivers', async () => {
  const folder = temporaryFolder();
  const first = await withTransfer('requested', {
    store: await temporaryStore(folder),
    outlets: { webhook: true },
  });
  const others = await Promise.all(
    [1, 2].map(async () => begin(naivasha, { store: await temporaryStore(folder), id: first.id })),
  );
  const deliver = vi.fn(async () => undefined);
  await Promise.all([first, ...others].map((trip) => outboxFor(trip, { deliver })()));
  expect([deliver.mock.calls.length, (await first.state()).effects]).toEqual([1, []]);
});

test.each([
  ['has left', () => {}, 1],
  ['is looking', (trip) => trip.tap({ type: 'mark-seen' }), 0],
])('news is emailed only to a traveler who has left: one who %s', async (_, act, emails) => {
  const trip = await withTransfer('requested', { outlets: { email: true } });
  await trip.forms.answer({ 'guest.email': 'ada@example.com' });
  const deliver = vi.fn(async () => undefined);
  const wait = outboxFor(trip, { deliver });
  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success' });
  await wait(5);
  await act(trip);
  await wait(5);
  expect(deliver.mock.calls.map(([{ effect }]) => effect.work.to)).toEqual(
    Array(emails).fill('ada@example.com'),
  );
});

test('a webhook is not tried again while a change to its request is being checked', async () => {
  const deliver = vi.fn().mockRejectedValueOnce(new Error('Down'));
  const trip = await withTransfer('requested', { outlets: { webhook: true } });
  const wait = outboxFor(trip, { deliver });
  await wait();
  await trip.forms.answer({ 'arrival.needsTransfer': false });
  await wait(3600);
  expect(deliver).toHaveBeenCalledTimes(1);
  await trip.forms.answer({ 'arrival.needsTransfer': true });
  await wait();
  expect(deliver).toHaveBeenCalledTimes(2);
});

test('no permission is asked for answers that have not passed their checkpoint', async () => {
  const workflow = defineWorkflow({
    id: 'refund',
    version: 1,
    title: 'Refunds',
    forms: {
      loss: {
        title: 'The loss',
        fields: { amount: { schema: z.number(), label: 'Amount' } },
        checkpoint: ({ answers }) => (answers.loss.amount > 100 ? 'Too much.' : undefined),
      },
    },
    goals: { money: { title: 'Money', items: { paid: { title: 'Paid', verifiedBy: 'receipt' } } } },
    actions: {
      pay: {
        title: 'Refund',
        recipient: 'the bank',
        inputs: ['loss.amount'],
        tag: 'pay',
        completes: 'money.paid',
      },
    },
  });
  const trip = await begin(workflow);
  const wait = outboxFor(trip);
  await trip.forms.answer({ 'loss.amount': 500 });
  await wait();
  expect((await trip.state()).approvals).toEqual([]);
  await trip.forms.answer({ 'loss.amount': 50 });
  await wait();
  expect((await trip.state()).approvals).toMatchObject([{ status: 'pending' }]);
});

test('a worker whose claim has lapsed while it was starved does not deliver its own effect again', async () => {
  const waiting = [];
  const trip = await begin(claim({ on: { fill: () => new Promise((resolve) => waiting.push(resolve)) } }));
  const worker = new OutboxWorker({ ...trip, deliver: deliverWith({}), retrySeconds: [], onError: vi.fn() });
  await trip.forms.answer({ 'loss.amount': 5 });
  await vi.waitUntil(() => waiting.length > 0);
  trip.clock.now = addSeconds(trip.clock.now, 60);
  worker.pickUp(await trip.load());
  await trip.forms.answer({ 'loss.amount': 6 });
  waiting[0]();
  await worker.jobs.idle();
  expect(waiting).toHaveLength(1);
});
