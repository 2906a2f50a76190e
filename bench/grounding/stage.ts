import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import { parse } from 'yaml';
import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { sameValue } from '@/lib/core/base/json';
import { unwrap } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { givenValue } from '@/lib/core/forms/contact';
import { isInferred } from '@/lib/core/forms/inferred';
import { nextQuestion } from '@/lib/core/turns/questions';
import { createEngine } from '@/lib/engine/engine';
import { loadFolder } from '@/lib/engine/loading/load';
import type { Conversation, Scope } from '@/lib/store/conversation';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { runnersFor } from '@/lib/store/runners';

/** A Wednesday. */
const NOW = '2027-03-03T06:00:00.000Z';

export interface Report {
  figures: Record<string, string>;
  mistakes: string[];
}

export const readYaml = async <Value>(path: string, schema: z.ZodType<Value>) =>
  schema.parse(parse(await readFile(path, 'utf8')));

export const NAIVASHA = 'lib/workflows/naivasha';

export async function workflowIn(folder: string): Promise<Workflow> {
  const { loaded, problems } = await loadFolder(resolve(folder));
  if (!loaded) throw new Error(`Can't load ${folder}: ${JSON.stringify(problems)}`);
  return loaded.workflow;
}

export const outOf = (results: boolean[]) => {
  const count = results.filter(Boolean).length;
  return `${count} of ${results.length} (${((100 * count) / (results.length || 1)).toFixed(1)}%)`;
};

/** Every field's value, with those that wait as facts for their form to start. */
function valuesOf({
  workflow,
  state,
}: Conversation): Record<string, { value: Json; isInferred: boolean } | undefined> {
  const entries = [...workflow.fields.values()].map((field) => {
    const value = state.answers[field.address]?.value ?? givenValue(state, field);
    return [field.address, value === undefined ? undefined : { value, isInferred: isInferred(state, field) }];
  });
  return Object.fromEntries(entries);
}

/** Sends one message through the real turn loop, after `given` has been saved and the next question put. */
export async function sendAfter(
  workflow: Workflow,
  text: string,
  { given = [], model, now = NOW }: { given?: Record<string, Json>[]; model?: LanguageModelV3; now?: string },
) {
  const engine = createEngine({
    store: createInMemoryStore(),
    workflows: [workflow],
    model,
    preparation: {},
    outlets: {},
    now: () => now,
  });
  const { conversations, concierge, preparer } = engine;
  let before = unwrap(await conversations.start({ workflow: workflow.id }));
  const scope: Scope = { conversationId: before.id, actor: { kind: 'traveler' }, channel: 'chat' };
  for (const answers of given) {
    const { refusals } = unwrap(await runnersFor(conversations, scope).forms.answer(answers));
    if (refusals[0]) throw new Error(`${refusals[0].target}: ${refusals[0].message}`);
    before = (await conversations.load(before.id)) ?? before;
    before = (await preparer?.run(before, { change: 'given' }))?.conversation ?? before;
    const reply = {
      replyId: `given-${before.state.version}`,
      text: 'Noted.',
      question: nextQuestion(workflow, before.state),
    };
    before = unwrap(await conversations.commit(scope, { type: 'send-reply', reply })).conversation;
  }
  unwrap(await concierge.send(scope, { id: 'said', text }));
  const { conversation, reply, result } = unwrap(await concierge.replyTo(before.id, 'said'));
  await engine.close();
  // A turn that failed writes nothing wrong, and would flatter the figures.
  if (result.outcome !== 'completed' || result.tookOver)
    throw new Error(`The turn for ${JSON.stringify(text)} failed.`);

  const [was, is] = [valuesOf(before), valuesOf(conversation)];
  const { workflow: served, state } = conversation;
  // What follows from a write, by preparation or by the workflow's own sums, is no write of the model's.
  const follows = (field: string) =>
    state.answers[field]?.source.actor.kind === 'preparer' || served.fields.get(field)?.isReadOnly;
  const changed = Object.keys(is).filter(
    (field) => !sameValue(was[field]?.value, is[field]?.value) && !follows(field),
  );
  return {
    values: is,
    changed,
    reply,
    asked: before.state.question?.field,
    proposed: conversation.state.proposed,
  };
}
