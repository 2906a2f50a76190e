import { isMap, isNode, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ok, type Result, refused } from '@/lib/core/refusal';
import { unknownNames } from './names';

/** YAML's own timestamps may have a space for the T. */
const instant = z
  .string()
  .transform((typed) => typed.replace(' ', 'T'))
  .pipe(z.iso.datetime({ offset: true, error: 'Expected an ISO instant such as 2027-03-03T09:00:00+03:00' }));
const keys = z.array(z.string());
const byKey = <const Value extends string>(...values: [Value, ...Value[]]) =>
  z.record(z.string(), z.enum(values));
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

export const ACTS = [
  'say',
  'approve',
  'deny',
  'succeed',
  'fail',
  'set',
  'decide',
  'verify',
  'resolve',
] as const;

const step = z
  .strictObject({
    say: text,
    approve: z.string(),
    deny: z.string(),
    succeed: z.string(),
    fail: z.string(),
    set: values,
    decide: byKey('done', 'deferred', 'declined', 'reopened'),
    verify: values,
    resolve: byKey('keep', 'accept'),
    at: instant,
    fields: values,
    savedOrAsked: values,
    held: values,
    items: byKey('pending', 'done', 'deferred', 'declined', 'inapplicable', 'retired'),
    goals: byKey('active', 'pending', 'complete', 'retired'),
    facts: byKey('tentative', 'stated', 'verified'),
    flags: keys,
    approvals: keys,
    inbox: keys,
    blocked: keys,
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
export type Scenario = z.infer<typeof scenario> & {
  workflow: string;
  now: string;
  /** The file and line of a part of the scenario, by its keys. */
  placeOf(...path: PropertyKey[]): string;
};

/** A refusal gives the line of each mistake. A misspelt check is a mistake, not a pass. */
export function parseScenarios(
  name: string,
  source: string,
  workflows: readonly Workflow[],
): Result<Scenario[]> {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const at = (offset = 0) => `${name}:${lineCounter.linePos(offset).line}`;
  function placeOf(...keys: PropertyKey[]): string {
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => String(key) === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) ? at(node.range?.[0]) : keys.length > 0 ? placeOf(...keys.slice(0, -1)) : at();
  }
  const refuse = (mistakes: string[]) => refused('invalid-value', mistakes.join('\n'));
  if (document.errors.length > 0)
    return refuse(document.errors.slice(0, 1).map(({ pos, message }) => `${at(pos[0])}: ${message}.`));

  const parsed = scenarioFile.safeParse(document.toJS(), { reportInput: true });
  if (!parsed.success) return refuse(parsed.error.issues.flatMap((issue) => describeIssue(issue, placeOf)));
  const { workflow: id, now, scenarios } = parsed.data;
  const workflow = workflows.find((each) => each.id === id);
  if (!workflow)
    return refuse([
      `${placeOf('workflow')}: There is no workflow "${id}". There is: ${workflows.map((each) => each.id).join(', ')}.`,
    ]);

  const read = scenarios.map((each, index) => ({
    workflow: id,
    now,
    ...each,
    placeOf: (...keys: PropertyKey[]) => placeOf('scenarios', index, ...keys),
  }));
  const unknown = read.flatMap((each) => [...unknownNames(each, workflow)]);
  if (unknown.length > 0) return refuse(unknown);
  return ok(read);
}

function describeIssue(issue: z.core.$ZodIssue, placeOf: Scenario['placeOf']): string[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(([scenarioFile, scenario, step][path.length / 2] ?? step).shape).join(', ');
    return issue.keys.map((key) => `${placeOf(...path, key)}: "${key}" is not one of ${known}.`);
  }
  const key = path.findLast((each) => typeof each === 'string') ?? 'The file';
  const isMissing = issue.input === undefined && issue.code !== 'custom';
  return [`${placeOf(...path)}: ${isMissing ? `"${key}" is missing` : `${key}: ${issue.message}`}.`];
}
