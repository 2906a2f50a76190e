import { readFile } from 'node:fs/promises';
import { z } from 'zod';

const slot = z.object({
  key: z.string(),
  description: z.string(),
  type: z.enum(['date', 'time', 'integer', 'enum', 'boolean', 'place', 'text']),
  values: z.array(z.union([z.string(), z.number()])).nullish(),
});
const service = z.object({ description: z.string(), slots: z.array(slot) });

/** A list holds the acceptable spellings of one value. */
const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));

/** All of a turn that a model may see. */
export const turnInput = z.object({
  agent: z.string().nullish(),
  asked: z.array(z.string()).default([]),
  proposed: values.default({}),
  user: z.string(),
});
const dialogue = z.object({
  id: z.string(),
  service: z.string(),
  today: z.iso.date().nullish(),
  turns: z.array(turnInput.extend({ state: values.optional(), said: z.array(z.string()).optional() })),
});

export type Slot = z.infer<typeof slot>;
export type Service = z.infer<typeof service>;
export type TurnInput = z.infer<typeof turnInput>;
export type Dialogue = z.infer<typeof dialogue>;
export type Labels = z.infer<typeof values>;
export type Prediction = Record<string, string | number | boolean>;

/** How the data sets write "no preference". */
export const DONT_CARE = 'dontcare';

const textOf = async (path: string) => new TextDecoder().decode(await readFile(path));

function parsed<Value>(schema: z.ZodType<Value>, json: string, where: string): Value {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    throw new Error(`Can't read ${where}:\n${cause instanceof z.ZodError ? z.prettifyError(cause) : cause}`, {
      cause,
    });
  }
}

export async function readServices(path: string): Promise<Record<string, Service>> {
  return parsed(z.record(z.string(), service), await textOf(path), path);
}

export async function readDialogues(path: string): Promise<Dialogue[]> {
  const lines = (await textOf(path)).split('\n');
  return lines.flatMap((line, index) =>
    line.trim() ? parsed(dialogue, line, `line ${index + 1} of ${path}`) : [],
  );
}
