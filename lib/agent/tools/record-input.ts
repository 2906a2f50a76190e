import { z } from 'zod';
import type { Operation } from '@/lib/core/commands';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { valueAsText } from '@/lib/core/display';
import type { Json } from '@/lib/core/json';
import type { Scene } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';

const quote = z.string();
const tentative = z.boolean().optional();
const entries = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.array(z.object({ quote, ...shape })).optional();

/** Arrays, strings and enums only, and the same for every workflow: all providers take it and can cache it. */
export const recordInput = z.object({
  answers: entries({
    field: z.string(),
    value: z.string(),
    tentative,
    once: z.boolean().optional().describe('If not for later visits too'),
    mode: z.enum(['set', 'add', 'remove']).optional().describe('Lists only. add by default'),
  }),
  retractions: entries({ field: z.string().optional(), factId: z.string().optional() }),
  decisions: entries({
    item: z.string(),
    decision: z.enum(['deferred', 'declined', 'reopened', 'done']),
    due: z.string().optional(),
  }),
  facts: entries({ text: z.string(), key: z.string().optional(), value: z.string().optional(), tentative }),
  flags: entries({ flagId: z.string(), resolution: z.enum(['keep', 'accept']) }),
  askAgain: entries({ action: z.string() }),
  reversals: entries({
    action: z.enum(['undo', 'redo']),
    field: z.string().optional().describe('Omit for the whole last change'),
  }),
});

export type RecordInput = z.infer<typeof recordInput>;

export function toOperations(input: RecordInput, scene: Scene): Operation[] {
  const {
    answers = [],
    retractions = [],
    decisions = [],
    facts = [],
    reversals = [],
    flags = [],
    askAgain = [],
  } = input;
  const answer = ({ value, mode = 'add', ...entry }: (typeof answers)[number]): Operation => {
    const field = scene.workflow.fields.get(entry.field);
    return {
      ...entry,
      type: 'answer',
      value: field ? parseValue(field, value, scene) : value,
      mode: field?.kind === 'list' ? mode : undefined,
    };
  };
  const fact = ({ text, key, value, tentative, quote }: (typeof facts)[number]): Operation => {
    // A fact under a field's key would be proposed as its answer, so it passes the same checks.
    const field = fieldOfFact(scene.workflow, key) ?? scene.workflow.fields.get(key ?? '');
    if (field) return answer({ field: field.address, value: value ?? text, tentative, quote });
    const status = tentative ? 'tentative' : 'stated';
    return { type: 'fact', text, key: key || undefined, value: scalarOf(value), status, quote };
  };
  return [
    ...reversals.map(
      ({ action, field, quote }): Operation => ({ type: action, field: field || undefined, quote }),
    ),
    ...retractions.map(
      ({ field = '', factId, quote }): Operation =>
        factId ? { type: 'retract-fact', factId, quote } : { type: 'retract', field, quote },
    ),
    ...answers.map(answer),
    ...decisions.map(
      ({ item, decision, due, quote }): Operation =>
        decision === 'reopened'
          ? { type: 'reopen', item, quote }
          : { type: 'decide', item, decision, due: due || undefined, quote },
    ),
    ...facts.map(fact),
    ...flags.map((entry): Operation => ({ type: 'resolve-flag', ...entry })),
    ...askAgain.map((entry): Operation => ({ type: 'ask-again', ...entry })),
  ];
}

function scalarOf(text: string | undefined): Json | undefined {
  if (text === 'true' || text === 'false') return text === 'true';
  return text && String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** The call that a hosted model would make for the same operations. */
export function toRecordInput(operations: readonly Operation[]): RecordInput {
  const input: Required<RecordInput> = {
    answers: [],
    retractions: [],
    decisions: [],
    facts: [],
    reversals: [],
    flags: [],
    askAgain: [],
  };
  for (const { quote = '', ...operation } of operations) {
    if (operation.type === 'answer') {
      const { field, value, tentative, once, mode } = operation;
      input.answers.push({
        field,
        value: valueAsText(value),
        tentative: tentative || undefined,
        once,
        mode,
        quote,
      });
    } else if (operation.type === 'retract') {
      input.retractions.push({ field: operation.field, quote });
    } else if (operation.type === 'decide') {
      input.decisions.push({ item: operation.item, decision: operation.decision, due: operation.due, quote });
    } else if (operation.type === 'reopen') {
      input.decisions.push({ item: operation.item, decision: 'reopened', quote });
    } else if (operation.type === 'fact') {
      const { text, key, value, status } = operation;
      input.facts.push({ text, key, value: value?.toString(), tentative: status === 'tentative', quote });
    } else if (operation.type === 'resolve-flag') {
      if (operation.resolution !== 'cancel')
        input.flags.push({ flagId: operation.flagId, resolution: operation.resolution, quote });
    } else if (operation.type === 'ask-again') {
      input.askAgain.push({ action: operation.action, quote });
    } else if (operation.type === 'undo' || operation.type === 'redo') {
      input.reversals.push({ action: operation.type, field: operation.field, quote });
    }
  }
  return input;
}
