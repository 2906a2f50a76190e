import { eq, ne, sql } from 'drizzle-orm';
import type { Connection } from './connection';
import { alerts, spending } from './desk-schema';
import { build, excluded, prepared, type Statement } from './statement';

export type Site = ReturnType<typeof libsqlSite>;

const selectTokens = prepared<{ day: string }>(({ day }) =>
  build.select({ tokens: spending.tokens }).from(spending).where(eq(spending.day, day)),
);
const addTokens = prepared<typeof spending.$inferInsert>((row) =>
  build
    .insert(spending)
    .values(row)
    .onConflictDoUpdate({
      target: spending.day,
      set: { tokens: sql`${spending.tokens} + ${excluded(spending.tokens)}` },
    }),
);
const putAlert = prepared<typeof alerts.$inferInsert>((row) =>
  build
    .insert(alerts)
    .values(row)
    .onConflictDoUpdate({
      target: alerts.subject,
      set: { text: excluded(alerts.text), since: excluded(alerts.since) },
      setWhere: ne(alerts.text, excluded(alerts.text)),
    }),
);
const deleteAlert = prepared<{ subject: string }>(({ subject }) =>
  build.delete(alerts).where(eq(alerts.subject, subject)),
);

/** What the processes know of the site as a whole. It is written with every model call, so the writes wait for company. */
export function libsqlSite(connection: Connection) {
  const write = async (statement: Statement) =>
    void (await connection.writes.add([statement], { canWait: true }));
  return {
    spending: {
      async on(day: string): Promise<number> {
        await connection.writes.flush();
        return (await connection.json<number>(selectTokens({ day }))) ?? 0;
      },
      add: (day: string, tokens: number) => write(addTokens({ day, tokens })),
    },
    alerts: {
      list: () => connection.run((db) => db.select().from(alerts).orderBy(alerts.since)),
      raise: (subject: string, text: string, since: string) => write(putAlert({ subject, text, since })),
      clear: (subject: string) => write(deleteAlert({ subject })),
    },
  };
}
