import { capitalise } from '@/lib/core/base/prose';
import { ROLES, SELF } from '@/lib/core/memory/memory';
import { memoryOf } from '@/lib/memory/memory';
import type { Conversation } from '@/lib/store/conversation';
import { type MemoryRow, readMemoryRows } from '@/lib/traveler/memory/view';
import { actingAs, type StaffCall } from './gate';
import { type Header, openAll } from './headers';
import type { TimelineQuery } from './queries';

/** One traveler across their conversations, for staff. */
export interface TravelerFile {
  headers: Header[];
  /** Of the episodes, only those that the query finds. */
  memories: MemoryRow[];
  participants: { value: string; label: string }[];
}

export async function readTravelerFile(
  call: StaffCall,
  { traveler, workflow }: Conversation,
  query: TimelineQuery,
): Promise<TravelerFile> {
  const { store, conversations, member } = call;
  const { episodes } = memoryOf(
    { store, workflow, now: conversations.now, writer: actingAs(member) },
    traveler,
  );
  const found = await episodes.find({
    from: query.from,
    to: query.to,
    participant: query.with,
    words: query.q?.split(/\s+/),
  });
  const rows = await readMemoryRows(call, traveler, { isStaff: true });
  return {
    headers: (await openAll(conversations, await store.log.conversationsOf(traveler))).map(
      ({ header }) => header,
    ),
    memories: rows.filter(({ kind, id }) => kind !== 'episode' || found.some((episode) => episode.id === id)),
    participants: [
      ...ROLES.flatMap((role) => (role === SELF ? [] : { value: role, label: capitalise(`the ${role}`) })),
      ...rows.flatMap(({ kind, id, title }) => (kind === 'entity' ? { value: id, label: title } : [])),
    ],
  };
}
