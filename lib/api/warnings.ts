import { z } from 'zod';
import { clip, listOf } from '@/lib/core/base/prose';

const MOST_WARNINGS = 20;

/** Names what a body has that its schema doesn't. A misspelt `sentAt` would otherwise be dropped unnoticed. */
export function strayProperties(body: unknown, schema: z.ZodObject = z.object({}), path = ''): string[] {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return [];
  const known = Object.keys(schema.shape);
  const expected = known.length > 0 ? `only ${listOf(known)}` : 'no properties';
  return Object.entries(body)
    .flatMap(([key, value]) => {
      if (!known.includes(key))
        return `${path}${clip(key, 100).toWellFormed()}: Unknown, so it was ignored. Expected ${expected}.`;
      const inner = schema.shape[key];
      return inner instanceof z.ZodObject ? strayProperties(value, inner, `${path}${key}.`) : [];
    })
    .slice(0, MOST_WARNINGS);
}

export async function withWarnings(response: Response, warnings: string[]): Promise<Response> {
  const { status, headers } = response;
  if (warnings.length === 0 || !headers.get('content-type')?.includes('json')) return response;
  return Response.json({ ...(await response.json()), warnings }, { status, headers });
}
