import { z } from 'zod';
import { tapSchema } from '@/lib/agent/tap';
import { ok, type Result, refused } from '@/lib/core/base/refusal';

export const printable = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Control characters are not allowed');

/** A caller's own id. It is stored as a key, where a control character or half an emoji would not survive. */
export const callerId = printable.min(1).max(200);

/** The core judges the text itself, so that every channel refuses it in the same words. */
export const messageInput = z.object({ id: callerId, text: z.string() });

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'The request'}: ${message}.`,
  );
  return refused('invalid-request', problems.join(' '));
}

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
