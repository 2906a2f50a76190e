import type { Work } from '@/lib/core/effects';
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

async function runCheckpoint(
  { form, answers }: WorkOf<'checkpoint'>,
  { conversation, idempotencyKey, signal }: Delivery,
) {
  const check = conversation.workflow.forms.get(form)?.checkpoint;
  const problem = await check?.({ conversationId: conversation.id, idempotencyKey, signal, answers });
  // Definitions are loaded without the type checker, and a `false` must not count as a pass.
  if (problem !== undefined && (typeof problem !== 'string' || !problem)) {
    throw new Error('A checkpoint has to return a message, or undefined to pass.');
  }
  return problem;
}

async function runHook(work: WorkOf<'hook'>, { conversation, idempotencyKey, signal }: Delivery) {
  const { form, hook, answers, field = '', step = '', previous = null } = work;
  const run = conversation.workflow.forms.get(form)?.on?.[hook];
  await run?.({ conversationId: conversation.id, idempotencyKey, signal, answers, field, step, previous });
}
