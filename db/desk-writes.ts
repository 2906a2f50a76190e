import { and, eq, max, ne, type SQL, sql } from 'drizzle-orm';
import { URGENCIES } from '@/lib/core/desk/tasks';
import type { QueuedTask, Tally } from '@/lib/store/desk-rows';
import type { Commit } from '@/lib/store/store';
import { listings, searchTexts, tallies, tasks } from './desk-schema';
import { gapWrites } from './guide-gaps';
import { searchable, TEXT_BITS } from './search';
import { build, excluded, prepared, type Statement, statementOf } from './statement';

type Owner = { conversationId: string };
type Text = Owner & { text: string };

const putListing = prepared<Omit<typeof listings.$inferSelect, 'number'>>((row) =>
  build
    .insert(listings)
    .values(row)
    .onConflictDoUpdate({
      target: listings.conversationId,
      set: {
        status: excluded(listings.status),
        date: excluded(listings.date),
        asking: excluded(listings.asking),
        completeGoals: excluded(listings.completeGoals),
      },
    }),
);

const deleteTasks = prepared<Owner>(({ conversationId }) =>
  build.delete(tasks).where(eq(tasks.conversationId, conversationId)),
);
const insertTask = prepared<typeof tasks.$inferSelect>((row) => build.insert(tasks).values(row));

const LAST_TEXT = sql.raw(String(2 ** TEXT_BITS - 1));

/** Keeps a text at one place among a conversation's. Indexing is the cost, so one that has not changed is left alone. */
function textAt(place: SQL) {
  const id = sql`(${listings.number} << ${TEXT_BITS}) + ${place}`;
  const remove = prepared<Text>(({ conversationId, text }) => {
    const own = build.select({ id }).from(listings).where(eq(listings.conversationId, conversationId));
    return build.delete(searchTexts).where(and(eq(searchTexts.id, own), ne(searchTexts.text, text)));
  });
  const insert = prepared<Text>(({ conversationId, text }) =>
    build
      .insert(searchTexts)
      .select(
        build
          .select({ id: id.as('id'), conversationId: listings.conversationId, text: sql`${text}`.as('text') })
          .from(listings)
          .where(eq(listings.conversationId, conversationId)),
      )
      .onConflictDoNothing(),
  );
  return (conversationId: string, words?: string): Statement[] => {
    if (words === undefined) return [];
    const row = { conversationId, text: searchable(words) };
    return words ? [remove(row), insert(row)] : [remove(row)];
  };
}

/** The profile is a conversation's first text, and its loose facts are its last. What is said goes between. */
const [putProfile, putLooseFacts] = [textAt(sql`0`), textAt(LAST_TEXT)];

const insertText = prepared<Text>(({ conversationId, text }) => {
  const last = build
    .select({ id: max(searchTexts.id) })
    .from(searchTexts)
    .where(
      and(
        eq(searchTexts.conversationId, conversationId),
        sql`${searchTexts.id} & ${LAST_TEXT} < ${LAST_TEXT}`,
      ),
    );
  return build.insert(searchTexts).values({ id: sql`${last} + 1`, conversationId, text });
});

const addTally = prepared<typeof tallies.$inferSelect>((row) =>
  build
    .insert(tallies)
    .values(row)
    .onConflictDoUpdate({
      target: [tallies.conversationId, tallies.kind, tallies.key, tallies.day],
      set: { amount: sql`${tallies.amount} + ${excluded(tallies.amount)}` },
    }),
);

/** The statements that keep the desk's tables in step, for the batch of the commit itself. */
export function* indexWrites(commit: Commit, at: string): Generator<Statement> {
  const { conversationId, index, snapshot } = commit;
  if (!index) return;

  if (index.listing) {
    const { status, date = null, asking = null, completeGoals } = index.listing;
    const fixed = { conversationId, workflow: snapshot.state.workflow, startedAt: at };
    yield putListing({ ...fixed, status, date, asking, completeGoals: completeGoals.join(' ') });
  }

  if (index.tasks) yield deleteTasks({ conversationId });
  for (const task of index.tasks ?? []) yield insertTask({ conversationId, ...columnsOf(task) });

  // Whatever the index says, the words of a rewritten event must not stay in it.
  if (index.isAfresh || commit.rewrites?.length)
    yield statementOf(build.delete(searchTexts).where(eq(searchTexts.conversationId, conversationId)));
  yield* putProfile(conversationId, index.profile);
  yield* putLooseFacts(conversationId, index.looseFacts);
  for (const text of index.texts) yield insertText({ conversationId, text: searchable(text) });

  yield* tallyWrites(conversationId, index.tallies);
  for (const change of index.gaps ?? []) yield* gapWrites(conversationId, snapshot.state.workflow, change);
}

export const tallyWrites = (conversationId: string, added: readonly Tally[]): Statement[] =>
  added.map(({ kind, key, day, amount }) => addTally({ conversationId, kind, key, day, amount }));

const columnsOf = (task: QueuedTask) => ({
  key: task.key,
  kind: task.kind,
  urgency: URGENCIES.indexOf(task.urgency),
  since: task.since,
  date: task.date ?? null,
  showFrom: task.showFrom ?? null,
  soonFrom: task.soonFrom ?? null,
  claimedBy: task.claimedBy?.id ?? null,
  snoozedUntil: task.snoozedUntil ?? null,
});
