import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';

export const printable = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Control characters are not allowed');

/** A caller's own id. It is stored as a key, where a control character or half an emoji would not survive. */
export const callerId = printable.min(1).max(200);

export const instant = z.iso
  .datetime({
    offset: true,
    error: 'Expected an ISO instant with its offset, such as 2027-03-03T09:00:00+03:00',
  })
  .regex(/^2/, 'Expected a year from 2000 to 2999');

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'The request'}: ${message}.`,
  );
  return refused('invalid-request', problems.join(' '));
}
