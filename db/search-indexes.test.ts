import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect, onTestFinished, test } from 'vitest';
import { damageTo } from '@/lib/testing/integrity';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { backUp } from './backup';

const ROWS = 1500;

function open(file) {
  const client = createClient({ url: `file:${file}`, concurrency: 1 });
  onTestFinished(() => client.close());
  return client;
}

/** A word in so many rows runs over several pages, and taking it out of them leaves a page empty. */
async function crowd(file) {
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${ROWS})`;
  const words = `'${'common '.repeat(12)}word' || n`;
  await open(file).executeMultiple(`
    INSERT INTO conversations (id, workflow, traveler, link_token, updated_at) VALUES ('c', 'w', 't', 'l', '');
    ${numbers} INSERT INTO search_texts (id, conversation_id, text) SELECT n, 'c', ${words} FROM numbers;
    ${numbers} INSERT INTO memories (namespace, id, kind, at, participants, words, memory)
      SELECT 'crowd', n, 'pin', '', '', ${words}, '{}' FROM numbers`);
}

const CHANGES = {
  'deleting texts': `DELETE FROM search_texts WHERE id < ${ROWS - 100}`,
  'deleting memories': `DELETE FROM memories WHERE namespace = 'crowd' AND number < ${ROWS - 100}`,
  'changing memories': `UPDATE memories SET words = 'other' WHERE namespace = 'crowd' AND number < ${ROWS - 100}`,
};

async function crowded() {
  const folder = temporaryFolder();
  const file = join(folder, 'test.db');
  await temporaryStore(folder);
  await crowd(file);
  return file;
}

test.each(Object.entries(CHANGES))('%s leaves the search indexes sound', async (_, change) => {
  const file = await crowded();
  await open(file).execute(change);
  expect(await damageTo(open(file))).toEqual([]);
});

test('a backup’s indexes stay sound, even if the first delete in it is rolled back', async () => {
  const file = await crowded();
  await backUp(file, `${file}.copy`);
  const changes = Object.values(CHANGES).join(';');
  await open(`${file}.copy`).executeMultiple(`BEGIN; ${changes}; ROLLBACK; ${changes}`);
  expect(await damageTo(open(`${file}.copy`))).toEqual([]);
});

test('indexes that an older release left malformed are mended when the database is opened', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'test.db');
  copyFileSync('db/fixtures/format-1.db', file);
  await crowd(file);
  await open(file).executeMultiple(Object.values(CHANGES).join(';'));
  expect(await damageTo(open(file))).toEqual([
    expect.stringMatching(/malformed.*search/),
    expect.stringMatching(/malformed.*search/),
  ]);
  await temporaryStore(folder);
  expect(await damageTo(open(file))).toEqual([]);
});
