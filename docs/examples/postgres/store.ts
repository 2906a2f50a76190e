import type { Access, ChildStore, FileBytes, GuideIndex, Store, Traces } from 'throughline';
import type { Database, Postgres, Sql } from './connection';
import { postgresLog } from './log';
import { postgresMemory } from './memory';
import { anyOf, asConflict, searchable } from './schema';

/** The database has to hold `SCHEMA`, and stays the caller's to close. */
export function createPostgresStore(database: Database): Required<Store> {
  const postgres: Postgres = {
    sql: sqlOn(database),
    exclusively: (work) =>
      database.transaction(async (client) => {
        await client.query("SELECT pg_advisory_xact_lock(hashtext('throughline'))", []);
        return work(sqlOn(client));
      }),
  };
  return {
    log: postgresLog(postgres),
    memory: postgresMemory(postgres),
    access: postgresAccess(postgres),
    traces: postgresTraces(postgres),
    guide: postgresGuide(postgres),
    files: postgresFiles(postgres),
    child: (conversationId, name) => postgresChild(postgres, conversationId, name),
    close: async () => {},
  };
}

function sqlOn(client: Pick<Database, 'query'>): Sql {
  return async <Row>(text: TemplateStringsArray, ...values: unknown[]) => {
    const statement = text.reduce((soFar, part, index) => `${soFar}$${index}${part}`);
    return (await client.query<Row>(statement, values.map(toParameter))).rows;
  };
}

/** JSON escapes its NULs, but an id or a link may hold a bare one, which Postgres would throw on. */
function toParameter(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toParameter);
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : (value ?? null);
}

const postgresAccess = ({ sql }: Postgres): Access => ({
  async grant(browser, id) {
    await sql`INSERT INTO grants VALUES (${id}, ${browser}) ON CONFLICT DO NOTHING`.catch(asConflict);
  },
  isGranted: async (browser, id) =>
    (await sql`SELECT 1 FROM grants WHERE conversation_id = ${id} AND browser = ${browser}`).length > 0,
  async grantedTo(browser, limit) {
    const rows = await sql<{ id: string }>`
      SELECT id FROM grants JOIN conversations ON id = conversation_id
      WHERE browser = ${browser} ORDER BY updated_at DESC, position DESC LIMIT ${limit}`;
    return rows.map(({ id }) => id);
  },
  findByLink: async (token) =>
    (await sql<{ id: string }>`SELECT id FROM conversations WHERE link_token = ${token}`)[0]?.id,
});

const postgresTraces = ({ sql }: Postgres): Traces => ({
  async save(id, trace) {
    const json = JSON.stringify(trace);
    await sql`INSERT INTO traces (conversation_id, json) VALUES (${id}, ${json})`.catch(asConflict);
  },
  async list(id, limit) {
    const rows = await sql<{ json: string }>`
      SELECT json FROM traces WHERE conversation_id = ${id} ORDER BY number DESC LIMIT ${limit}`;
    return rows.reverse().map(({ json }) => JSON.parse(json));
  },
});

const postgresFiles = ({ sql }: Postgres): FileBytes => ({
  async put(id, key, bytes) {
    await sql`INSERT INTO files VALUES (${id}, ${key}, ${bytes})`.catch(asConflict);
  },
  get: async (id, key) =>
    (
      await sql<{ bytes: Uint8Array }>`SELECT bytes FROM files WHERE conversation_id = ${id} AND key = ${key}`
    )[0]?.bytes,
  async remove(id, keys) {
    await sql`DELETE FROM files WHERE conversation_id = ${id} AND key = ANY (${keys})`;
  },
});

const postgresChild = ({ sql }: Postgres, id: string, name: string): ChildStore => ({
  async append({ messages, tokens }) {
    await sql`
      INSERT INTO child_turns (conversation_id, child, tokens, json)
      VALUES (${id}, ${name}, ${tokens}, ${JSON.stringify(messages)})`.catch(asConflict);
  },
  async messages(turns) {
    const rows = await sql<{ json: string }>`
      SELECT json FROM child_turns WHERE conversation_id = ${id} AND child = ${name}
      ORDER BY number DESC LIMIT ${turns}`;
    return rows.reverse().flatMap(({ json }) => JSON.parse(json));
  },
  async counts() {
    const [counts] = await sql<{ turns: number; tokens: number }>`
      SELECT count(*)::integer AS turns, sum(tokens)::integer AS tokens FROM child_turns
      WHERE conversation_id = ${id} AND child = ${name} GROUP BY child`;
    return counts ?? { turns: 0, tokens: 0 };
  },
});

const postgresGuide = ({ sql, exclusively }: Postgres): GuideIndex => ({
  index: (workflow, passages) =>
    exclusively(async (sql) => {
      await sql`DELETE FROM passages WHERE workflow = ${workflow}`;
      for (const [number, passage] of passages.entries()) {
        const { title, heading, keywords, text } = passage;
        await sql`
          INSERT INTO passages (workflow, number, json, words)
          VALUES (${workflow}, ${number}, ${JSON.stringify(passage)},
            setweight(to_tsvector('english', ${searchable(title, heading, keywords)}), 'A')
              || to_tsvector('english', ${searchable(text)}))`;
      }
    }),
  async passages(workflow) {
    const rows = await sql<{ json: string }>`
      SELECT json FROM passages WHERE workflow = ${workflow} ORDER BY number`;
    return rows.map(({ json }) => JSON.parse(json));
  },
  async search(workflow, terms, limit) {
    const rows = await sql<{ json: string }>`
      SELECT json FROM passages, to_tsquery('english', ${anyOf(terms)}) AS query
      WHERE workflow = ${workflow} AND words @@ query
      ORDER BY ts_rank(words, query) DESC, number LIMIT ${limit}`;
    return rows.map(({ json }) => JSON.parse(json));
  },
});
