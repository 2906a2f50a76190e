import type { Connection } from './connection';
import { alerts } from './desk-schema';
import { statement } from './statement';

export type Site = ReturnType<typeof libsqlSite>;

/** What the processes know of the site as a whole. It is written with every model call, so the writes wait for company. */
export function libsqlSite(connection: Connection) {
  const write = async (...statements: Parameters<typeof connection.writes.add>[0]) =>
    void (await connection.writes.add(statements, { canWait: true }));
  return {
    spending: {
      async on(day: string): Promise<number> {
        await connection.writes.flush();
        return (
          (await connection.json<number>(statement`SELECT tokens FROM spending WHERE day = ${day}`)) ?? 0
        );
      },
      add: (day: string, tokens: number) =>
        write(statement`INSERT INTO spending (day, tokens) VALUES (${day}, ${tokens})
          ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens`),
    },
    alerts: {
      list: () => connection.run((db) => db.select().from(alerts).orderBy(alerts.since)),
      raise: (subject: string, text: string, since: string) =>
        write(statement`INSERT INTO alerts (subject, text, since) VALUES (${[subject, text, since]})
          ON CONFLICT DO UPDATE SET text = excluded.text, since = excluded.since WHERE text <> excluded.text`),
      clear: (subject: string) => write(statement`DELETE FROM alerts WHERE subject = ${subject}`),
    },
  };
}
