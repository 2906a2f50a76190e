import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkWorkflow } from '@/lib/core/analysis/check';
import { unwrap } from '@/lib/core/base/refusal';
import { defineWorkflow, z } from '@/lib/core/define';
import { tasksOf } from '@/lib/core/desk/tasks';
import { publicState } from '@/lib/core/views/public-state';
import { open } from '@/lib/desk/headers';
import { loadFolder } from '@/lib/engine/loading/load';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { runnersFor } from '@/lib/store/runners';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryFolder } from '@/lib/testing/temporary';
import { conversationView } from '@/lib/traveler/views';
import { createEngine } from './engine';

function fail() {
  throw new TypeError('No table for that');
}
const unlucky = (count, otherwise) => (count === 13 ? fail() : otherwise);
const never = () => new Promise(() => {});

const dinner = ({ guests, cake, form, goal, item, action, ...rest } = {}) =>
  defineWorkflow({
    id: 'dinner',
    version: 1,
    title: 'Dinner',
    noun: 'dinner',
    forms: {
      table: {
        title: 'The table',
        fields: {
          guests: { schema: z.int().min(1), kind: 'headcount', label: 'Guests', ...guests },
          cake: { schema: z.enum(['lemon', 'coffee']), label: 'Cake', ...cake },
        },
        ...form,
      },
    },
    goals: {
      plan: {
        title: 'Plan',
        items: {
          size: { title: 'Size', answers: ['table.guests'], ...item },
          booking: { title: 'Booking', verifiedBy: 'booked' },
        },
        ...goal,
      },
    },
    actions: {
      book: {
        title: 'Table',
        recipient: 'the kitchen',
        inputs: ['table.guests'],
        tag: 'table',
        completes: 'plan.booking',
        ...action,
      },
    },
    ...rest,
  });

async function serve(workflow, options) {
  const [reports, errors] = [[], []];
  const engine = createEngine({
    store: createInMemoryStore(),
    workflows: [workflow],
    retrySeconds: [],
    onFault: (report) => reports.push(report),
    onError: (error) => errors.push(error),
    ...options,
  });
  onTestFinished(() => engine.close());
  const { conversations, concierge } = engine;
  async function start() {
    const { id } = unwrap(await conversations.start({ workflow: workflow.id }));
    const scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };
    const load = () => conversations.load(id);
    return {
      id,
      load,
      ...runnersFor(conversations, scope),
      desk: runnersFor(conversations, { ...scope, actor: { kind: 'operator' } }).desk,
      state: async () => publicState(await load()),
      tasks: async () => tasksOf(workflow, (await load()).state).map(({ key }) => key),
      async say(text, channel = 'chat') {
        const messageId = crypto.randomUUID();
        unwrap(await concierge.send({ ...scope, channel }, { id: messageId, text }));
        const { reply, result, conversation } = unwrap(await concierge.replyTo(id, messageId));
        return { ...result, ...publicState(conversation), reply: reply.text };
      },
    };
  }
  return { ...engine, reports, errors, start };
}

describe('a condition that throws', () => {
  const when = ({ table }) => unlucky(table.guests, true);

  test.each([
    ['forms.table.fields.cake.when', { cake: { when } }],
    ['goals.plan.when', { goal: { when } }],
    ['goals.plan.items.size.when', { item: { when } }],
    ['actions.book.when', { action: { when } }],
  ])(
    'at %s keeps the answer, tells the traveler and the desk, and is mended by a correction',
    async (path, parts) => {
      const site = await serve(dinner(parts));
      const [ours, theirs] = [await site.start(), await site.start()];
      const turn = await ours.say('13 of us');
      expect(turn).toMatchObject({
        reply: expect.stringMatching(/fault on our side.*13 people/s),
        fields: { 'table.guests': { value: 13 } },
        faults: [{ path, cause: 'TypeError', message: 'No table for that', isBlocking: true }],
        approvals: [],
      });
      expect(await ours.tasks()).toEqual([`fault:${path}`]);
      expect((await conversationView(site.conversations, await ours.load())).isBlocked).toBe(true);
      expect(await theirs.say('4 of us')).toMatchObject({ faults: [], approvals: [{ status: 'pending' }] });

      expect(await ours.say('Sorry, make that 12 of us')).toMatchObject({
        approvals: [{ status: 'pending' }],
      });
      expect([await ours.tasks(), site.errors]).toEqual([[], []]);
      expect(site.reports).toMatchObject([
        {
          workflow: 'dinner',
          conversationId: ours.id,
          path,
          place: expect.stringMatching(/^workflow-faults.test.ts:\d+$/),
        },
      ]);
    },
  );

  test('after an edit of the definition changes no answer, runs no hook and sends nothing, and all follows once it is mended', async () => {
    const form = { on: { complete: vi.fn(), change: vi.fn() } };
    const site = await serve(dinner({ form }));
    const { id, forms, say, desk, state, load } = await site.start();
    await say('13 of us');
    site.conversations.define([
      dinner({ form, cake: { when }, guests: { check: (count) => unlucky(count) } }),
    ]);
    await site.conversations.adopt(id);
    await forms.answer({ 'table.cake': 'lemon' });
    await site.idle();

    const blocked = await state();
    expect(blocked).toMatchObject({ fields: { 'table.guests': { status: 'filled' } }, ready: false });
    expect(blocked.approvals).toMatchObject([{ status: 'withdrawn' }]);
    expect((await say('Hello', 'api')).reply).toContain('fault on our side');
    expect(
      unwrap(await desk({ type: 'close-fault', path: blocked.faults[0].path })).refusals[0].message,
    ).toContain('still fails');
    expect(open(await load(), site.conversations.now()).header.status).toBe('planning');
    expect([form.on.complete.mock.calls, form.on.change.mock.calls]).toEqual([[], []]);

    site.conversations.define([dinner({ form })]);
    await site.conversations.adopt(id);
    await site.idle();
    expect([(await state()).faults, form.on.complete.mock.calls.length]).toEqual([[], 1]);
    const [told] = await site.conversations.store.log.read(id, {
      types: ['reply-sent'],
      limit: 1,
      latest: true,
    });
    expect(told.text).toMatch(/is mended.*waiting for you to allow it/);
  });
});

