import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect, onTestFinished, test } from 'vitest';
import { travelerOfBrowser } from '@/db/devices';
import { eraseTraveler } from '@/lib/memory/erase';
import { begin, NOW } from '@/lib/testing/begin';
import { ASHA, atDesk } from '@/lib/testing/desk';
import { calendarOf } from '@/lib/testing/sample-files';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { acceptPairing, offerPairing } from './devices';
import { exportTraveler, holdingsOf } from './privacy';

const TRAVELER = travelerOfBrowser('b1');
const INVITATION = calendarOf([{ title: `Marimba ${'night '.repeat(2000)}Marimba`, start: '2027-03-06' }]);

/** Two trips of one traveler, with a row in every table that can hold one. */
async function populated() {
  const folder = temporaryFolder();
  const store = await temporaryStore(folder);
  const stranger = await begin(naivasha, { store });
  await stranger.say('My name is Wolfgang Stranger');
  for (const id of ['first', 'second']) {
    await stranger.conversations.start({ workflow: naivasha.id, id, traveler: TRAVELER });
    await store.access.grant('b1', id);
    const trip = await withTransfer('requested', { store, id });
    await trip.say('My name is Xiomara Quetzal, and there are five of us');
    await trip.say('yes');
    await store.child(id, 'preparation').append({ messages: [{ text: 'Quetzal' }], tokens: 1 });
    await atDesk(trip, ASHA)({ type: 'add-note', text: 'Xylophonist' });
    await trip.attach({ 'Quetzal.ics': INVITATION });
    await trip.say('Is there a zeppelin?');
    await store.guideDrafts.addAnswer({
      workflow: naivasha.id,
      conversationId: id,
      sequence: 1,
      by: 'Asha',
      at: NOW,
    });
    await trip.concierge.close();
  }
  await store.notices.update({ now: NOW, since: '', served: [naivasha.id], againSeconds: [] });
  const invite = async () =>
    (await offerPairing(stranger, { browser: 'b1', name: 'Zebrafox' })).url.split('/').at(-1);
  await acceptPairing(stranger, await invite(), { browser: 'b2', name: 'Zebrafox' });
  await invite();
  await stranger.concierge.close();
  const bytes = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('');
  return { ...stranger, folder, bytes };
}

test('an export has all of a traveler’s trips and nobody else’s, and notes only for an admin', async () => {
  const parts = await populated();
  const exported = async (withNotes) => (await exportTraveler(parts, TRAVELER, { withNotes })).text();
  const own = await exported(false);
  const { conversations } = JSON.parse(own);
  expect(conversations.map(({ id }) => id).sort()).toEqual(['first', 'second']);
  for (const part of ['events', 'traces', 'subagents'])
    expect(JSON.stringify(conversations[0][part])).toContain('Quetzal');
  expect(JSON.parse(own).memories).toContainEqual(expect.objectContaining({ text: 'Name: Xiomara Quetzal' }));
  const file = { name: 'Quetzal.ics', base64: INVITATION.toString('base64') };
  expect(JSON.parse(own).files).toMatchObject([file, file]);
  expect(own).not.toMatch(/Wolfgang|Xylophonist/);
  expect(await exported(true)).toContain('Xylophonist');
});

test('erasure leaves no row in any table, and no word in the database’s files', async () => {
  const parts = await populated();
  const client = createClient({ url: `file:${join(parts.folder, 'test.db')}` });
  onTestFinished(() => client.close());
  const { rows: tables } = await client.execute(
    "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'conversation_id'",
  );
  async function tablesWithRows() {
    const found = [];
    for (const { name } of tables) {
      const { rows } = await client.execute(
        `SELECT 1 FROM ${name} WHERE conversation_id IN ('first', 'second')`,
      );
      if (rows.length > 0) found.push(name);
    }
    return found;
  }
  // A new table fails here until `populated` fills it.
  expect(await tablesWithRows()).toEqual(tables.map(({ name }) => name));
  // The search index stores a word without the start that it shares with the one before.
  const words = /iomara|uetzal|lophonist|KQ101|Zebrafox|Marimba/i;
  expect(parts.bytes()).toMatch(words);

  await eraseTraveler(parts, TRAVELER);
  expect(await tablesWithRows()).toEqual([]);
  for (const table of ['devices', 'pairings'])
    expect((await client.execute(`SELECT 1 FROM ${table}`)).rows).toEqual([]);
  expect(words.exec(parts.bytes())?.[0]).toBeUndefined();
  expect((await parts.store.desk.list({ words: 'wolfgang' })).ids).toEqual([parts.id]);
});

test('before an erasure, what suppliers still have is named', async () => {
  const booking = expect.stringMatching(/^Airport transfer \(/);
  expect(await holdingsOf(await populated(), TRAVELER)).toEqual({ count: 2, bookings: [booking, booking] });
});
