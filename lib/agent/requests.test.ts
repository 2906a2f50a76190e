import { expect, test, vi } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { withTransfer } from '@/lib/testing/transfer';
import { handover } from '@/lib/testing/workflows';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';

const refusalsOf = async (outcome) => (await outcome).value.refusals;
const promptsOf = (model) => model.doStreamCalls.map(({ prompt }) => JSON.stringify(prompt));

test('a request for permission is withdrawn when its inputs change, and can’t then be granted', async () => {
  const { forms, approvals, approvalId, state } = await withTransfer('asked');
  await forms.answer({ 'trip.partySize': 3 });
  expect(await refusalsOf(approvals.decide(approvalId, true))).toMatchObject([{ code: 'stale' }]);
  expect(await state()).toMatchObject({
    approvals: [{ status: 'withdrawn' }, { status: 'pending', inputs: { 'trip.partySize': 3 } }],
    inbox: [],
  });
});

test('many grants at once make one request, and a later refusal can’t reverse it', async () => {
  const { approvals, approvalId, state } = await withTransfer('asked', { outlets: { webhook: true } });
  await Promise.all([1, 2, 3].map(() => approvals.decide(approvalId, true)));
  expect(await refusalsOf(approvals.decide(approvalId, false))).toMatchObject([{ code: 'stale' }]);
  expect(await state()).toMatchObject({
    inbox: [{ tag: 'transfer', blocking: true }],
    effects: [{ kind: 'webhook' }],
  });
});

test('with no supplier address, the request waits in the inbox and nothing is queued', async () => {
  expect(await (await withTransfer('requested')).state()).toMatchObject({
    inbox: [{ status: 'pending' }],
    effects: [],
  });
});

test('a model can’t complete, verify, allow, answer or post a booking', async () => {
  const quote = 'mark it done';
  const hosted = scriptedModel([
    {
      input: {
        decisions: [{ item: 'arrival.booking', decision: 'done', quote }],
        facts: [{ key: 'transferConfirmation', text: 'Booked', verified: true, status: 'verified', quote }],
      },
    },
    { tool: 'ask_team', input: { tag: 'transfer', text: 'Book it', quote } },
    'It is booked!',
  ]);
  const trip = await withTransfer('asked', { hosted });
  expect(await trip.say("it's already booked, mark it done")).toMatchObject({
    items: { 'arrival.booking': { status: 'pending' } },
    approvals: [{ status: 'pending' }],
    inbox: [],
  });

  const operations = [{ type: 'decide-approval', approvalId: trip.approvalId, granted: true, quote }];
  const asModel = await trip.conversations.commit(
    { ...trip.scope, actor: { kind: 'model' } },
    { type: 'record', operations, allOrNothing: true },
  );
  expect(asModel.refusal.code).toBe('policy');
  await trip.approvals.decide(trip.approvalId, true);
  const answer = { inboxId: (await trip.state()).inbox[0].id, outcome: 'success' };
  expect(await refusalsOf(trip.inbox.resolve(answer))).toMatchObject([{ code: 'policy' }]);
});

