import { z } from 'zod';
import type { AnyDefinition } from './any-definition';
import { FIELD_KINDS } from './field-kind';
import type { Mistake } from './mistake';
import { WEEKDAYS } from './team';

const text = z.string().min(1);
const texts = z.array(z.string());
const page = z.url({ protocol: /^https?$/, error: 'Expected an address that starts with https://' });
const flag = z.boolean();
const code = z.custom((value) => typeof value === 'function', 'Expected a function');
const schema = z.custom((value) => value instanceof z.ZodType, 'Expected a schema, such as z.string()');
const byKey = (value: z.ZodType) => z.record(z.string(), value);
const throwsNot = (make: (value: string) => unknown) => (value: string) => {
  try {
    return Boolean(make(value));
  } catch {
    return false;
  }
};

function object(required: z.ZodRawShape, optional: Record<string, z.ZodType> = {}) {
  const shape = { ...required, ...z.object(optional).partial().shape };
  const error = ({ code }: { code?: string }) =>
    code === 'unrecognized_keys' ? `It takes ${Object.keys(shape).join(', ')}` : undefined;
  return z.strictObject(shape, { error });
}

const option = object(
  { label: text },
  { phrase: text, cues: texts, description: text, details: texts, noPreference: flag },
);
/** What a field and a value of a list's entry have in common. */
const value = {
  description: z.string(),
  kind: z.enum(FIELD_KINDS),
  unit: z.enum(['minutes', 'hours', 'days', 'nights']),
  when: code,
  check: code,
  notInPast: flag,
  notInFuture: flag,
  options: byKey(option.optional()),
  cues: texts,
  ignore: texts,
  terms: texts,
  phrase: code,
  standIn: z.json(),
  sensitive: flag,
};
const part = object({}, { label: text, question: z.union([text, code]), required: flag, ...value });
const catalogue = object(
  { options: z.union([text, z.array(z.unknown())], 'Expected a list, or the address of a look-up') },
  {
    noun: text,
    per: text,
    holds: text,
    features: byKey(option.optional()),
    attributes: byKey(text),
    wishes: code,
  },
);
const field = object(
  { schema, label: text },
  {
    question: text,
    ...value,
    whileHeld: text,
    checkNew: code,
    after: text,
    offer: code,
    catalogue,
    entry: object(
      {},
      {
        noun: text,
        namedBy: text,
        next: text,
        another: text,
        countedBy: text,
        fields: byKey(part.optional()),
      },
    ),
    compute: code,
    orAsk: flag,
    holdsForHours: z
      .number()
      .positive()
      .max(24 * 366),
    lookUp: object({ from: texts, run: code }),
    orElse: text,
    renamedFrom: z.union([text, texts]),
    shared: flag,
    remembered: flag,
    prepareFrom: text,
    evidence: z.enum(['stated', 'verified']),
    follow: code,
  },
);
const form = object(
  { title: text, fields: byKey(field) },
  {
    steps: byKey(object({ title: text, fields: texts })),
    starts: z.union([z.literal('byCommand'), code], "Expected 'byCommand' or a function"),
    when: code,
    whileHeld: text,
    on: object({}, { fill: code, change: code, stepComplete: code, complete: code }),
    checkpoint: code,
  },
);
const item = object(
  { title: text },
  {
    answers: texts,
    optIn: text,
    verifiedBy: text,
    question: text,
    orByWord: flag,
    when: code,
    required: z.union([flag, text]),
    due: code,
    cues: texts,
  },
);
const goal = object(
  { title: text, items: byKey(item) },
  { when: code, policy: code, cues: texts, declinedBy: texts },
);
const wording = { label: text, text };
const outcomes = object(
  {},
  { requested: object(wording), confirmed: object(wording), failed: object(wording, { final: flag }) },
);
const tools = byKey(
  object(
    {
      description: text,
      input: z.custom((value) => value instanceof z.ZodObject, 'Expected a z.object()'),
      run: code,
    },
    { textOnly: flag, requiresPermission: flag, title: text, labels: byKey(text.optional()) },
  ),
);

