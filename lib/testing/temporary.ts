import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLibsqlStore } from '@/db/libsql-store';

/** Removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function temporaryStore(folder = temporaryFolder()) {
  const store = await openLibsqlStore({
    url: `file:${join(folder, 'test.db')}`,
    migrationsFolder: 'db/migrations',
  });
  onTestFinished(() => store.close());
  return store;
}
