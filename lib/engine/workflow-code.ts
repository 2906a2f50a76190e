import { BrokenRule } from '@/lib/core/definition/guard';
import type { Work } from '@/lib/core/effects/events';
import { callWorkflow } from '@/lib/store/commit/workflow-calls';
import type { Delivery, OutboxOptions } from './outbox-worker';

type WorkOf<Kind extends Work['kind']> = Work & { kind: Kind };

export const runWorkflowCode: OutboxOptions['deliver'] = async (delivery) => {
  const { work } = delivery.effect;
  if (work.kind === 'checkpoint') return runCheckpoint(work, delivery);
  if (work.kind !== 'hook') throw new Error(`Nothing here delivers an effect of kind ${work.kind}.`);
  await runHook(work, delivery);
};

/** For conversations that are only practice. A checkpoint reads, and a form can't be completed without it. */
export const runCheckpointsOnly: OutboxOptions['deliver'] = async (delivery) =>
  delivery.effect.work.kind === 'checkpoint' ? runWorkflowCode(delivery) : undefined;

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

function runHook(work: WorkOf<'hook'>, { conversation, idempotencyKey, signal }: Delivery) {
  const { id: conversationId, workflow } = conversation;
  const { form, hook, answers, field = '', step = '', previous = null } = work;
  return callWorkflow(workflow, `forms.${form}.on.${hook}`, signal, async () => {
    const run = workflow.forms.get(form)?.on?.[hook];
    const result = await run?.({ conversationId, idempotencyKey, signal, answers, field, step, previous });
    // `fetch` doesn't throw for a 500.
    if (result instanceof Response && result.status >= 400)
      throw new BrokenRule(`Its request was answered with ${result.status}.`);
  });
}