test.each([
  ['forms.table.fields.guests.check', { guests: { check: (count) => unlucky(count) } }],
  [
    'forms.table.fields.guests.check',
    { guests: { check: (count) => (count === 13 ? Promise.resolve() : undefined) } },
  ],
  [
    'forms.table.fields.guests.schema',
    { guests: { schema: z.int().refine((count) => unlucky(count, true)) } },
  ],
  ['goals.plan.policy', { goal: { policy: ({ to }) => (to === 'done' ? fail() : undefined) } }],
])(
  'a rule that fails at %s refuses the answer in so many words, and stays a task until it is closed (%#)',
  async (path, parts) => {
    const site = await serve(dinner(parts));
    const { say, tasks, desk } = await site.start();
    const turn = await say('13 of us');
    expect([turn.reply, turn.fields['table.guests'].status]).toEqual([
      expect.stringMatching(/couldn’t check/),
      'empty',
    ]);
    await say('13 of us');
    expect([await tasks(), site.reports.length]).toEqual([[`fault:${path}`], 1]);
    await desk({ type: 'close-fault', path });
    expect(await tasks()).toEqual([]);
  },
);

test.each([
  ['forms.table.fields.guests.phrase', { guests: { phrase: fail } }],
  ['forms.table.fields.cake.offer', { cake: { offer: () => 'lemon' } }],
  ['goals.plan.items.size.due', { item: { answers: ['table.cake'], due: () => 'next week' } }],
  ['context.menu', { context: { menu: ({ answers }) => unlucky(answers.table.guests) } }],
])('the conversation goes on without %s', async (path, parts) => {
  const site = await serve(dinner(parts));
  const { say, goals, tasks, load } = await site.start();
  expect(await say('13 of us')).toMatchObject({
    outcome: 'completed',
    reply: expect.stringContaining('13 people'),
  });
  await goals.defer('plan.size');
  expect((await say('Sorry, make that 12 of us')).fields['table.guests'].value).toBe(12);
  await conversationView(site.conversations, await load());
  expect([await tasks(), site.errors]).toEqual([[`fault:${path}`], []]);
});

test('a context that hangs is waited for once in a turn', async () => {
  const menu = vi.fn(never);
  const { say } = await (await serve(dinner({ context: { menu } }))).start();
  expect(await say('4 of us')).toMatchObject({
    fields: { 'table.guests': { value: 4 } },
    faults: [{ path: 'context.menu', cause: 'No answer within 5 seconds.' }],
  });
  expect(menu).toHaveBeenCalledOnce();
});

test.each([
  [fail, 'No table for that'],
  [() => 10n, 'BigInt'],
])('what goes wrong in a tool goes to the model, and to the desk (%#)', async (run, words) => {
  const model = scriptedModel([{ tool: 'menu', input: {} }, 'I can’t see the menu.']);
  const tools = { menu: { description: 'Gives the menu.', input: z.object({}), run } };
  const { say } = await (await serve(dinner({ tools }), { model })).start();
  expect(await say('What is on?')).toMatchObject({
    reply: 'I can’t see the menu.',
    faults: [{ path: 'tools.menu.run' }],
  });
  expect(JSON.stringify(model.doStreamCalls[1].prompt.at(-1))).toContain(words);
});

test('a hook that returns a failed response has not been delivered', async () => {
  const failures = [];
  const form = { on: { fill: () => new Response('', { status: 500 }) } };
  const site = await serve(dinner({ form }), { onFailure: (failure) => failures.push(failure) });
  const { forms, state } = await site.start();
  await forms.answer({ 'table.guests': 4 });
  await site.idle();
  expect((await state()).effects).toMatchObject([{ status: 'dead', error: expect.stringContaining('500') }]);
  expect(failures).toMatchObject([{ workflow: 'dinner', fault: { path: 'forms.table.on.fill' } }]);
});

