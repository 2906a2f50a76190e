import { gt } from 'drizzle-orm';
import type { OptionEdit } from '@/lib/core/catalogues/edits';
import type { EditLog } from '@/lib/store/edit-feed';
import { type Connection, ignoreConstraint } from './connection';
import { catalogueEdits } from './desk-schema';

export type CatalogueEditLog = EditLog<OptionEdit>;

export function libsqlCatalogueEdits(connection: Connection): CatalogueEditLog {
  const { position } = catalogueEdits;
  return {
    read: (after = 0) =>
      connection.run((db) => db.select().from(catalogueEdits).where(gt(position, after)).orderBy(position)),
    async append(edit) {
      const added = await connection
        .run((db) => db.insert(catalogueEdits).values(edit))
        .catch(ignoreConstraint);
      return added !== undefined;
    },
  };
}
