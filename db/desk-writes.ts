import { URGENCIES } from '@/lib/core/desk/tasks';
import type { Tally } from '@/lib/store/desk-rows';
import type { Commit } from '@/lib/store/store';
import { searchable, TEXT_BITS } from './search';
import { type Statement, statement } from './statement';

/** The statements that keep the desk's tables in step, for the batch of the commit itself. */
export function* indexWrites(commit: Commit, at: string): Generator<Statement> {
  const { conversationId, index, snapshot } = commit;
  if (!index) return;

  if (index.listing) {
    const { status, date, asking, completeGoals } = index.listing;
    const changing = [status, date, asking, completeGoals.join(' ')];
    yield statement`INSERT INTO listings (conversation_id, workflow, started_at, standing, date, asking, complete_goals)
      VALUES (${conversationId}, ${snapshot.state.workflow}, ${at}, ${changing})
      ON CONFLICT (conversation_id) DO UPDATE SET (standing, date, asking, complete_goals) = (${changing})`;
  }

  if (index.tasks) yield statement`DELETE FROM tasks WHERE conversation_id = ${conversationId}`;
  for (const task of index.tasks ?? []) {
    const { key, kind, urgency, since, date, showFrom, soonFrom, claimedBy, snoozedUntil } = task;
    yield statement`INSERT INTO tasks (conversation_id, key, kind, urgency, since, date, show_from, soon_from, claimed_by, snoozed_until)
      VALUES (${[conversationId, key, kind, URGENCIES.indexOf(urgency), since, date, showFrom, soonFrom, claimedBy?.id, snoozedUntil]})`;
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
  const rows = added.map(
    ({ kind, key, day, amount }) => statement`(${[conversationId, kind, key, day, amount]})`,
  );
  return statement`INSERT INTO tallies (conversation_id, kind, key, day, amount) VALUES ${rows}
    ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;
}
