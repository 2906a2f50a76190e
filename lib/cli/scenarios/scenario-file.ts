import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

/** YAML's own timestamps may have a space for the T. */
const instant = z
  .string()
  .transform((typed) => typed.replace(' ', 'T'))
  .pipe(z.iso.datetime({ offset: true, error: 'Expected an ISO instant such as 2027-03-03T09:00:00+03:00' }));
const keys = z.array(z.string());
const statuses = z.record(z.string(), z.string());
const values = z.record(z.string(), z.json());
/** YAML reads a bare 3 as a number, and a traveler may well say "3". */
const text = z.union([z.string(), z.number().transform(String)]);
const pattern = text.transform((source, context) => {
  try {
    return new RegExp(source, 'i');
  } catch (error) {
    context.addIssue(String(error));
    return z.NEVER;
  }
});

const ACTS = ['say', 'approve', 'deny', 'succeed', 'fail'] as const;

const step = z
  .strictObject({
    say: text,
    approve: z.string(),
    deny: z.string(),
    succeed: z.string(),
    fail: z.string(),
    fields: values,
    held: values,
    items: statuses,
    goals: statuses,
    facts: statuses,
    flags: keys,
    approvals: keys,
    inbox: keys,
    asking: z.string().nullable(),
    notAsking: keys,
    reply: pattern,
    notReply: pattern,
    ready: z.boolean(),
  })
  .partial()
  .refine(
    (given) => ACTS.filter((act) => act in given).length === 1,
    `A step does one of: ${ACTS.join(', ')}`,
  );

const scenario = z.strictObject({
  name: text,
  category: z.string().optional(),
  now: instant.optional(),
  may: keys.default([]),
  steps: z.array(step).min(1),
});

const scenarioFile = z.strictObject({
  workflow: z.string(),
  now: instant,
  scenarios: z.array(scenario).min(1),
});

export type Step = z.infer<typeof step>;
export type Scenario = z.infer<typeof scenario> & { workflow: string; now: string };

/** Throws an error that names the file and each mistake in it. A misspelt check is a mistake, not a pass. */
export async function readScenarios(path: string): Promise<Scenario[]> {
  try {
    const source = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
    const { workflow, now, scenarios } = scenarioFile.parse(parse(source));
    return scenarios.map((each) => ({ workflow, now, ...each }));
  } catch (cause) {
    const detail = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(`Can't read the scenarios in ${path}:\n${detail}`, { cause });
  }
}

/** The scenario files of a workflow's folder. */
export function scenarioFilesIn(workflow: string): string[] {
  const folder = join(workflow, 'scenarios');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /\.ya?ml$/i.test(name)).map((name) => join(folder, name));
}
