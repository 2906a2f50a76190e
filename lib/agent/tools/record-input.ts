import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import { valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import type { Language } from '@/lib/language/language';

export const quote = z
  .string()
  .describe('The user’s own words, copied exactly and never translated: the whole phrase that gives this');
const tentative = z.boolean().optional().describe('They hedged ("probably"), so it is only pencilled in');
const unsure = z
  .boolean()
  .optional()
  .describe('You are not sure what they meant, so it is put to them for a yes or no');
const field = z.string().describe('A field’s key, as listed under Fields');
const entries = <Shape extends z.ZodRawShape>(description: string, shape: Shape) =>
  z
    .array(z.object({ quote, ...shape }))
    .optional()
    .describe(description);

/** Arrays, strings and enums only, and the same for every workflow: all providers take it and can cache it. */
export const recordInput = z.object({
  answers: entries('Values for fields: new ones, corrections and confirmations', {
    field,
    value: z.string().describe('As text, in the form that the field’s type takes'),
    tentative,
    unsure,
    once: z
      .boolean()
      .optional()
      .describe('It holds this time only, and is not to be remembered for later visits'),
    mode: z.enum(['set', 'add', 'remove']).optional().describe('For list fields only. add by default'),
  }),
  retractions: entries('Answers or facts that they take back, with nothing in their place', {
    field: field.optional(),
    factId: z.string().optional().describe('In place of field, an id from <facts>'),
    once: z
      .boolean()
      .optional()
      .describe('true: for this time only, so memory keeps it. false: it no longer holds at all'),
    unsure,
  }),
  decisions: entries('What they decide about a checklist item', {
    item: z.string().describe('A key from <checklist>. For a field that no item covers, the field’s key'),
    decision: z
      .enum(['deferred', 'declined', 'reopened', 'done'])
      .describe(
        'deferred: later. declined: not wanted. reopened: wanted after all. done: only for an item that no field or confirmation settles',
      ),
    due: z.string().optional().describe('YYYY-MM-DD, if they say by when they will give a deferred item'),
    unsure,
  }),
  facts: entries('Needs and useful details that fit no field', {
    text: z.string().describe('One short sentence that staff can read alone'),
    key: z.string().optional().describe('A short name, if it may be revised later'),
    value: z.string().optional().describe('Its value, if it has a key'),
    tentative,
  }),
  flags: entries('Their answers to questions in <flags>', {
    flagId: z.string().describe('An id from <flags>'),
    resolution: z.enum(['keep', 'accept']).describe('keep: the old value stands. accept: the new one does'),
  }),
  dismissals: entries('Their no to what was proposed, or to all the options that were offered', {}),
  askAgain: entries('Refused or failed requests that they want raised again', {
    action: z.string().describe('A key from <actions>'),
  }),
  reversals: entries('Their wish to undo or redo', {
    action: z.enum(['undo', 'redo']).describe('undo takes back their last change, and redo restores it'),
    field: field.optional().describe('Only this field. Omit for the whole last change'),
    unsure,
  }),
});

export type RecordInput = z.infer<typeof recordInput>;

export function toOperations(input: RecordInput, scene: Scene, language: Language): Operation[] {
  const {
    answers = [],
    retractions = [],
    decisions = [],
    facts = [],
    reversals = [],
    flags = [],
    askAgain = [],
    dismissals = [],
  } = input;
  const answer = ({ value, mode = 'add', ...entry }: (typeof answers)[number]): Operation => {
    const field = fieldAt(scene, entry.field);
    return {
      ...entry,
      type: 'answer',
      value: field ? language.parse(field, value, scene) : value,
      mode: field?.kind === 'list' || field?.list || field?.takes?.several ? mode : undefined,
    };
  };
  const fact = ({ text, key, value, tentative, quote }: (typeof facts)[number]): Operation => {
    // A fact under a field's key would be proposed as its answer, so it passes the same checks.
    const field = fieldOfFact(scene.workflow, key) ?? scene.workflow.fields.get(key ?? '');
    if (field) return answer({ field: field.address, value: value ?? text, tentative, quote });
    const status = tentative ? 'tentative' : 'stated';
    return { type: 'fact', text, key: key || undefined, value: scalarOf(value), status, quote };
  };
  const retract = ({ field = '', factId, once, ...entry }: (typeof retractions)[number]): Operation => {
    const { workflow, state } = scene;
    const fact = factId
      ? state.facts.find(({ id }) => id === factId)
      : factByKey(state, workflow.fields.get(field)?.factKey);
    // Unless the model says otherwise, what was carried in leaves this conversation and not memory.
    const carried = fact?.source.rememberedFrom ? fieldOfFact(workflow, fact.key) : undefined;
    if (carried) return { ...entry, type: 'retract', field: carried.address, once: once ?? true };
    return factId
      ? { ...entry, type: 'retract-fact', factId }
      : { ...entry, type: 'retract', field, once: once || undefined };
  };
  const decide = ({ decision, due, ...entry }: (typeof decisions)[number]): Operation => {
    const { item, quote } = entry;
    const isBareField = scene.workflow.fields.has(item) && !Object.hasOwn(scene.state.items, item);
    if (isBareField && decision === 'deferred') return { type: 'put-off', target: item, quote };
    return decision === 'reopened'
      ? { ...entry, type: 'reopen' }
      : { ...entry, type: 'decide', decision, due: due || undefined };
  };
  return [
    ...reversals.map(
      ({ action, field, ...entry }): Operation => ({ ...entry, type: action, field: field || undefined }),
    ),
    ...retractions.map(retract),
    ...answers.map(answer),
    ...decisions.map(decide),
    ...dismissals.map((entry): Operation => ({ type: 'dismiss', ...entry })),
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
    dismissals: [],
  };
  for (const { quote = '', unsure, ...operation } of operations) {
    if (operation.type === 'answer') {
      const { field, value, tentative, once, mode } = operation;
      input.answers.push({
        field,
        value: valueAsText(value),
        tentative: tentative || undefined,
        once,
        mode,
        quote,
        unsure,
      });
    } else if (operation.type === 'retract') {
      input.retractions.push({ field: operation.field, once: operation.once ?? false, quote, unsure });
    } else if (operation.type === 'decide') {
      input.decisions.push({
        item: operation.item,
        decision: operation.decision,
        due: operation.due,
        quote,
        unsure,
      });
    } else if (operation.type === 'put-off') {
      input.decisions.push({ item: operation.target, decision: 'deferred', quote });
    } else if (operation.type === 'dismiss') {
      input.dismissals.push({ quote });
    } else if (operation.type === 'reopen') {
      input.decisions.push({ item: operation.item, decision: 'reopened', quote, unsure });
    } else if (operation.type === 'fact') {
      const { text, key, value, status } = operation;
      input.facts.push({ text, key, value: value?.toString(), tentative: status === 'tentative', quote });
    } else if (operation.type === 'resolve-flag') {
      if (operation.resolution !== 'cancel')
        input.flags.push({ flagId: operation.flagId, resolution: operation.resolution, quote });
    } else if (operation.type === 'ask-again') {
      input.askAgain.push({ action: operation.action, quote });
    } else if (operation.type === 'undo' || operation.type === 'redo') {
      input.reversals.push({ action: operation.type, field: operation.field, quote, unsure });
    }
  }
  return input;
}
