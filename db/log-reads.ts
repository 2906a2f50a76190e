import { and, asc, between, desc, eq, gt, lt, sql } from 'drizzle-orm';
import { commands, conversations, events } from './schema';
import { build, isOneOf, prepared } from './statement';

// Stored JSON is spliced in as text, and not given to SQLite's JSON functions. See `schema.ts`.

const { workflow, traveler, linkToken, updatedAt, snapshot } = conversations;

export const selectConversation = prepared<{ id: string }>(({ id }) =>
  build
    .select({
      json: sql`'[' || json_array(${workflow}, ${traveler}, ${linkToken}, ${updatedAt}) || ',' || coalesce(${snapshot}, 'null') || ']'`,
    })
    .from(conversations)
    .where(eq(conversations.id, id)),
);

export const selectConversationIds = prepared<{ owner: string }>(({ owner }) =>
  build
    .select({ json: sql`json_quote(${conversations.id})`.as('json') })
    .from(conversations)
    .where(eq(traveler, owner))
    .orderBy(desc(updatedAt)),
);

/** Each as an `EventRow`. */
const eventRows = () =>
  build
    .select({
      json: sql`'[' || ${events.format} || ',' || json_quote(${events.type}) || ',' || ${events.sequence} || ',' || ${events.event} || ']'`.as(
        'json',
      ),
    })
    .from(events);

type Range = { id: string; after: number; before: number; types?: readonly string[]; limit: number };

const selectEvents = (order: typeof asc) =>
  prepared<Range>(({ id, after, before, types, limit }) =>
    eventRows()
      .where(
        and(
          eq(events.conversationId, id),
          gt(events.sequence, after),
          lt(events.sequence, before),
          types && isOneOf(events.type, types),
        ),
      )
      .orderBy(order(events.sequence))
      .limit(limit),
  );

export const selectEarliestEvents = selectEvents(asc);
export const selectLatestEvents = selectEvents(desc);

export const selectEventsOfCommand = prepared<{ id: string; commandId: string }>(({ id, commandId }) =>
  eventRows()
    .innerJoin(commands, eq(commands.conversationId, events.conversationId))
    .where(
      and(
        eq(commands.conversationId, id),
        eq(commands.id, commandId),
        between(events.sequence, commands.firstSequence, commands.lastSequence),
      ),
    ),
);
