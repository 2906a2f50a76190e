import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

/** A string is a message. In one, `{+3}` is the date three days from today. */
const step = z.union([
  z.string(),
  z.strictObject({ approve: z.string() }),
  z.strictObject({ deny: z.string() }),
  z.strictObject({ succeed: z.string(), response: z.string().optional() }),
  z.strictObject({ fail: z.string(), response: z.string().optional() }),
  z.strictObject({ reply: z.string() }),
  z.strictObject({ note: z.string() }),
  z.strictObject({ end: z.enum(['closed', 'cancelled']) }),
]);

const sample = z.strictObject({
  hoursAgo: z.number().positive(),
  /** Its webhook goes to a supplier that never answers. */
  supplierIsDown: z.boolean().optional(),
  steps: z.array(step),
});

export type Sample = z.infer<typeof sample>;

/** A workflow's `demo.yaml`, if it has one. */
export async function readSamples(folder: string): Promise<Sample[]> {
  const path = join(folder, 'demo.yaml');
  return existsSync(path) ? z.array(sample).parse(parse(await readFile(path, 'utf8'))) : [];
}
