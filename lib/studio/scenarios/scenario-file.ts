import { z } from 'zod';

/** YAML's own timestamps may have a space for the T. */
const instant = z
  .string()
  .transform((typed) => typed.replace(' ', 'T'))
  .pipe(z.iso.datetime({ offset: true, error: 'Expected an ISO instant such as 2027-03-03T09:00:00+03:00' }));
export const keys = z.array(z.string());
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

export const step = z
  .strictObject({
    say: text,
    attach: z.union([z.string().transform((path) => [path]), keys.min(1)]),
    field: z.string(),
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
    (given) => ACTS.filter((act) => act in given || (act === 'say' && given.attach)).length === 1,
    `A step does one of: ${ACTS.join(', ')}, attach. Only say and attach go together`,
  )
  .refine(
    ({ field, attach }) => !field || attach,
    'field says what attached files are for, so it needs attach',
  );

export const scenario = z.strictObject({
  name: text,
  category: z.string().optional(),
  now: instant.optional(),
  may: keys.default([]),
  steps: z.array(step).min(1),
});

export const scenarioFile = z.strictObject({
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
  /** A file that a step attaches. Undefined if there is none at that path. */
  open(path: string): Promise<File | undefined>;
};