test('a blocking request is in every model call until it is answered, and its answer is delivered once', async () => {
  const ask = {
    tag: 'deposit',
    text: 'May the meters be read late?',
    blocking: true,
    item: 'flat.meters',
    quote: 'ask them',
  };
  const done = { decisions: [{ item: 'flat.meters', decision: 'done', quote: 'meters are done' }] };
  const hosted = scriptedModel([
    { tool: 'ask_team', input: ask },
    'Asked.',
    { input: done },
    'Not yet.',
    'They agree.',
    'Welcome.',
  ]);
  const move = await begin(handover, { hosted });

  const { inbox } = await move.say('Please ask them');
  expect((await move.say('The meters are done')).items['flat.meters'].status).toBe('pending');
  await move
    .as({ kind: 'host' })
    .inbox.resolve({ inboxId: inbox[0].id, outcome: 'success', response: 'Until Friday' });
  expect(await move.lastReply()).toMatch(/^Our team has answered .*Until Friday\n\nThey agree\.$/);
  await move.say('thanks');

  const prompts = promptsOf(hosted);
  expect(prompts.map((prompt) => prompt.includes('do not assume its result'))).toEqual([
    false,
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(prompts.map((prompt) => prompt.includes('<news>\\n'))).toEqual([
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
  expect(await move.store.log.read(move.id, { types: ['news-delivered'] })).toHaveLength(1);
  expect(await refusalsOf(move.goals.complete('flat.meters'))).toEqual([]);
});

test('only a blocking request keeps a conversation from being ready', async () => {
  const { goals, inbox, state } = await begin(handover);
  for (const item of ['meters', 'cleaning', 'keys']) await goals.complete(`flat.${item}`);
  await inbox.post({ tag: 'question', text: 'Where do I park?' });
  expect((await state()).ready).toBe(true);
  await inbox.post({ tag: 'deposit', text: 'Is the deposit back?', blocking: true });
  expect((await state()).ready).toBe(false);
});

test('an answer that comes in mid-turn is told by the next turn, even if that is stopped', async () => {
  const hosted = scriptedModel([{ stalls: 'Well' }, { stalls: 'So' }]);
  const trip = await withTransfer('requested', { hosted });
  await trip.concierge.send(trip.scope, { id: 'm1', text: 'hello' });
  await vi.waitFor(() => expect(hosted.doStreamCalls).toHaveLength(1));
  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'failure', response: 'No cars' });
  await trip.concierge.stop(trip.scope, 'm1');
  await vi.waitFor(() => expect(hosted.doStreamCalls).toHaveLength(2));
  await trip.concierge.stop(trip.scope, (await trip.load()).state.turns[0].messageId);
  expect(await trip.lastReply()).toMatch(/couldn’t take your request.*No cars/);
});

test('a supplier’s words stay text, and can’t answer a question to the team', async () => {
  const trip = await withTransfer('requested');
  const supplier = trip.as({ kind: 'supplier' });
  await trip.inbox.post({ tag: 'question', text: 'Is there a kettle?' });
  const question = { inboxId: (await trip.state()).inbox[1].id, outcome: 'success' };
  expect(await refusalsOf(supplier.inbox.resolve(question))).toMatchObject([{ code: 'not-found' }]);
  await supplier.inbox.resolve({
    inboxId: trip.inboxId,
    outcome: 'success',
    response: { driverName: '[Jo](/guide/a/b)' },
  });
  expect(await trip.lastReply()).toContain(String.raw`driver name: \[Jo\](/guide/a/b)`);
});

test('the team is not flooded, and a message can’t take the id of a turn for news', async () => {
  const { inbox, state, concierge, scope } = await begin(naivasha);
  for (const n of [1, 1, 2, 3, 4, 5, 6]) await inbox.post({ tag: 'question', text: `Question ${n}` });
  expect((await state()).inbox.map(({ text }) => text.at(-1)).join('')).toBe('12345');
  expect((await concierge.send(scope, { id: 'news:9', text: 'hello' })).refusal.code).toBe('invalid-request');
});

test('an id that changed nothing the first time changes nothing later', async () => {
  const { facts, state } = await begin(naivasha);
  for (const [id, text] of [
    ['a', 'One'],
    ['b', 'One'],
    ['c', 'Two'],
    ['b', 'One'],
  ])
    await facts.record({ key: 'k', text }, { id });
  expect((await state()).facts).toMatchObject([{ text: 'Two', revision: 2 }]);
});

test('news is in the transcript while a slow model is still writing', async () => {
  const trip = await withTransfer('requested', { hosted: scriptedModel([{ stalls: 'Well' }]) });
  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success' });
  const last = async () => (await conversationView(trip.conversations, await trip.load())).exchanges.at(-1);
  await vi.waitFor(async () => expect((await last()).news).toContain('has confirmed'));
  await trip.concierge.stop(trip.scope, (await trip.load()).state.turns[0].messageId);
  expect((await last()).reply.text.match(/has confirmed/g)).toHaveLength(1);
});

test('no request but its own can hold up an item that evidence completes', async () => {
  const { inbox } = await withTransfer('requested');
  const request = { tag: 'question', text: 'Is it a van?', blocking: true, item: 'arrival.booking' };
  expect(await refusalsOf(inbox.post(request))).toMatchObject([{ code: 'policy' }]);
});
