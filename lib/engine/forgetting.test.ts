import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, memoryIn, memoryOf, unwrap } from 'throughline';
import { expect, onTestFinished, test } from 'vitest';
import { NOW } from '@/lib/testing/begin';
import { WHOLE_TRIP } from '@/lib/testing/returning';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';

const NOT_FOUND = { ok: false, refusal: { code: 'not-found' } };

async function afterATrip() {
  const folder = temporaryFolder();
  const store = await temporaryStore(folder);
  const now = () => NOW;
  const engine = createEngine({ store, workflows: [naivasha], now });
  onTestFinished(() => engine.close());
  const trip = unwrap(await engine.start(naivasha, { traveler: 'host:amina' }));
  for (const text of WHOLE_TRIP) unwrap(await trip.send(text));
  await engine.idle();
  const keeper = { store, workflow: naivasha, now, writer: { actor: { kind: 'host' }, channel: 'code' } };
  const isOnDisk = (words) =>
    readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(words));
  return { store, engine, trip, keeper, isOnDisk, memory: memoryOf(keeper, trip.traveler) };
}

test('a forgotten companion leaves memory, the transcript and the disk', async () => {
  const { engine, trip, memory, isOnDisk } = await afterATrip();
  const [{ id }] = await memory.graph.find({ words: ['Zainab'] });
  expect(isOnDisk('Zainab')).toBe(true);
  expect(await engine.forget('someone-else', id)).toMatchObject(NOT_FOUND);
  unwrap(await engine.forget(trip.traveler, id));
  expect(isOnDisk('Zainab')).toBe(false);
  expect(await engine.forget(trip.traveler, id)).toMatchObject(NOT_FOUND);
});

test.each([
  ['eraseTraveler', 'traveler'],
  ['eraseConversation', 'id'],
])('%s leaves nothing of an only trip, and says so if it finds nothing', async (erase, key) => {
  const { engine, trip, memory, isOnDisk } = await afterATrip();
  expect(await engine[erase]('amina')).toMatchObject(NOT_FOUND);
  expect(isOnDisk('Wekesa')).toBe(true);
  unwrap(await engine[erase](trip[key]));
  expect(await trip.state()).toMatchObject(NOT_FOUND);
  expect(await memory.namespace.read()).toEqual([]);
  expect(isOnDisk('Wekesa')).toBe(false);
});

test('an engine that can’t open one of the traveler’s conversations does not claim to forget', async () => {
  const { store, trip, memory } = await afterATrip();
  const before = await memory.namespace.read();
  const result = await createEngine({ store, workflows: [] }).forget(trip.traveler, before[0].id);
  expect(result).toMatchObject({ refusal: { message: expect.stringContaining('"naivasha"') } });
  expect(await memory.namespace.read()).toEqual(before);
});

test('an application’s namespace is apart from every other, whatever its name', async () => {
  const { engine, trip, keeper, memory, isOnDisk } = await afterATrip();
  const own = memoryIn(keeper, `traveler:${trip.traveler}`);
  expect(await own.namespace.read()).toEqual([]);
  const pin = unwrap(await own.pins.set({ text: 'Invoices go to Quillon' }));
  unwrap(await own.documents.write('/traveler/rates.md', 'Tamarisk rate'));
  expect(await memory.pins.list()).toEqual([]);
  expect(await memoryIn(keeper, 'other').namespace.read()).toEqual([]);

  unwrap(await engine.eraseTraveler(trip.traveler));
  expect(await own.pins.list()).toMatchObject([{ id: pin.id }]);
  unwrap(await own.forget(pin.id));
  expect([isOnDisk('Quillon'), isOnDisk('Tamarisk')]).toEqual([false, true]);
  expect(await own.forget(pin.id)).toMatchObject(NOT_FOUND);
  unwrap(await own.erase());
  expect(isOnDisk('Tamarisk')).toBe(false);
});
