import type { LibsqlStore } from '@/db/libsql-store';
import { isReady } from '@/lib/core/turns/questions';
import type { Conversations } from '@/lib/store/commit/conversations';
import { referenceOf, TRAVELER_PREFIX } from '@/lib/store/identifiers';

/** They are in the order of their start, which no later message changes, so paging skips and repeats none. */
export async function listConversations(
  { store, conversations }: { store: LibsqlStore; conversations: Conversations },
  { traveler, after, limit }: { traveler: string; after?: number; limit: number },
) {
  const starts = await store.startsOf(TRAVELER_PREFIX.host + traveler, { before: after, limit: limit + 1 });
  const page = starts.slice(0, limit);
  const listed = [];
  for (const { id, updatedAt } of page) {
    // One whose workflow is no longer served doesn't load, here or at its own route.
    const conversation = await conversations.load(id);
    if (!conversation) continue;
    const { workflow, state } = conversation;
    listed.push({
      id,
      reference: referenceOf(conversation),
      workflow: workflow.id,
      status: state.ended?.as ?? 'open',
      takenOver: state.takeover !== undefined,
      ready: isReady(workflow, state),
      version: state.version,
      updatedAt,
    });
  }
  return { conversations: listed, next: starts.length > limit ? String(page.at(-1)?.position) : null };
}
