import { and, eq } from 'drizzle-orm';
import type { Commit } from '@/lib/store/store';
import { NOTE_ERASURE } from './erasures';
import { childTurns, commands, conversations, events, traces } from './schema';
import { assigned, build, prepared, type Statement, statementOf } from './statement';
import { rowOf } from './stored-event';

type Head = Pick<typeof conversations.$inferSelect, 'id' | 'updatedAt' | 'dueAt' | 'snapshot'>;
type EventColumns = Omit<typeof events.$inferSelect, 'position'>;

const insertConversation = prepared<typeof conversations.$inferInsert>((row) =>
  build.insert(conversations).values(row),
);
const updateConversation = prepared<Head>(({ id, ...changes }) =>
  build.update(conversations).set(assigned<Omit<Head, 'id'>>(changes)).where(eq(conversations.id, id)),
);
const insertEvent = prepared<EventColumns>((row) => build.insert(events).values(row));
const rewriteEvent = prepared<EventColumns>(({ conversationId, sequence, ...changes }) =>
  build
    .update(events)
    .set(assigned<Omit<EventColumns, 'conversationId' | 'sequence'>>(changes))
    .where(and(eq(events.conversationId, conversationId), eq(events.sequence, sequence))),
);
const insertCommand = prepared<typeof commands.$inferInsert>((row) => build.insert(commands).values(row));

/** The statements that add a commit to the log. */
export function* logWrites(commit: Commit, at: string): Generator<Statement> {
  const { conversationId: id, creates, commandId, snapshot, dueAt = null, rewrites } = commit;
  const head = { id, updatedAt: at, dueAt, snapshot };
  if (creates) {
    const { workflow, traveler, linkToken } = creates;
    yield insertConversation({ ...head, workflow, traveler, linkToken });
  } else yield updateConversation(head);

  for (const event of commit.events) yield insertEvent(rowOf(id, event));
  const [first, last] = [commit.events[0], commit.events.at(-1)];
  if (commandId && first && last) {
    const sequences = { firstSequence: first.sequence, lastSequence: last.sequence };
    yield insertCommand({ conversationId: id, id: commandId, ...sequences });
  }

  if (!rewrites) return;
  yield NOTE_ERASURE;
  yield statementOf(build.delete(traces).where(eq(traces.conversationId, id)));
  yield statementOf(build.delete(childTurns).where(eq(childTurns.conversationId, id)));
  for (const event of rewrites) yield rewriteEvent(rowOf(id, event));
}
