import { z } from 'zod';

// What the routes answer, for openapi.json. e2e/support/contract.ts holds every answer in the tests against it.

const texts = z.array(z.string());
const instant = z.iso.datetime({ offset: true });
const byKey = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);
const anyValue = z.unknown().optional();

export const actor = z
  .object({
    kind: z.enum(['traveler', 'model', 'preparer', 'agent', 'operator', 'host', 'supplier', 'system']),
    id: z.string().optional(),
    name: z.string().optional(),
    isGuest: z.boolean().optional(),
  })
  .meta({ id: 'Actor' });

export const channel = z.enum(['chat', 'voice', 'tap', 'panel', 'api', 'webhook', 'desk', 'code']);

export const attachment = z
  .object({ id: z.string(), name: z.string(), type: z.string(), size: z.int(), pages: z.int() })
  .meta({ id: 'Attachment' });

const source = z
  .object({
    actor,
    channel,
    at: instant,
    messageId: z.string().optional(),
    quote: z.string().optional(),
    span: z.array(z.int()).length(2).optional().describe('Where the quote starts and ends in its message'),
    inferred: z.boolean().optional().describe('It could not be checked, and is not yet confirmed'),
    proposalId: z.string().optional(),
    file: z
      .object({
        fileId: z.string(),
        name: z.string(),
        page: z.int(),
        quote: z.string().optional(),
        isSeen: z.boolean().optional().describe('A model read the words from a picture'),
      })
      .optional()
      .describe('The file that it was read from or, for a verified fact, checked against'),
    evidence: z
      .object({ factId: z.string(), sequence: z.int(), text: z.string(), value: anyValue })
      .optional(),
    rememberedFrom: instant.optional(),
    isCorrection: z.boolean().optional(),
    once: z.boolean().optional(),
  })
  .meta({ id: 'Source' });

const field = z.object({
  status: z.enum(['empty', 'filled', 'held', 'invalid']),
  value: anyValue,
  source: source.optional(),
  entries: texts.optional().describe('The ids of a list’s entries, in order'),
  madeFrom: texts.optional(),
  holdsUntil: instant.optional(),
  lookUp: z
    .object({
      status: z.enum(['running', 'failed', 'found', 'not-found']).optional(),
      at: instant.optional(),
    })
    .optional(),
});

const fact = z.object({
  id: z.string(),
  key: z.string().optional(),
  value: anyValue,
  text: z.string(),
  status: z.enum(['tentative', 'stated', 'verified']),
  scope: z.enum(['conversation', 'traveler']).optional(),
  revision: z.int(),
  source,
});

const flag = z.object({
  id: z.string(),
  target: z.string(),
  status: z.enum(['open', 'resolved']),
  cause: z.enum(['evidence', 'inputs', 'unwanted', 'contradiction', 'unheard', 'outnumbered']),
  settledBy: z.enum(['traveler', 'operator']),
  differences: z.array(z.object({ field: z.string().optional(), before: anyValue, after: anyValue })),
  openedAt: instant,
  resolution: z.enum(['keep', 'accept', 'cancel', 'lapsed']).optional(),
  reason: z.string().optional(),
  resolvedBy: actor.optional(),
  isOutdated: z.boolean().optional(),
});

const rows = z.array(z.object({ label: z.string(), shown: z.string() }));

export const approval = z
  .object({
    id: z.string(),
    action: z.string(),
    status: z.enum(['pending', 'granted', 'denied', 'withdrawn']),
    inputs: byKey(z.unknown()),
    warnings: z.array(
      z.object({
        field: z.string(),
        cause: z.enum(['inferred', 'flagged', 'unheard', 'unavailable']),
        message: z.string(),
        blocks: z.boolean(),
      }),
    ),
    card: z
      .object({ title: z.string(), rows })
      .optional()
      .describe('While it is pending: what to show the traveler'),
    tool: z
      .object({
        name: z.string(),
        title: z.string(),
        stage: z.string(),
        rows,
        warning: z.string().optional(),
        result: z.string().optional(),
      })
      .optional(),
  })
  .meta({ id: 'Approval' });

const inboxItem = z.object({
  id: z.string(),
  tag: z.string(),
  text: z.string(),
  blocking: z.boolean(),
  status: z.enum(['pending', 'resolved']),
  postedAt: instant,
  item: z.string().optional(),
  approvalId: z.string().optional(),
  viaWebhook: z.boolean().optional(),
  to: z.string().optional(),
  isGivenUp: z.boolean().optional(),
  resolvedBy: actor.optional(),
  outcome: z.enum(['success', 'failure']).optional(),
  response: anyValue,
});

export const optionParts = {
  label: z.string(),
  description: z.string().optional(),
  details: texts.optional(),
  picture: z.string().optional(),
  unmet: texts.optional(),
};

const question = z.object({
  text: z.string(),
  fields: texts,
  kind: z
    .string()
    .optional()
    .describe('The kind of value that is asked for, such as date, headcount or choice'),
  sensitive: z.boolean().optional().describe('Its answer is masked wherever it is shown'),
  choices: z.array(z.object({ ...optionParts, text: z.string().describe('Send it as the next message') })),
});

export const warnings = texts
  .optional()
  .describe('The properties of the request’s body that were ignored, if any');

export const status = z.enum(['open', 'closed', 'cancelled']);

export const state = z
  .object({
    id: z.string(),
    workflow: z.string(),
    version: z.int().describe('The log’s last sequence number'),
    status,
    takenOver: z.boolean(),
    fields: byKey(field),
    goals: byKey(z.object({ status: z.enum(['active', 'pending', 'complete', 'retired']) })),
    items: byKey(
      z.object({ status: z.enum(['pending', 'done', 'deferred', 'declined', 'inapplicable', 'retired']) }),
    ),
    followUps: z.array(z.object({ item: z.string(), title: z.string(), due: z.iso.date().optional() })),
    facts: z.array(fact),
    files: z.array(
      z.object({
        ...attachment.shape,
        at: instant,
        reading: z.enum(['proposed', 'known', 'nothing', 'unreadable', 'anothers']).optional(),
      }),
    ),
    flags: z.array(flag),
    approvals: z.array(approval),
    inbox: z.array(inboxItem),
    effects: z.array(
      z.object({
        id: z.string(),
        kind: z.string(),
        status: z.enum(['pending', 'dead']),
        attempts: z.int(),
        error: z.string().optional(),
      }),
    ),
    faults: z.array(
      z.object({
        path: z.string(),
        place: z.string().optional(),
        cause: z.string(),
        message: z.string().optional(),
        since: instant,
        isBlocking: z.boolean(),
      }),
    ),
    checkpoints: byKey(
      z.object({ status: z.enum(['running', 'passed', 'failed']), problem: z.string().optional() }),
    ),
    tasks: z.array(z.object({ text: z.string(), done: z.boolean() })).describe('The concierge’s own to-dos'),
    counts: z.object({ turns: z.int(), tokens: z.int() }),
    preparation: z.object({ outage: z.boolean() }),
    asking: z.string().nullable(),
    question: question.nullable(),
    ready: z.boolean(),
    warnings,
  })
  .meta({ id: 'State' });
