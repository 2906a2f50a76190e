import { isDeepStrictEqual } from 'node:util';
import { createClient } from '@libsql/client';
import { openLibsqlStore } from '@/db/libsql-store';
import { TEXT_BITS } from '@/db/search';
import { changeOfMessage, ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { SNAPSHOT_FORMAT } from '@/lib/core/state';
import type { EventLog } from '@/lib/store/store';
import { damageTo } from './integrity';

/** By conversation, the ids of the messages that a server has acknowledged. */
export type Acknowledged = Map<string, string[]>;

/** A summary or another agent's work may be committed after the last turn has ended. */
async function readAtRest(events: EventLog, id: string) {
  for (;;) {
    const log = await events.read(id);
    const snapshot = (await events.load(id))?.snapshot;
    if ((await events.read(id, { after: log.at(-1)?.sequence })).length === 0) return { log, snapshot };
  }
}

/** Every way in which a database breaks its promises. Its turns have to be over. */
export async function audit(url: string, acknowledged: Acknowledged): Promise<string[]> {
  const client = createClient({ url, concurrency: 1, timeout: 5000 });
  const column = async (sql: string) => (await client.execute(sql)).rows.map((row) => String(row[0]));
  const faults = [
    ...(url.startsWith('file:') ? await damageTo(client) : []),
    ...(await column('PRAGMA foreign_key_check')).map((table) => `${table} has a row with no conversation`),
  ];
  const ids = await column('SELECT id FROM conversations');
  // Without a conversation's last text, which has its loose facts.
  const indexed = await column(
    `SELECT conversation_id FROM search_texts WHERE (id + 1) % ${2 ** TEXT_BITS} > 0`,
  );
  client.close();

  const store = await openLibsqlStore({ url, migrationsFolder: 'db/migrations' });
  for (const id of new Set([...ids, ...acknowledged.keys()])) {
    const { log, snapshot } = await readAtRest(store.log, id);
    const received = ofType(log, 'message-received').map(({ messageId }) => messageId);
    const answered = ofType(log, 'turn-ended').filter(({ messageId }) => received.includes(messageId));
    const joined = answered.flatMap(({ messageId, outcome }) => (outcome === 'joined' ? messageId : []));
    const replied = answered.filter(({ outcome }) => outcome !== 'joined');
    // One of an earlier format is never used, and is replaced at the next commit.
    const isOutdated = snapshot !== undefined && snapshot.format !== SNAPSHOT_FORMAT;
    const checks = {
      'the log has a gap': log.some(({ sequence }, index) => sequence !== index + 1),
      'the snapshot is not the folded log':
        !isOutdated && !isDeepStrictEqual(snapshot?.state, JSON.parse(JSON.stringify(replay(log)))),
      'an acknowledged message is missing': acknowledged
        .get(id)
        ?.some((messageId) => !received.includes(messageId)),
      'a message is there twice': new Set(received).size !== received.length,
      'messages were not each answered once, in order':
        answered.length !== received.length ||
        replied.map(({ messageId }) => messageId).join() !==
          received.filter((each) => !joined.includes(each)).join(),
      'a message was joined to none': joined.includes(received.at(-1) ?? ''),
      'a turn failed': replied.some(({ outcome }) => outcome !== 'completed'),
      'a message has no single reply': received.some(
        (messageId) =>
          ofType(log, 'reply-sent').filter(({ change }) => change === changeOfMessage(messageId)).length !==
          (joined.includes(messageId) ? 0 : 1),
      ),
      // One text is the conversation's profile.
      'the search index is out of step': indexed.filter((each) => each === id).length !== received.length + 1,
    };
    faults.push(...Object.entries(checks).flatMap(([fault, isFound]) => (isFound ? `${id}: ${fault}` : [])));
  }
  await store.close();
  return faults;
}
