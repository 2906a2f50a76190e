import { PGlite } from '@electric-sql/pglite';
import { memoryContract, storeContract } from 'throughline/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/memory/memory';
import { AT, first } from '@/lib/testing/contract-rule';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { SCHEMA } from './schema';
import { createPostgresStore } from './store';

// PGlite is slow to start, so the tests share one, and each gets a new schema.
const database = new PGlite();
beforeAll(() => database.waitReady, 120_000);
afterAll(() => database.close());

async function open() {
  await database.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${SCHEMA}`);
  return createPostgresStore(database);
}

describe('the store contract', () => storeContract(open));
describe('the memory contract', () => memoryContract(open));

test('a returning traveler is known, and can ask about the last trip', async () => {
  const { trip } = await agency(await open());
  const earlier = await trip(WHOLE_TRIP);
  const again = await trip();

  const { reply, fields } = await again.say('Hello again');
  expect(reply).toMatch(/^Welcome back, Amina Wekesa!/);
  expect(fields['guest.email']).toMatchObject({ value: 'amina@example.com' });
  expect((await again.say('Where did we stay last time?')).reply).toContain('Fever Tree Lodge');

  await again.settled();
  expect([earlier.faults, again.faults]).toEqual([[], []]);
});

describe('beyond the contracts', () => {
  const pin: Memory = {
    id: 'fact:\0',
    kind: 'pin',
    text: 'Will and Zoë O’Brien',
    source: { actor: { kind: 'traveler' }, channel: 'chat', at: AT, conversationId: 'a' },
  };

  async function remembering() {
    const store = await open();
    await store.log.append({ ...first('a'), memory: { namespace: 'n', put: [pin] } });
    return store;
  }

  test.each(['will', 'ZOE', "O'Brien"])('a name is found when typed as %s', async (word) => {
    const { memory } = await remembering();
    expect(await memory.read('n', { words: [word] })).toEqual([pin]);
  });

  test('a NUL in an id or a link is only text', async () => {
    const { log, access, memory } = await remembering();
    expect([await log.load('a\0'), await access.findByLink('link-a\0')]).toEqual([undefined, undefined]);
    await memory.write({ namespace: 'n', remove: [pin.id] });
    expect(await memory.read('n')).toEqual([]);
  });

  test('a change that was decided on an erased conversation’s memories conflicts', async () => {
    const { log, memory } = await remembering();
    const basedOn = await memory.version('n');
    await log.erase('a');
    expect(await memory.write({ namespace: 'n', basedOn })).toBe('conflict');
  });
});
