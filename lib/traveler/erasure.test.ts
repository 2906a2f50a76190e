import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Native from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DELETE } from '@/app/api/v1/conversations/[id]/route';
import { eraseTraveler } from '@/lib/memory/erase';
import { getRuntime } from '@/lib/server/runtime';
import { agency } from '@/lib/testing/returning';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { changeMemory } from '@/lib/traveler/memory/changes';

vi.mock('@/lib/server/runtime');

/** A trip with a pin, and another program in the middle of a read. */
async function beingRead() {
  const folder = temporaryFolder();
  const store = await temporaryStore(folder);
  const trip = await (await agency(store)).trip(['Remember that we never ride in zeppelins']);
  await trip.concierge.close();
  const reader = new Native(join(folder, 'test.db'));
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT count(*) FROM events');
  const isOnDisk = () =>
    readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes('eppelin'));
  return { ...trip, folder, isOnDisk, endRead: () => reader.exec('ROLLBACK') };
}

const NOT_YET = { code: 'unavailable', message: expect.stringContaining('not yet wiped') };

test('the API answers neither 204 nor 404 while a conversation’s words are on disk', async () => {
  const trip = await beingRead();
  vi.mocked(getRuntime, { partial: true, deep: true }).mockResolvedValue({
    ...trip,
    settings: { apiKey: 'key' },
  });
  const request = new Request('http://localhost', { headers: { authorization: 'Bearer key' } });
  const erase = (id) => DELETE(request, { params: Promise.resolve({ id }) });

  const first = await erase(trip.id);
  expect([first.status, first.headers.get('retry-after'), trip.isOnDisk()]).toEqual([503, '5', true]);
  expect(await first.json()).toEqual({ error: NOT_YET });
  expect((await erase(trip.id)).status).toBe(503);
  trip.endRead();
  expect([(await erase(trip.id)).status, trip.isOnDisk()]).toEqual([404, false]);

  await trip.conversations.start({ workflow: 'naivasha', id: 'next' });
  expect((await erase('next')).status).toBe(204);
});

test('a traveler’s erasure that a reader holds up removes every row, says so, and is finished after a restart', async () => {
  const trip = await beingRead();
  expect(await eraseTraveler(trip, 'amina')).toEqual({ ok: false, refusal: NOT_YET });
  expect(await trip.store.log.conversationsOf('amina')).toEqual([]);
  await trip.store.close();
  trip.endRead();
  expect(trip.isOnDisk()).toBe(true);
  await temporaryStore(trip.folder);
  await vi.waitFor(() => expect(trip.isOnDisk()).toBe(false), 10_000);
});

test('a forgetting that a reader holds up says so, and is finished unasked once the reader has gone', async () => {
  const trip = await beingRead();
  const { id } = await trip.memoryWith('zeppelins');
  const writer = { actor: { kind: 'traveler' }, channel: 'panel' } as const;
  expect(await changeMemory(trip, 'amina', writer, { type: 'forget', id })).toEqual({
    ok: false,
    refusal: NOT_YET,
  });
  expect(trip.isOnDisk()).toBe(true);
  trip.endRead();
  await vi.waitFor(() => expect(trip.isOnDisk()).toBe(false), 10_000);
});
