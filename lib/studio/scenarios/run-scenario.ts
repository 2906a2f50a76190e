import type { LanguageModelV3 } from '@ai-sdk/provider';
import { describeError } from '@/lib/agent/describe-error';
import type { Subscriber } from '@/lib/agent/turn-events';
import { unwrap } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { describeFault } from '@/lib/core/faults/faults';
import { unseal } from '@/lib/core/sensitive/seals';
import { publicState } from '@/lib/core/views/public-state';
import { createEngine } from '@/lib/engine/engine';
import { runCheckpointsOnly } from '@/lib/engine/workflow-code';
import type { Conversation } from '@/lib/store/conversation';
import type { Store } from '@/lib/store/store';
import { act } from './acts';
import { checkStep, checkThroughout, type Mismatch } from './checks';
import { ACTS, type Scenario } from './scenario-file';

/** All that is wrong after a scenario's first failing step. */
export interface Failure {
  step: number;
  act: string;
  reply: string;
  mismatches: Mismatch[];
  /** What went wrong apart from the checks. */
  faults: string[];
}

interface Stage {
  store: Store;
  workflows: readonly Workflow[];
  hosted?: LanguageModelV3;
  subscribers?: Subscriber[];
}

/** Plays a scenario as far as its first failing step. */
export async function runScenario(scenario: Scenario, stage: Stage): Promise<Failure | undefined> {
  const messages = new Map(scenario.steps.map(({ say = '' }, index) => [nameOf(index), say]));
  for await (const played of playSteps(scenario, stage)) {
    const { index, step, workflow, before, after, reply, faults } = played;
    const mismatches = played.isDone
      ? [...checkStep(step, after, reply, before), ...checkThroughout(scenario, workflow, after, messages)]
      : [];
    const key = ACTS.find((each) => each in step) ?? 'attach';
    if (mismatches.length + faults.length > 0)
      return { step: index, act: `${key}: ${JSON.stringify(step[key])}`, reply, mismatches, faults };
  }
}

const nameOf = (index: number) => `step ${index + 1}`;

/** Does each act through the real turn loop, with the clock held still. Checkpoints run, and no other effect does. */
export async function* playSteps(scenario: Scenario, { store, workflows, hosted, subscribers = [] }: Stage) {
  const faults: string[] = [];
  let now = scenario.now;
  // The built-in model would otherwise pass the scenario in a failing model's name.
  const noteFailure: Subscriber = (event) => {
    if (event.type === 'loop-failed') faults.push(`The model failed: ${describeError(event.error)}`);
  };
  const engine = createEngine({
    store,
    workflows,
    model: hosted,
    outlets: {},
    subscribers: [noteFailure, ...subscribers],
    deliver: runCheckpointsOnly,
    retrySeconds: [],
    now: () => new Date(now).toISOString(),
    onFault: (fault) =>
      faults.push(`The workflow failed at ${fault.place ?? fault.path}: ${describeFault(fault)}`),
    onError: (error) => faults.push(error instanceof Error ? `${error.stack}` : String(error)),
  });

  try {
    let conversation = unwrap(await engine.conversations.start({ workflow: scenario.workflow }));
    const { id, workflow } = conversation;
    for (const [index, step] of scenario.steps.entries()) {
      const before = wholeState(conversation);
      now = step.at ?? now;
      const acted = await act(engine, conversation, nameOf(index), step, scenario.open);
      await engine.idle();
      conversation = (await engine.conversations.load(id)) ?? conversation;
      const events = await store.log.read(id, { after: before.version });
      const reply = ofType(events, 'reply-sent')
        .map(({ text }) => text)
        .join('\n\n');
      faults.push(...ofType(events, 'effect-failed').map(({ error }) => `A checkpoint threw: ${error}`));
      if (!acted.ok) faults.push(acted.refusal.message);
      const after = wholeState(conversation);
      yield { index, step, workflow, isDone: acted.ok, before, after, reply, faults: faults.splice(0) };
    }
  } finally {
    await engine.close();
  }
}

/** A scenario's sensitive answers are its author's own, and are checked like any other. */
const wholeState = (conversation: Conversation) =>
  unseal(publicState(conversation), conversation.state.vault);

export function describeFailure(
  { placeOf }: Scenario,
  { step, act, reply, mismatches, faults }: Failure,
): string[] {
  return [
    `${placeOf('steps', step)}  step ${step + 1}, ${act}`,
    ...faults,
    ...mismatches.flatMap(({ path, expected, found }) => [
      `${path.join(' ')}  (${placeOf('steps', step, ...path)})`,
      `  - expected ${expected}`,
      `  + found    ${found}`,
    ]),
    ...(reply ? [`The reply was ${JSON.stringify(reply)}`] : []),
  ];
}
