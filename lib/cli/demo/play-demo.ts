import type { Project } from '@/lib/cli/project';
import { addDays, addSeconds, dateIn } from '@/lib/core/base/calendar';
import { unwrap } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/forms/display';
import type { Operation } from '@/lib/core/operations';
import { createEngine } from '@/lib/engine/engine';
import { indexGuide, loadWorkflows } from '@/lib/engine/loading/load';
import { runCheckpointsOnly } from '@/lib/engine/workflow-code';
import { openDatabase } from '@/lib/server/database';
import type { Store } from '@/lib/store/store';
import { act } from '@/lib/studio/scenarios/acts';
import { readSamples, type Sample } from './samples';

const OPERATOR = { kind: 'operator', id: 'sample', name: 'Sample operator' } as const;
const SECONDS_A_STEP = 40;

/** Plays every workflow's samples into the database, and returns their ids. */
export async function playDemo({ settings, places }: Project): Promise<string[]> {
  const store = await openDatabase(settings, places.home);
  const ids: string[] = [];
  for (const loaded of await loadWorkflows(places)) {
    await indexGuide(store.guide, loaded);
    for (const sample of await readSamples(loaded.folder))
      ids.push(await play(store, loaded.workflow, sample));
  }
  await store.close();
  return ids;
}

/** Through the real turn loop, with a clock that starts in the past. */
async function play(
  store: Store,
  workflow: Workflow,
  { hoursAgo, supplierIsDown, steps }: Sample,
): Promise<string> {
  const today = dateIn(workflow.timeZone, new Date().toISOString());
  let now = addSeconds(new Date().toISOString(), -hoursAgo * 3600 - steps.length * SECONDS_A_STEP);
  const faults: unknown[] = [];
  const engine = createEngine({
    store,
    workflows: [workflow],
    now: () => now,
    outlets: { webhook: supplierIsDown, agents: true },
    retrySeconds: [],
    deliver: (delivery) =>
      delivery.effect.work.kind === 'webhook'
        ? Promise.reject(new Error('The supplier answered 503.'))
        : runCheckpointsOnly(delivery),
    onError: (error) => faults.push(error),
  });
  const { conversations } = engine;

  let conversation = unwrap(await conversations.start({ workflow: workflow.id }));
  const { id } = conversation;
  const atDesk = (operation: Operation) =>
    conversations.commit(
      { conversationId: id, actor: OPERATOR, channel: 'desk' },
      { type: 'record', operations: [operation], allOrNothing: true },
    );

  function take(step: Sample['steps'][number], name: string) {
    const { state } = conversation;
    if (typeof step === 'string') {
      const say = step.replace(/\{([+-]\d+)\}/g, (_, days) => showDate(addDays(today, Number(days)), today));
      return act(engine, conversation, name, { say });
    }
    if ('reply' in step) return atDesk({ type: 'say', text: step.reply });
    if ('note' in step) return atDesk({ type: 'add-note', text: step.note });
    if ('end' in step) return atDesk({ type: 'end-conversation', as: step.end });
    if ('approve' in step || 'deny' in step) return act(engine, conversation, name, step);
    const [tag, outcome] =
      'succeed' in step ? [step.succeed, 'success' as const] : [step.fail, 'failure' as const];
    const inboxId = state.inbox.findLast((each) => each.tag === tag && each.status === 'pending')?.id ?? '';
    return atDesk({ type: 'resolve-request', inboxId, outcome, response: step.response });
  }

  for (const [index, step] of steps.entries()) {
    now = addSeconds(now, SECONDS_A_STEP);
    const taken = await take(step, `step-${index + 1}`);
    if (!taken.ok)
      throw new Error(
        `The sample ${JSON.stringify(steps[0])} stops at step ${index + 1}: ${taken.refusal.message}`,
      );
    await engine.idle();
    conversation = (await conversations.load(id)) ?? conversation;
  }
  await engine.close();
  if (faults.length > 0) throw faults[0];
  return id;
}
