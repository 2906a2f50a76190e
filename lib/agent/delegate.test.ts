import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { tasksOf } from '@/lib/core/desk/tasks';
import { begin } from '@/lib/testing/begin';
import { agency } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

const queueOf = async (trip) =>
  tasksOf((await trip.load()).workflow, (await trip.load()).state).map(({ kind }) => kind);

test('the concierge posts to the planner’s inbox, and the answer comes back as news, with a pin heeded', async () => {
  const { trip } = await agency();
  const chat = await trip(['Remember that we never take boats', '12 to 14 March']);
  expect((await chat.say('Could you draft an itinerary?')).reply).toContain(
    'I’ve passed that to our day planner',
  );
  await chat.settled();
  const news = await chat.lastReply();
  expect(news).toMatch(
    /^From our day planner:.*Saturday 13 March: cycling.*planned around “We never take boats”/s,
  );
  expect(news).not.toContain('boat ride');
  expect((await chat.state()).inbox).toMatchObject([
    { to: 'planner', outcome: 'success', resolvedBy: { kind: 'agent' } },
  ]);
  expect((await chat.say('Thanks for the itinerary')).inbox).toHaveLength(1);
});

test('a request’s own conditions count, its day is no answer, and talk of a plan asks for none', async () => {
  const { trip } = await agency();
  const chat = await trip([
    '10 to 14 March',
    'We already have an itinerary',
    'Can you email me the itinerary?',
    'Plan Thursday for us, but no boats and no cycling',
  ]);
  expect(await chat.state()).toMatchObject({
    inbox: [{ to: 'planner' }],
    fields: { 'trip.arrivalDate': { value: '2027-03-10' } },
  });
  expect(await chat.lastReply()).toMatch(
    /Thursday 11 March: a walk.*planned around “no boats and no cycling”/s,
  );
});

test('a request outlasts its process, and no operator is troubled while it waits', async () => {
  const { trip, store } = await agency();
  const dying = await trip();
  await dying.outbox.jobs.close();
  await dying.say('Plan our days please');
  expect([(await dying.state()).inbox[0].status, await queueOf(dying)]).toEqual(['pending', []]);

  const hosted = scriptedModel([
    { tool: 'documents', input: { action: 'read', path: '/guide/crescent-island.md' } },
    'Day 1: walk <b>among</b> giraffes.',
    'Which day?',
  ]);
  const next = await trip([], { id: dying.id, hosted });
  next.outbox.pickUp(await next.load());
  await next.settled();
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt.at(-1))).toContain('private sanctuary');
  expect(await next.lastReply()).toBe(
    'From our day planner:\n\nDay 1: walk \\<b>among\\</b> giraffes.\n\nWhich day?',
  );
  expect((await store.child(next.id, 'planner').counts()).turns).toBe(1);
});

const withAgent = (builtin, more) =>
  defineWorkflow({
    id: 'shop',
    version: 1,
    title: 'Shop',
    forms: { order: { title: 'Order', fields: { count: { schema: z.int(), label: 'Count' } } } },
    agents: {
      pricer: { title: 'Pricer', description: 'prices.', instructions: '', cues: ['quote'], builtin },
    },
    ...more,
  });

test('where an agent fails, or none is running, its request goes to the team', async () => {
  const workflow = withAgent(() => {
    throw new Error('No price list.');
  });
  for (const [agents, queue] of [
    [true, ['question', 'effect']],
    [false, ['question']],
  ]) {
    const shop = await begin(workflow, { outlets: { agents } });
    await shop.say('I need a quote');
    await shop.settled();
    expect(await queueOf(shop)).toEqual(queue);
  }
});

test('a workflow’s own tool gets typed arguments and the answers', async () => {
  const price = {
    description: 'Prices.',
    input: z.object({ value: z.number() }),
    run: ({ value }, { answers }) => value * answers.order.count,
  };
  const hosted = scriptedModel([{ tool: 'price', input: { value: 7 } }, 'It is 21.']);
  const shop = await begin(withAgent(String, { tools: { price } }), { hosted });
  await shop.forms.answer({ 'order.count': 3 });
  await shop.say('How much?');
  expect(hosted.doStreamCalls[1].prompt.at(-1).content[0].output.value).toEqual({ result: 21 });
  const many = Object.fromEntries([...'abcde'].map((name) => [name, price]));
  expect(() => withAgent(String, { tools: many })).toThrow('at most 8 tools, which leaves room for 4');
});

test('a request with several parts becomes a list, which ticks itself off and then goes', async () => {
  const { trip } = await agency();
  const chat = await trip([
    'Two of us, 12 to 14 March',
    'Please find us a quiet lodge, book a transfer and plan our days',
  ]);
  const open = ({ tasks }) => tasks.filter(({ done }) => !done).map(({ text }) => text);
  expect(open(await chat.state())).toEqual(['Find us a quiet lodge', 'Book a transfer']);
  expect(open(await chat.say('yes'))).toEqual(['Book a transfer']);
  await chat.say('KQ101 landing 6:30am');
  await chat.approvals.decide((await chat.state()).approvals[0].id, true);
  expect((await chat.state()).tasks).toHaveLength(3);
  await chat
    .as({ kind: 'host' })
    .inbox.resolve({ inboxId: (await chat.state()).inbox.at(-1).id, outcome: 'success' });
  expect((await chat.state()).tasks).toEqual([]);
  await chat.settled();
  expect((await (await trip()).say('Book a transfer, we arrive Friday')).tasks).toEqual([]);
});

test('a hosted model keeps its own list, sees it in later turns, and is told what a task can wait for', async () => {
  const set = (...tasks) => ({ tool: 'tasks', input: { tasks } });
  const hosted = scriptedModel([
    set({ text: 'Dates', waitsFor: 'dates' }),
    set({ text: 'Dates', waitsFor: 'trip.dates' }, { text: 'Ask about cake' }),
    'When?',
    'Noted.',
  ]);
  const trip = await begin(naivasha, { hosted });
  await trip.say('Two things');
  expect(hosted.doStreamCalls[1].prompt.at(-1).content[0].output.value.refused[0].alternatives).toContain(
    'trip.dates',
  );
  await trip.goals.defer('trip.dates');
  await trip.say('And?');
  expect(JSON.stringify(hosted.doStreamCalls[3].prompt.at(-1))).toMatch(
    /<tasks>.*Dates.*done.*true.*Ask about cake/,
  );
  await trip.tap({ type: 'dismiss-todos' });
  expect((await trip.state()).tasks).toEqual([]);
});
