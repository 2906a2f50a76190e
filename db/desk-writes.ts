import { eq } from 'drizzle-orm';
import { URGENCIES } from '@/lib/core/tasks';
import type { Tally } from '@/lib/runners/desk-index';
import type { Commit } from '@/lib/runners/store';
import type { Database } from './connection';
import { listings, tasks } from './desk-schema';
import { searchable, TEXT_BITS } from './search';
import { type Statement, statement } from './statements';

/** The statements that keep the desk's tables in step, for the batch of the commit itself. */
export function* indexWrites(db: Database, commit: Commit, at: string): Generator<Statement> {
  const { conversationId, index, snapshot } = commit;
  if (!index) return;

  if (index.listing) {
    const { standing, date = null, asking = null, completeGoals } = index.listing;
    const set = { standing, date, asking, completeGoals: completeGoals.join(' ') };
    yield db
      .insert(listings)
      .values({ ...set, conversationId, workflow: snapshot.state.workflow, startedAt: at })
      .onConflictDoUpdate({ target: listings.conversationId, set })
      .toSQL();
  }

  if (index.tasks) yield db.delete(tasks).where(eq(tasks.conversationId, conversationId)).toSQL();
  for (const { urgency, claimedBy, ...task } of index.tasks ?? []) {
    yield db
      .insert(tasks)
      .values({ ...task, conversationId, urgency: URGENCIES.indexOf(urgency), claimedBy: claimedBy?.id })
      .toSQL();
  }

  if (commit.rewrites) yield statement`DELETE FROM search_texts WHERE conversation_id = ${conversationId}`;
  if (index.profile !== undefined) {
    // The profile is a conversation's first text.
    yield statement`DELETE FROM search_texts WHERE id = (SELECT number << ${TEXT_BITS} FROM listings WHERE conversation_id = ${conversationId})`;
    yield statement`INSERT INTO search_texts (id, conversation_id, text)
      SELECT number << ${TEXT_BITS}, conversation_id, ${searchable(index.profile)} FROM listings WHERE conversation_id = ${conversationId}`;
  }
  for (const text of index.texts) {
    yield statement`INSERT INTO search_texts (id, conversation_id, text)
      SELECT max(id) + 1, ${conversationId}, ${searchable(text)} FROM search_texts WHERE conversation_id = ${conversationId}`;
  }

  if (index.tallies.length > 0) yield addTallies(conversationId, index.tallies);
}

export function addTallies(conversationId: string, added: readonly Tally[]): Statement {
  return {
    sql: `INSERT INTO tallies (conversation_id, kind, key, day, amount) VALUES ${added.map(() => '(?, ?, ?, ?, ?)')}
      ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`,
    params: added.flatMap(({ kind, key, day, amount }) => [conversationId, kind, key, day, amount]),
  };
}
