import { z } from 'zod';
import { TASK_KINDS, URGENCIES } from '@/lib/core/desk/tasks';
import type { HostEvent } from '@/lib/core/effects/events';
import { message, receipt } from './messages';
import { approval } from './state';

const webhook = (type: HostEvent['type'], summary: string, data: z.ZodRawShape) =>
  z
    .object({
      type: z.literal(type),
      timestamp: z.iso.datetime(),
      data: z.object({
        conversationId: z.string(),
        reference: z.string(),
        workflow: z.string(),
        traveler: z.string().optional().describe('Your own id for the person, if you gave one'),
        ...data,
      }),
    })
    .describe(summary);

/** The bodies that THROUGHLINE_EVENTS_URL gets. */
export const EVENT_WEBHOOKS: Record<HostEvent['type'], z.ZodType> = {
  'message.created': webhook('message.created', 'There is a message for the traveler', {
    message,
    kind: z.enum(['reply', 'news', 'staff']),
    inReplyTo: z.string().optional().describe('The id of the message that a reply answers'),
    receipt: receipt.optional(),
  }),
  'approval.requested': webhook('approval.requested', 'The traveler’s permission is needed', { approval }),
  'task.opened': webhook('task.opened', 'A task has joined the desk’s queue', {
    task: z.object({ key: z.string(), kind: z.enum(TASK_KINDS), urgency: z.enum(URGENCIES) }),
  }),
  'conversation.ready': webhook('conversation.ready', 'Nothing is left to ask or to wait for', {}),
};
