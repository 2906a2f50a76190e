import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { withTransfer } from '@/lib/testing/transfer';
import { repair } from '@/lib/testing/workflows';
import { unwrap } from './refusal';

const edit = ({ forms }, n) => forms.answer({ 'arrival.flightNumber': `KQ${200 + n}` });

async function askAndAnswer({ inbox, host }, n) {
  const { state } = unwrap(await inbox.post({ tag: 'question', text: `Question ${n}` }));
  await host.inbox.resolve({ inboxId: state.inbox.at(-1).id, outcome: 'success' });
}

async function refuseAndAskAgain({ approvals, state }) {
  const { id, action } = (await state()).approvals.at(-1);
  await approvals.decide(id, false);
  await approvals.askAgain(action);
}

test.each([
  ['edits with a card open', 'asked', edit],
  ['edits after a booking', 'confirmed', edit],
  ['refused cards', 'asked', refuseAndAskAgain],
  ['answered questions', 'asked', askAndAnswer],
])('the state does not grow with %s', async (_, stage, step) => {
  const trip = await withTransfer(stage);
  const sizes = [];
  for (let n = 0; n < 90; n++) {
    await step(trip, n);
    await trip.concierge.idle();
    sizes.push(JSON.stringify((await trip.load()).state).length);
  }
  expect(sizes.at(-1)).toBeLessThan(sizes[29] * 1.05);
});

test('what the state has dropped is still called out of date, and what was sent stays', async () => {
  const asked = await withTransfer('asked');
  const booked = await withTransfer('confirmed');
  await edit(booked, 0);
  const [{ id: flagId }] = await booked.openFlags();
  for (let n = 1; n < 30; n++) await Promise.all([edit(asked, n), edit(booked, n)]);
  const codeOf = async (result) => unwrap(await result).refusals[0].code;
  expect(await codeOf(asked.approvals.decide(asked.approvalId, true))).toBe('stale');
  expect(await codeOf(asked.approvals.decide('approval-99999', true))).toBe('not-found');
  expect(await codeOf(booked.host.flags.resolve({ flagId, resolution: 'keep', reason: 'Late' }))).toBe(
    'stale',
  );
  expect((await booked.state()).approvals).toMatchObject([
    { status: 'granted', inputs: { 'arrival.flightNumber': 'KQ101' } },
  ]);
});

test('a conversation takes 2,000 facts, and can still revise them', async () => {
  const { conversations, scope, facts } = await begin(repair);
  const operations = Array.from({ length: 2000 }, (_, n) => ({
    type: 'fact',
    key: `k${n}`,
    text: `Fact ${n}`,
  }));
  unwrap(await conversations.commit(scope, { type: 'record', operations, allOrNothing: true }));
  expect(unwrap(await facts.record({ text: 'One more' })).refusals[0].message).toContain('2,000 facts');
  expect(unwrap(await facts.record({ key: 'k1', text: 'Revised' })).refusals).toEqual([]);
});