const clock = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Expected a time such as 08:30');
const day = z.iso.date('Expected a date such as 2027-04-02');
const CLOSED =
  'Expected a date such as 2027-04-02, one for every year such as 12-25, or { from, to } with two dates in order';
const openingHours = object(
  {
    open: z
      .array(
        object({
          days: z.array(z.enum(WEEKDAYS)).min(1),
          from: clock.refine((time) => time !== '24:00', 'A day starts at 00:00'),
          to: clock,
        }).refine(({ from, to }) => from !== to, 'For a whole day, write 00:00 to 24:00'),
      )
      .min(1),
  },
  {
    closed: z.array(
      z.union(
        [
          day,
          z.string().refine((date) => day.safeParse(`2000-${date}`).success, CLOSED),
          z.strictObject({ from: day, to: day }).refine(({ from, to }) => from <= to, CLOSED),
        ],
        CLOSED,
      ),
    ),
  },
);

const definition = object(
  { id: z.string().regex(/^[\w-]+$/, 'Use letters, digits, - and _'), version: z.int().min(1), title: text },
  {
    noun: text,
    people: object({}, { traveler: text, supplier: text }),
    timeZone: text.refine(
      throwsNot((timeZone) => new Intl.DateTimeFormat('en', { timeZone })),
      'Expected a zone such as Europe/London',
    ),
    locale: text.refine(
      throwsNot((tag) => new Intl.Locale(tag)),
      'Expected a tag such as en-GB',
    ),
    currency: object(
      { code: z.string().regex(/^[A-Z]{3}$/, 'Expected a code such as GBP') },
      { cues: texts },
    ),
    brand: object(
      { name: z.string().regex(/^(?=.*\S)\P{Cc}{1,60}$/u, 'Expected one line of up to 60 characters') },
      { logo: text, accent: text, darkAccent: text, privacyUrl: page },
    ),
    requireSignIn: object({ url: page }),
    welcome: object({ headline: text, intro: text, openers: texts }),
    description: z.string(),
    instructions: z.string(),
    revisable: flag,
    openingHours,
    raiseTasks: object(
      {},
      {
        whenReady: flag,
        whenQuietForHours: z
          .number()
          .positive()
          .max(24 * 366),
      },
    ),
    forms: byKey(form),
    goals: byKey(goal),
    facts: z.union([code, z.array(object({ key: text, text }, { value: z.json(), verified: flag }))]),
    hostFacts: texts,
    context: byKey(code),
    tools,
    agents: byKey(
      object(
        { title: text, description: text, instructions: z.string(), builtin: code },
        { tools, cues: texts },
      ),
    ),
    memory: object(
      {},
      {
        entities: byKey(object({ label: text, schema }, { identity: texts, from: text, listedIn: text })),
        relations: byKey(object({ label: text, from: texts, to: text })),
        episodes: texts,
      },
    ),
    documents: byKey(object({ description: text, fields: texts }, { cues: texts, read: code })),
    actions: byKey(
      object(
        { title: text, recipient: text, inputs: texts, tag: text, completes: text },
        { each: text, optionalInputs: texts, when: code, outcomes, cues: texts },
      ),
    ),
    calendar: z.array(
      object({ title: text, date: text }, { time: text, until: text, action: text, each: text }),
    ),
    sheet: object({ title: text, date: text, columns: texts }),
    readyCheck: code,
    contact: text,
    summary: texts,
  },
);

/** What the type checker would have said, had the definition been loaded with it. */
export function shapeMistakes(given: AnyDefinition): Mistake[] {
  const issues = definition.safeParse(given, { reportInput: true }).error?.issues ?? [];
  return issues.flatMap((issue) => {
    const path = issue.path.map(String);
    const where = path.join('.') || 'The workflow';
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `${where} has no property "${key}". ${issue.message}.`,
      }));
    return {
      path,
      message: issue.input === undefined ? `${where} is missing.` : `${where}: ${issue.message}.`,
    };
  });
}
