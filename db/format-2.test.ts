import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

/** A line for each event of the fixture, with its conversation's id, as the code that stored it read it. */
const STORED = readFileSync('db/fixtures/format-2.events.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function stored() {
  const folder = temporaryFolder();
  copyFileSync('db/fixtures/format-2.db', join(folder, 'test.db'));
  return temporaryStore(folder);
}

test.each(['planned', 'flagged', 'claimed'])(
  'the events of "%s" are read exactly as they were stored',
  async (id) => {
    const events = STORED.flatMap(([owner, event]) => (owner === id ? event : []));
    expect(events.length).toBeGreaterThan(10);
    expect(await (await stored()).log.read(id)).toStrictEqual(events);
  },
);

test('a trip has its answers, its ticket and its traveler’s memory, and goes on', async () => {
  const store = await stored();
  const trip = await begin(naivasha, { store, id: 'planned', traveler: 'amina' });
  const { fields, files } = await trip.say('Sorry, there are 2 of us');
  expect(fields).toMatchObject({
    'trip.partySize': { value: 2 },
    'arrival.flightNumber': { value: 'KQ101' },
  });
  expect((await trip.attachments.textOf(await trip.load(), files[0].id))[0]).toContain('KQ101');

  const next = await begin(naivasha, { store, traveler: 'amina' });
  expect((await next.say('What do you remember about me?')).reply).toMatch(/boats/);
  expect([trip.faults, next.faults]).toEqual([[], []]);
});

test('a booking has its supplier’s answer and its open flag', async () => {
  const { inbox, flags } = await (await begin(naivasha, { store: await stored(), id: 'flagged' })).state();
  expect(inbox[0].response).toBe('Ref TX-1');
  expect(flags).toMatchObject([{ status: 'open' }]);
});

test('a claim has its photo', async () => {
  const chat = await begin(claim, { store: await stored(), id: 'claimed' });
  const [{ id }] = (await chat.state()).fields['evidence.photos'].value;
  const bytes = await chat.attachments.bytesOf(await chat.load(), id);
  expect([...bytes.subarray(0, 2)]).toEqual([0xff, 0xd8]);
});
