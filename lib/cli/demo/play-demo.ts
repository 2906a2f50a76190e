import { join } from 'node:path';
import { doAgentWork, isAgentWork } from '@/lib/agent/background';
import { Concierge } from '@/lib/agent/concierge';
import { Preparer } from '@/lib/agent/preparation/preparer';
import { traceSaver } from '@/lib/agent/trace';
import { act } from '@/lib/cli/scenarios/run-scenario';
import { addDays, addSeconds, dateIn } from '@/lib/core/calendar';
import type { Operation } from '@/lib/core/commands';
import type { Workflow } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/display';
import { unwrap } from '@/lib/core/refusal';
import { Conversations } from '@/lib/runners/conversations';
import type { Store } from '@/lib/runners/store';
import { openDatabase } from '@/lib/server/database';
import { OutboxWorker } from '@/lib/server/effects/outbox-worker';
import type { Settings } from '@/lib/server/settings/settings';
import { indexGuide, loadWorkflows } from '@/lib/server/workflows';
import { readSamples, type Sample } from './samples';

const OPERATOR = { kind: 'operator', id: 'sample', name: 'Sample operator' } as const;
const SECONDS_A_STEP = 40;

/** Plays every workflow's samples into the database, and returns their ids. */
export async function playDemo(settings: Pick<Settings, 'database'>): Promise<string[]> {
  const store = await openDatabase(settings, process.cwd());
  const ids: string[] = [];
  for (const loaded of await loadWorkflows(join(process.cwd(), 'lib/workflows'))) {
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
  const conversations = new Conversations({
    store,
    workflows: [workflow],
    now: () => now,
    outlets: { webhook: supplierIsDown, agents: true },
  });
  const faults: unknown[] = [];
  const shared = {
    conversations,
    subscribers: [traceSaver(store.traces)],
    onError: (error: unknown) => faults.push(error),
  };
  const preparer = new Preparer(shared);
  const concierge = new Concierge({ ...shared, preparer });
  const outbox = new OutboxWorker({
    ...shared,
    retrySeconds: [],
    deliver: (delivery) =>
      isAgentWork(delivery.effect.work)
        ? doAgentWork(shared, delivery)
        : Promise.reject(new Error('The supplier answered 503.')),
  });

  let conversation = unwrap(await conversations.start({ workflow: workflow.id }));
  const { id } = conversation;
  const atDesk = (operation: Operation) =>
    conversations.commit(
      { conversationId: id, actor: OPERATOR, channel: 'desk' },
      { type: 'record', operations: [operation], allOrNothing: true },
    );

  function take(step: Sample['steps'][number], name: string) {
    const { state } = conversation;
    const parts = { conversations, concierge, preparer };
    if (typeof step === 'string') {
      const say = step.replace(/\{([+-]\d+)\}/g, (_, days) => showDate(addDays(today, Number(days)), today));
      return act(parts, id, state, name, { say });
    }
    if ('reply' in step) return atDesk({ type: 'say', text: step.reply });
    if ('note' in step) return atDesk({ type: 'add-note', text: step.note });
    if ('end' in step) return atDesk({ type: 'end-conversation', as: step.end });
    if ('approve' in step || 'deny' in step) return act(parts, id, state, name, step);
    const [tag, outcome] =
      'succeed' in step ? [step.succeed, 'success' as const] : [step.fail, 'failure' as const];
    const inboxId = state.inbox.findLast((each) => each.tag === tag)?.id ?? '';
    return atDesk({ type: 'resolve-request', inboxId, outcome, response: step.response });
  }

  for (const [index, step] of steps.entries()) {
    now = addSeconds(now, SECONDS_A_STEP);
    const taken = await take(step, `step-${index + 1}`);
    if (!taken.ok)
      throw new Error(
        `The sample ${JSON.stringify(steps[0])} stops at step ${index + 1}: ${taken.refusal.message}`,
      );
    await outbox.jobs.idle();
    conversation = await concierge.settle((await conversations.load(id)) ?? conversation);
  }
  await Promise.all([concierge.close(), outbox.jobs.close()]);
  if (faults.length > 0) throw faults[0];
  return id;
}
