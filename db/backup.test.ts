import { randomBytes } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { PDFDocument } from 'pdf-lib';
import { expect, onTestFinished, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { damageTo } from '@/lib/testing/integrity';
import { pdfOf } from '@/lib/testing/sample-files';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { backUp, restore } from './backup';

function sample() {
  const folder = temporaryFolder();
  const [file, copy] = [join(folder, 'test.db'), join(folder, 'copy.db')];
  copyFileSync('db/fixtures/format-1.db', file);
  return { folder, file, copy };
}

function open(file) {
  const client = createClient({ url: `file:${file}`, concurrency: 1 });
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ['search', 'search_texts'],
  ['memory_search', 'memories'],
])('a backup mends the index %s', async (index, table) => {
  const { file, copy } = sample();
  const client = open(file);
  await client.executeMultiple(`DROP TRIGGER ${index}_delete; DELETE FROM ${table} WHERE rowid % 2 = 0`);
  expect(await damageTo(client)).toEqual([`${index} does not match its texts`]);
  expect(await backUp(file, copy)).toBe(3);
  expect(await damageTo(open(copy))).toEqual([]);
});

test('a copy with one wrong byte in a key is not restored, and the database stays', async () => {
  const { folder, file, copy } = sample();
  const bytes = readFileSync(file);
  const [{ token }] = (await open(file).execute('SELECT link_token AS token FROM conversations')).rows;
  const damaged = Buffer.from(bytes);
  damaged[damaged.lastIndexOf(token)] ^= 1;
  writeFileSync(copy, damaged);
  await expect(restore(copy, file, join(folder, 'aside.db'))).rejects.toThrow('index');
  expect(readdirSync(folder).sort()).toEqual(['copy.db', 'test.db']);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a backup holds the attached files, and a restore brings them back whole', async () => {
  const folder = temporaryFolder();
  const [file, copy] = [join(folder, 'test.db'), join(folder, 'copy.db')];
  const document = await PDFDocument.load(await pdfOf(['A lease']));
  await document.attach(randomBytes(1_200_000), 'makes-it-several-chunks');
  const pdf = Buffer.from(await document.save());
  const before = await begin(naivasha, { store: await temporaryStore(folder) });
  const { files } = await before.attach({ 'lease.pdf': pdf });
  await backUp(file, copy);
  await before.conversations.erase(before.id);
  await before.store.close();

  await restore(copy, file, join(folder, 'aside.db'));
  const after = await begin(naivasha, { store: await temporaryStore(folder), id: before.id });
  const conversation = await after.load();
  expect(pdf.equals(await after.attachments.bytesOf(conversation, files[0].id))).toBe(true);
  expect(await after.attachments.textOf(conversation, files[0].id)).toEqual(['A lease']);
});