test('no card is raised before its form’s checkpoint has passed', async () => {
  const site = await serve(dinner({ form: { checkpoint: () => undefined } }));
  const { say, forms, state } = await site.start();
  expect((await say('4 of us')).approvals).toEqual([]);
  await forms.answer({ 'table.cake': 'lemon' });
  await site.idle();
  expect((await state()).approvals).toMatchObject([{ status: 'pending' }]);
});

test.each([fail, () => [{ key: 'member' }], () => undefined])(
  'no conversation starts without its opening facts (%#)',
  async (facts) => {
    const { conversations, reports } = await serve(dinner({ facts }));
    expect((await conversations.start({ workflow: 'dinner', id: 'a' })).refusal.code).toBe('unavailable');
    expect(await conversations.load('a')).toBeUndefined();
    expect(reports).toMatchObject([{ path: 'facts', stoppedStart: true }]);
  },
);

test('a conversation whose definition no longer resolves can still be opened, and is not adopted by a newcomer’s', async () => {
  const facts = [{ key: 'member', text: 'A member', value: true }];
  const site = await serve(dinner({ facts }));
  const { id, say, load } = await site.start();
  const { outline } = (await load()).state;
  site.conversations.define([
    dinner({ facts, goals: (setup) => (setup.facts.member ? fail() : {}), actions: {} }),
  ]);
  await site.conversations.adopt(id);
  expect(await say('4 of us')).toMatchObject({
    outcome: 'completed',
    faults: [{ path: 'goals', isBlocking: true }],
  });
  expect((await load()).state.outline).toBe(outline);
});

test('a conversation that can’t be loaded or taken up does not stop the sweep', async () => {
  const store = createInMemoryStore();
  const dead = await serve(dinner(), { store });
  await dead.close();
  const ids = [];
  for (const _ of 'abc') {
    const { id } = await dead.start();
    const scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };
    await dead.conversations.commit(
      scope,
      { type: 'receive-message', messageId: 'm', text: 'hi' },
      { id: 'message:m' },
    );
    ids.push(id);
  }
  const { load, append } = store.log;
  store.log.load = async (id) => (id === ids[0] ? fail() : load(id));
  store.log.append = async (commit) => (commit.conversationId === ids[1] ? fail() : append(commit));
  const heir = await serve(dinner(), { store });
  heir.watch();
  expect((await heir.concierge.replyTo(ids[2], 'm')).value.result.outcome).toBe('completed');
  expect(heir.errors.length).toBeGreaterThanOrEqual(2);
});

test('a fault in a loaded workflow has its line: the one that threw, or else the function’s own', async () => {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, 'rules.ts'),
    "export const fits = (count: number): boolean => {\n  if (count * 2 === 26) throw new Error('No');\n  return true;\n};",
  );
  writeFileSync(
    join(folder, 'workflow.ts'),
    `import { defineWorkflow, z } from 'throughline/define';
    import { fits } from './rules';
    export default defineWorkflow({
      id: 'dinner', version: 1, title: 'Dinner',
      forms: { table: { title: 'The table', fields: {
        guests: { schema: z.int(), kind: 'headcount', label: 'Guests' },
        cake: { schema: z.enum(['lemon']), label: 'Cake', when: ({ table }) => fits(table.guests ?? 0),
          offer: () => 7 },
      } } },
    });`,
  );
  const { say } = await (await serve((await loadFolder(folder)).loaded.workflow)).start();
  expect((await say('13 of us')).faults.map(({ place }) => place).sort()).toEqual([
    'rules.ts:2',
    'workflow.ts:8',
  ]);
});

describe('a tool’s input', () => {
  const toolsWith = (day) => ({
    menu: { description: 'Gives the menu.', input: z.object({ day }), run: () => '' },
  });
  const mistakesWith = (day) => checkWorkflow(dinner({ tools: toolsWith(day) }));

  test('that can’t be described stops the workflow from loading, also in an agent', () => {
    const tools = toolsWith(z.coerce.date());
    const agents = {
      chef: { title: 'Chef', description: 'cooks.', instructions: 'Cook.', tools, builtin: () => '' },
    };
    for (const parts of [{ tools }, { agents }])
      expect(() => dinner(parts)).toThrow(/"menu".*z\.iso\.date\(\)/);
  });

  test.each([
    [z.tuple([z.int(), z.int()]), 'z.tuple()'],
    [z.record(z.string(), z.int()).optional(), 'z.record()'],
    [z.array(z.object({ note: z.any() })), 'z.any()'],
  ])('that Gemini doesn’t take gets a warning (%#)', (day, name) => {
    expect(mistakesWith(day)).toMatchObject([
      { isWarning: true, path: ['tools', 'menu', 'input'], message: expect.stringContaining(name) },
    ]);
  });

  test('that every provider takes gets none', () => {
    expect(
      mistakesWith(z.array(z.object({ on: z.iso.date().nullable(), meal: z.enum(['a', 'b']) }))),
    ).toEqual([]);
  });
});
