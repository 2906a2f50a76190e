import { APICallError } from 'ai';
import { afterEach, expect, test, vi } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { createEngine } from '@/lib/engine/engine';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { heldModel } from '@/lib/testing/held-model';
import { repair } from '@/lib/testing/workflows';

afterEach(() => vi.useRealTimers());

const failure = (statusCode) =>
  new APICallError({ message: 'No', statusCode, url: '', requestBodyValues: {}, isRetryable: false });

function site(modelLimits) {
  const { model, open } = heldModel();
  const clock = { now: '2027-03-03T23:00:00.000Z' };
  const told = [];
  const engine = createEngine({
    store: createInMemoryStore(),
    workflows: [repair],
    model,
    modelLimits: { ...modelLimits, onHealth: (_, fault) => told.push(fault?.kind ?? 'well') },
    now: () => clock.now,
  });
  /** Returns once the turn has a call open or waiting, or is over. */
  async function send(text, traveler) {
    const before = model.doStreamCalls.length + engine.gate.waiting;
    const { id } = unwrap(await engine.conversations.start({ workflow: repair.id, traveler }));
    const scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };
    await engine.concierge.send(scope, { id: 'm', text });
    let isOver = false;
    const result = engine.concierge.replyTo(id, 'm').then(({ value }) => {
      isOver = true;
      return value.result;
    });
    await vi.waitUntil(() => isOver || model.doStreamCalls.length + engine.gate.waiting > before, {
      interval: 2,
    });
    return { result, stop: () => engine.concierge.stop(scope, 'm') };
  }
  async function next() {
    await vi.waitUntil(() => open.length > 0, { interval: 2 });
    return open[0];
  }
  async function turn(...moves) {
    const { result } = await send('hello');
    for (const move of moves) (await next()).answer(move);
    return result;
  }
  return { engine, model, open, clock, told, send, next, turn };
}

test('no more calls are open than the limit, and the rest are made in order', async () => {
  const { send, open, next, engine } = site({ callsAtOnce: 2 });
  const turns = [];
  for (const text of 'abcde') turns.push(await send(text));
  expect([open.length, engine.gate.waiting]).toEqual([2, 3]);
  let order = '';
  for (const _ of turns) {
    const call = await next();
    expect(open.length).toBeLessThanOrEqual(2);
    order += call.said;
    call.answer();
  }
  expect(order).toBe('abcde');
  for (const { result } of turns) expect((await result).tookOver).toBeUndefined();
});

test('one traveler’s flood does not hold up another, nor a turn’s second call wait for later turns', async () => {
  const { send, next, engine } = site({ callsAtOnce: 1 });
  for (const text of 'abcd') await send(text, 'flooder');
  await send('x', 'newcomer');
  (await next()).answer({ input: {} });
  await vi.waitUntil(() => engine.gate.waiting === 4 && engine.gate.budget.spentToday());
  let order = '';
  while (order.length < 5) {
    const call = await next();
    order += call.said;
    call.answer();
  }
  expect(order).toBe('xabcd');
});

test('a turn that is stopped gives up its call, or its place in the queue', async () => {
  const { send, next, model, told } = site({ callsAtOnce: 1 });
  const [first, second, third] = [await send('a'), await send('b'), await send('c')];
  await second.stop();
  await first.stop();
  (await next()).answer();
  await third.result;
  expect([model.doStreamCalls.length, told]).toEqual([2, ['well']]);
});

test('past the day’s budget the built-in model answers, and a turn that has begun is finished', async () => {
  const { turn, clock, model, engine } = site({ tokensADay: 100 });
  expect(await turn({ input: {} }, 'Welcome.')).toMatchObject({ modelCalls: 2, tokens: 214 });
  expect(await turn()).toMatchObject({ outcome: 'completed', tookOver: true });
  expect([model.doStreamCalls.length, await engine.gate.budget.spentToday()]).toEqual([2, 214]);
  clock.now = '2027-03-04T00:00:00.000Z';
  expect((await turn('Welcome.')).tookOver).toBeUndefined();
});

test('a reply that is stopped halfway still counts against the budget', async () => {
  const { send, next, engine } = site();
  const { stop } = await send('hello');
  (await next()).answer({ stalls: 'Well' });
  await stop();
  await vi.waitFor(async () => expect(await engine.gate.budget.spentToday()).toBeGreaterThan(500));
});

test('an outage is remembered, one turn tries the model later, and nobody waits for that one', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { turn, send, next, model, told } = site();
  await turn(failure(503));
  expect(told).toEqual([]);
  await turn(failure(503));
  expect((await turn()).tookOver).toBe(true);
  expect([model.doStreamCalls.length, told]).toEqual([2, ['outage']]);

  vi.setSystemTime(Date.now() + 16_000);
  const trial = await send('hello');
  expect((await turn()).tookOver).toBe(true);
  (await next()).answer();
  await trial.result;
  expect((await turn('Welcome.')).tookOver).toBeUndefined();
  expect(told).toEqual(['outage', 'well', 'well']);
});

test('turns that are waiting when an outage is found do not each try the model', async () => {
  const { send, next, model } = site({ callsAtOnce: 1 });
  const turns = [];
  for (const text of 'abcde') turns.push(await send(text));
  for (const _ of 'ab') (await next()).answer(failure(500));
  for (const { result } of turns) expect((await result).tookOver).toBe(true);
  expect(model.doStreamCalls).toHaveLength(2);
});

test('messages that a provider refuses do not shut the model for everyone', async () => {
  const { turn } = site();
  for (const _ of 'abc') await turn(failure(400));
  expect((await turn('Welcome.')).tookOver).toBeUndefined();
});
