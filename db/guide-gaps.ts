import { and, desc, eq, lt } from 'drizzle-orm';
import type { GapChange } from '@/lib/store/desk-rows';
import type { Connection } from './connection';
import { guideGaps } from './guide-schema';
import { events } from './schema';
import { build, prepared, type Statement } from './statement';
import { eventOf } from './stored-event';

/** A question that the guide didn't answer. */
export interface Gap {
  id: number;
  conversationId: string;
  text: string;
  at: string;
  /** Sections were suggested, and passed over. */
  hadSuggestions: boolean;
}

export interface GuideGaps {
  count(workflow: string): Promise<number>;
  /** Newest first. */
  latest(workflow: string, limit: number): Promise<Gap[]>;
}

const insertGap = prepared<Omit<typeof guideGaps.$inferSelect, 'id'>>((row) =>
  build.insert(guideGaps).values(row),
);

const deleteOfReplyBefore = prepared<{ conversationId: string; sequence: number }>(
  ({ conversationId, sequence }) => {
    const before = build
      .select({ sequence: events.sequence })
      .from(events)
      .where(
        and(
          eq(events.conversationId, conversationId),
          lt(events.sequence, sequence),
          eq(events.type, 'reply-sent'),
        ),
      )
      .orderBy(desc(events.sequence))
      .limit(1);
    return build
      .delete(guideGaps)
      .where(and(eq(guideGaps.conversationId, conversationId), eq(guideGaps.sequence, before)));
  },
);

/** For the batch of the reply's own commit. */
export function* gapWrites(
  conversationId: string,
  workflow: string,
  change: GapChange,
): Generator<Statement> {
  const { sequence, count, isTakenUp } = change;
  if (isTakenUp) yield deleteOfReplyBefore({ conversationId, sequence });
  for (let place = 0; place < count; place++) yield insertGap({ workflow, conversationId, sequence, place });
}

export function libsqlGuideGaps(connection: Connection): GuideGaps {
  const { id, conversationId, sequence, place } = guideGaps;
  return {
    count: (workflow) => connection.run((db) => db.$count(guideGaps, eq(guideGaps.workflow, workflow))),

    async latest(workflow, limit) {
      const rows = await connection.run((db) =>
        db
          .select({ id, conversationId, sequence, place, format: events.format, stored: events.event })
          .from(guideGaps)
          .innerJoin(events, and(eq(events.conversationId, conversationId), eq(events.sequence, sequence)))
          .where(eq(guideGaps.workflow, workflow))
          .orderBy(desc(id))
          .limit(limit),
      );
      return rows.flatMap(({ id, conversationId, sequence, place, format, stored }) => {
        const event = eventOf([format, 'reply-sent', sequence, JSON.parse(stored)]);
        const { gaps, suggested = [] } = (event.type === 'reply-sent' && event.guide) || {};
        const text = gaps?.[place]?.text;
        return text ? { id, conversationId, text, at: event.at, hadSuggestions: suggested.length > 0 } : [];
      });
    },
  };
}
