import { dateIn } from '@/lib/core/base/calendar';
import { MOST_RESULT_BYTES } from '@/lib/core/definition/derived';
import { BrokenRule } from '@/lib/core/definition/guard';
import { asValueOf } from '@/lib/core/definition/guarded';
import { pathOfField } from '@/lib/core/definition/mistake';
import type { Work } from '@/lib/core/effects/events';
import { readableAnswers } from '@/lib/core/forms/answers';
import { responseAsText } from '@/lib/core/forms/display';
import { toolAsRequested, toolRequestOf } from '@/lib/core/requests/tool-requests';
import { callWorkflow } from '@/lib/store/commit/workflow-calls';
import { type Delivery, NotRun, type OutboxOptions } from './outbox-worker';

type WorkOf<Kind extends Work['kind']> = Work & { kind: Kind };

export const runWorkflowCode: OutboxOptions['deliver'] = async (delivery) => {
  const { work } = delivery.effect;
  if (work.kind === 'checkpoint') return runCheckpoint(work, delivery);
  if (work.kind === 'look-up') return runLookUp(work, delivery);
  if (work.kind === 'tool') return runTool(work, delivery);
  if (work.kind !== 'hook') throw new Error(`Nothing here delivers an effect of kind ${work.kind}.`);
  await runHook(work, delivery);
};

/** For conversations that are only practice. Checkpoints and look-ups only read, and a form can't be completed without them. */
export const runCheckpointsOnly: OutboxOptions['deliver'] = async (delivery) => {
  const { kind } = delivery.effect.work;
  if (kind === 'tool') throw new NotRun('This conversation is for practice.');
  return kind === 'checkpoint' || kind === 'look-up' ? runWorkflowCode(delivery) : undefined;
};

function runCheckpoint(
  { form, answers }: WorkOf<'checkpoint'>,
  { conversation, idempotencyKey, signal }: Delivery,
) {
  const { id: conversationId, workflow } = conversation;
  return callWorkflow(workflow, `forms.${form}.checkpoint`, signal, async () => {
    const problem = await workflow.forms
      .get(form)
      ?.checkpoint?.({ conversationId, idempotencyKey, signal, answers });
    // Definitions are loaded without the type checker, and a `false` must not count as a pass.
    if (problem !== undefined && (typeof problem !== 'string' || !problem))
      throw new BrokenRule('A checkpoint has to return a message, or undefined to pass.');
    return problem;
  });
}

/** Gives the result as JSON, which is `null` where there was nothing to find. */
function runLookUp(
  { field: address, answers }: WorkOf<'look-up'>,
  { conversation, idempotencyKey, signal }: Delivery,
) {
  const { id: conversationId, workflow } = conversation;
  const field = workflow.fields.get(address);
  return callWorkflow(workflow, `${pathOfField(address)}.lookUp.run`, signal, async () => {
    const result = await field?.lookUp?.run({ conversationId, idempotencyKey, signal, answers });
    checkResponse(result);
    const json = JSON.stringify((field && asValueOf(field.schema, result)) ?? null);
    if (Buffer.byteLength(json) > MOST_RESULT_BYTES)
      throw new BrokenRule(
        `Its result is over ${MOST_RESULT_BYTES / 1000} kB, which is the most that a conversation keeps.`,
      );
    return json;
  });
}

function runHook(work: WorkOf<'hook'>, { conversation, idempotencyKey, signal }: Delivery) {
  const { id: conversationId, workflow } = conversation;
  const { form, hook, answers, field = '', step = '', previous = null } = work;
  return callWorkflow(workflow, `forms.${form}.on.${hook}`, signal, async () => {
    const run = workflow.forms.get(form)?.on?.[hook];
    const result = await run?.({ conversationId, idempotencyKey, signal, answers, field, step, previous });
    checkResponse(result);
  });
}

/** Gives the result in words. */
function runTool({ approvalId }: WorkOf<'tool'>, { conversation, effect, idempotencyKey, signal }: Delivery) {
  const { id: conversationId, workflow, state } = conversation;
  const request = toolRequestOf(state, approvalId);
  const tool = request && toolAsRequested(workflow, request);
  if (!tool) throw new NotRun('It is no longer the tool that was allowed.');
  const answers = readableAnswers(workflow, state);
  const today = dateIn(workflow.timeZone, effect.queuedAt);
  return callWorkflow(workflow, `tools.${request.tool.name}.run`, signal, async () => {
    const inputs = structuredClone(request.inputs);
    const result = await tool.run(inputs, { conversationId, answers, today, idempotencyKey, signal });
    checkResponse(result);
    return responseAsText(JSON.parse(JSON.stringify({ result })).result);
  });
}

/** `fetch` doesn't throw for a 500. */
function checkResponse(result: unknown): void {
  if (result instanceof Response && result.status >= 400)
    throw new BrokenRule(`Its request was answered with ${result.status}.`);
}
