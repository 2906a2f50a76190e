import { z } from 'zod';
import { CONVERSATION_STATUSES } from '@/lib/core/desk/status';
import { TASK_KINDS } from '@/lib/core/desk/tasks';

/** An address may have been edited or cut short. What can't be read falls back, and the page's controls show to what. */
const loose = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const text = loose(z.string().trim().min(1));
const page = z.coerce.number().int().min(1).max(100_000).catch(1);

export const queueQuery = z.object({
  view: loose(z.enum(['mine', 'unclaimed', 'snoozed'])),
  kind: loose(z.enum(TASK_KINDS)),
  page,
  /** The open task, and its conversation. */
  task: text,
  of: text,
});

export const listQuery = z.object({
  q: text,
  workflow: text,
  status: loose(z.enum(CONVERSATION_STATUSES)),
  page,
});

export const catalogueQuery = z.object({
  workflow: text,
  field: text,
  q: text,
  changed: loose(z.literal('1')),
  page,
});

export const guideQuery = z.object({
  workflow: text,
  q: text,
  slug: text,
  show: loose(z.enum(['changed', 'drifted', 'retired'])),
  page,
});

const rowId = loose(z.coerce.number().int().min(1));

/** Of the pages under the guide's. A question or a draft is named by its number, so no address has a traveler's words. */
export const guideItemQuery = guideQuery.extend({
  key: loose(z.string()),
  question: rowId,
  answer: rowId,
  upload: rowId,
});

export const conversationQuery = z.object({
  tab: loose(z.enum(['timeline', 'traces', 'program'])),
  pages: page,
});

const day = loose(z.iso.date().regex(/^2/));

export const sheetQuery = z.object({ workflow: text, from: day, days: loose(z.literal('1')) });

export const timelineQuery = z.object({ q: text, with: text, from: day, to: day });

export const overviewQuery = z.object({ workflow: text, days: z.enum(['7', '30', '90']).catch('30') });

export type QueueQuery = z.infer<typeof queueQuery>;
export type TimelineQuery = z.infer<typeof timelineQuery>;
export type CatalogueQuery = z.infer<typeof catalogueQuery>;
export type GuideQuery = z.infer<typeof guideQuery>;
export type ListQuery = z.infer<typeof listQuery>;

export const queryIn = (request: Request) => Object.fromEntries(new URL(request.url).searchParams);
