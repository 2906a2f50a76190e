import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openLibsqlStore } from '@/db/libsql-store';
import type { Store } from '@/lib/store/store';

/** A fresh database file, which lasts as long as the measuring. */
export async function onDatabaseFile<Figures>(measure: (store: Store) => Promise<Figures>): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const store = await openLibsqlStore({
    url: `file:${join(folder, 'bench.db')}`,
    migrationsFolder: 'db/migrations',
  });
  try {
    return await measure(store);
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
