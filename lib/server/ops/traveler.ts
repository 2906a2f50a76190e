import { ROLES, SELF } from '@/lib/core/memory';
import { capitalise } from '@/lib/core/prose';
import { memoryOf } from '@/lib/memory/memory';
import type { Conversation } from '@/lib/runners/conversations';
import { type MemoryRow, readMemoryRows } from '@/lib/server/memory/view';
import { type Face, openAll } from './faces';
import { actingAs, type StaffCall } from './gate';
import type { TimelineQuery } from './queries';

/** One traveler across their conversations, for staff. */
export interface TravelerFile {
  faces: Face[];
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
    faces: (await openAll(conversations, await store.log.conversationsOf(traveler))).map(({ face }) => face),
    memories: rows.filter(({ kind, id }) => kind !== 'episode' || found.some((episode) => episode.id === id)),
    participants: [
      ...ROLES.flatMap((role) => (role === SELF ? [] : { value: role, label: capitalise(`the ${role}`) })),
      ...rows.flatMap(({ kind, id, title }) => (kind === 'entity' ? { value: id, label: title } : [])),
    ],
  };
}
