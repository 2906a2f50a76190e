import { eq, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { URGENCIES } from '@/lib/core/tasks';
import type { Tally } from '@/lib/runners/desk-index';
import type { Commit } from '@/lib/runners/store';
import type { Database } from './connection';
import { listings, searchTexts, tallies, tasks } from './desk-schema';
import { searchable, TEXT_BITS } from './search';

/** The statements that keep the desk's tables in step, for the batch of the commit itself. */
export function* indexWrites(db: Database, commit: Commit, at: string): Generator<BatchItem<'sqlite'>> {
  const { conversationId, index, snapshot } = commit;
  if (!index) return;

  if (index.listing) {
    const { standing, date = null, asking = null, completeGoals } = index.listing;
    const set = { standing, date, asking, completeGoals: completeGoals.join(' ') };
    yield db
      .insert(listings)
      .values({ ...set, conversationId, workflow: snapshot.state.workflow, startedAt: at })
      .onConflictDoUpdate({ target: listings.conversationId, set });
  }

  if (index.tasks) yield db.delete(tasks).where(eq(tasks.conversationId, conversationId));
  for (const { urgency, claimedBy, ...task } of index.tasks ?? []) {
    yield db
      .insert(tasks)
      .values({ ...task, conversationId, urgency: URGENCIES.indexOf(urgency), claimedBy: claimedBy?.id });
  }

  // The profile is a conversation's first text.
  const profileId = sql`(SELECT number << ${TEXT_BITS} FROM listings WHERE conversation_id = ${conversationId})`;
  const nextId = sql`(SELECT max(id) + 1 FROM search_texts WHERE conversation_id = ${conversationId})`;
  if (commit.rewrites) yield db.delete(searchTexts).where(eq(searchTexts.conversationId, conversationId));
  if (index.profile !== undefined) {
    yield db.delete(searchTexts).where(eq(searchTexts.id, profileId));
    yield db.insert(searchTexts).values({ id: profileId, conversationId, text: searchable(index.profile) });
  }
  for (const text of index.texts)
    yield db.insert(searchTexts).values({ id: nextId, conversationId, text: searchable(text) });

  if (index.tallies.length > 0) yield addTallies(db, conversationId, index.tallies);
}

export function addTallies(db: Database, conversationId: string, added: readonly Tally[]) {
  return db
    .insert(tallies)
    .values(added.map((tally) => ({ ...tally, conversationId })))
    .onConflictDoUpdate({
      target: [tallies.conversationId, tallies.kind, tallies.key, tallies.day],
      set: { amount: sql`amount + excluded.amount` },
    });
}
