import { Readable } from 'node:stream';
import { ofType } from '@/lib/core/events';
import type { Attachment } from '@/lib/core/files/events';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import { isSent } from '@/lib/core/requests/requests';
import { withoutSealedValue } from '@/lib/core/sensitive/seals';
import { publicState } from '@/lib/core/views/public-state';
import { requestCardsOf } from '@/lib/core/views/request-cards';
import { sceneOf } from '@/lib/core/views/scene';
import { download } from '@/lib/server/http/responses';
import type { Runtime } from '@/lib/server/runtime';
import { referenceOf } from '@/lib/store/identifiers';
import type { FileBytes } from '@/lib/store/store';
import { linksOf } from './links';

type Parts = Pick<Runtime, 'store' | 'conversations'>;

export interface Holdings {
  count: number;
  /** What suppliers have, and would not hear the last of after an erasure. */
  bookings: string[];
}

export async function holdingsOf({ store, conversations }: Parts, traveler: string): Promise<Holdings> {
  const ids = await store.log.conversationsOf(traveler);
  const loaded = await Promise.all(ids.map((id) => conversations.load(id)));
  const bookings = loaded.flatMap((conversation) =>
    conversation
      ? requestCardsOf(sceneOf(conversation.workflow, conversation.state, conversations.now()))
          .filter(({ stage }) => isSent(stage))
          .map(({ title }) => `${title} (${referenceOf(conversation)})`)
      : [],
  );
  return { count: ids.length, bookings };
}

/**
 * All that is stored of a traveler, as a file. The desk's tables are derived from the events, and
 * add nothing. Staff's private notes go to an admin only.
 */
export async function exportTraveler(
  { store, conversations }: Parts,
  traveler: string,
  { withNotes }: { withNotes: boolean },
): Promise<Response> {
  const exported = [];
  const files: (Attachment & { conversationId: string })[] = [];
  for (const id of await store.log.conversationsOf(traveler)) {
    const conversation = await conversations.load(id);
    const events = await store.log.read(id);
    for (const message of ofType(events, 'message-received', 'reply-sent'))
      files.push(...(message.files ?? []).map((file) => ({ ...file, conversationId: id })));
    exported.push({
      id,
      reference: referenceOf({ id }),
      // It is absent where the workflow has been removed. The events still say everything.
      state: conversation && publicState(conversation),
      links: await linksOf(store, traveler, id),
      events: events.filter(({ type }) => withNotes || type !== 'note-added').map(withoutSealedValue),
      traces: await store.traces.list(id, Number.MAX_SAFE_INTEGER),
      subagents: await store.desk.childTurnsOf(id),
    });
  }
  const memories = await store.memory.read(namespaceOfTraveler(traveler));
  const devices = await store.devices.recordsOf(traveler);
  const all = { exportedAt: conversations.now(), traveler, ...devices, conversations: exported, memories };
  const body = Readable.toWeb(Readable.from(withFiles(all, files, store.files), { objectMode: false }));
  // Node's type for a web stream is not the DOM's.
  return download(body as ReadableStream, 'traveler-data.json', 'application/json');
}

/** The same JSON with `files` as its last property. They are read one at a time, as all of them may not fit a string. */
async function* withFiles(
  rest: object,
  files: (Attachment & { conversationId: string })[],
  bytes: FileBytes,
) {
  yield `${JSON.stringify(rest, null, 2).slice(0, -'\n}'.length)},\n  "files": [`;
  for (const [index, file] of files.entries()) {
    const base64 = Buffer.from((await bytes.get(file.conversationId, file.id)) ?? []).toString('base64');
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify({ ...file, base64 })}`;
  }
  yield '\n  ]\n}';
}
