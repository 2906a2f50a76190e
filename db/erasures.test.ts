import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect, onTestFinished, test } from 'vitest';
import { damageTo } from '@/lib/testing/integrity';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';

const PEOPLE = 40;
const ROWS_EACH = 20;
const phoneOf = (person) => `2547${String(person * 7919).padStart(7, '0')}`;

/** Numbers that differ in a last digit make an index's keys long. Rows of many lengths, out of order, move between pages. */
async function filled(insert) {
  const folder = temporaryFolder();
  const file = join(folder, 'test.db');
  const store = await temporaryStore(folder);
  const client = createClient({ url: `file:${file}`, concurrency: 1 });
  onTestFinished(() => client.close());
  await client.execute('PRAGMA secure_delete=ON');
  const people = Array.from({ length: PEOPLE }, (_, person) => phoneOf(person + 1));
  const owners = people.map((_, person) => ({
    sql: "INSERT INTO conversations (id, workflow, traveler, link_token, updated_at) VALUES (?1, 'w', 't', ?1, '')",
    args: [`p${person}`],
  }));
  const rows = Array.from({ length: PEOPLE * ROWS_EACH }, (_, row) => {
    const person = row % PEOPLE;
    const words = `${people[person]}${Math.floor(row / PEOPLE)} ${'lake '.repeat((row * 37) % 61)}`;
    return { sql: insert, args: { row: (row * 7919) % 10_007, owner: `p${person}`, words } };
  });
  await client.batch([...owners, ...rows], 'write');
  return { store, client, file, people };
}

const TEXT = 'INSERT INTO search_texts (id, conversation_id, text) VALUES (:row, :owner, :words)';
const MEMORY = `INSERT INTO memories (number, namespace, id, kind, at, participants, words, memory)
  VALUES (:row, :owner, :words, 'pin', '', '', :words, '{}')`;
const TRACE = 'INSERT INTO traces (id, conversation_id, trace) VALUES (:row, :owner, :words)';

test.each([
  ['the desk’s search', TEXT, (store, owner) => store.log.erase(owner)],
  ['memory’s search', MEMORY, (store, owner) => store.memory.erase(owner)],
  ['a page that its row has moved from', TRACE, (store, owner) => store.log.erase(owner)],
])('no erased number stays in %s, and the others are kept whole', async (_, insert, erase) => {
  const { store, client, file, people } = await filled(insert);
  const left = [];
  for (const [person, phone] of people.slice(0, -1).entries()) {
    await erase(store, `p${person}`);
    if (readFileSync(file).includes(phone)) left.push(phone);
  }
  expect(left).toEqual([]);
  const { rows } = await client.execute(`SELECT text FROM search_texts
    UNION ALL SELECT words FROM memories UNION ALL SELECT trace FROM traces`);
  expect(rows.map(({ text }) => String(text).slice(0, 11))).toEqual(Array(ROWS_EACH).fill(people.at(-1)));
  expect(await damageTo(client)).toEqual([]);
});
