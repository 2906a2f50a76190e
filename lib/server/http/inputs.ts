import { z } from 'zod';
import { tapSchema } from '@/lib/agent/tap';
import { callerId, parseInput, printable } from '@/lib/engine/caller-input';

export { callerId, parseInput, printable };

/** The core judges the text itself, so that every channel refuses it in the same words. */
export const messageInput = z.object({ id: callerId, text: z.string() });

/** The other parts of a message with files. `field` is the file field that they are for. */
export const uploadInput = z.object({
  id: callerId,
  text: z.string().default(''),
  field: z.string().max(300).optional(),
});

export const subjectInput = z.union([
  z.object({ field: z.string() }),
  z.object({ item: z.string() }),
  z.object({ factId: z.string() }),
]);

export const chatInput = messageInput.extend({ isSpoken: z.boolean().optional() });
export const turnInput = z.object({ messageId: callerId });
export const tapInput = z.object({
  id: callerId,
  tap: tapSchema,
  from: z.enum(['tap', 'panel']),
  basedOn: z.int().optional(),
  confirmed: z.boolean().optional(),
});
