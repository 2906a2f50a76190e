import type { LanguageModelV3 } from '@ai-sdk/provider';
import { describeError } from '@/lib/agent/describe-error';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { describeFault } from '@/lib/core/faults';
import { unwrap } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import type { Store } from '@/lib/runners/store';
import { runCheckpointsOnly } from '@/lib/server/effects/workflow-code';
import { createEngine } from '@/lib/server/engine';
import { act } from './acts';
import { checkStep, checkThroughout, type Mismatch } from './checks';
import { ACTS, type Scenario } from './scenario-file';

/** All that is wrong after a scenario's first failing step. */
interface Failure {
  step: number;
  act: string;
  reply: string;
  mismatches: Mismatch[];
  /** What went wrong apart from the checks. */
  faults: string[];
}

/** Plays a scenario through the real turn loop, with its clock held still. Checkpoints run, and no other effect does. */
export async function runScenario(
  scenario: Scenario,
  { store, workflows, hosted }: { store: Store; workflows: readonly Workflow[]; hosted?: LanguageModelV3 },
): Promise<Failure | undefined> {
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
    subscribers: [noteFailure],
    deliver: runCheckpointsOnly,
    retrySeconds: [],
    now: () => new Date(now).toISOString(),
    onFault: (fault) =>
      faults.push(`The workflow failed at ${fault.place ?? fault.path}: ${describeFault(fault)}`),
    onError: (error) => faults.push(error instanceof Error ? `${error.stack}` : String(error)),
  });
  let conversation = unwrap(await engine.conversations.start({ workflow: scenario.workflow }));
  const { id, workflow } = conversation;
  const messages = new Map<string, string>();

  try {
    for (const [index, step] of scenario.steps.entries()) {
      const name = `step ${index + 1}`;
      const before = publicState(conversation);
      now = step.at ?? now;
      messages.set(name, step.say ?? '');
      const acted = await act(engine, conversation, name, step);
      await engine.idle();
      conversation = (await engine.conversations.load(id)) ?? conversation;
      const events = await store.log.read(id, { after: before.version });
      const reply = ofType(events, 'reply-sent')
        .map(({ text }) => text)
        .join('\n\n');
      faults.push(...ofType(events, 'effect-failed').map(({ error }) => `A checkpoint threw: ${error}`));
      if (!acted.ok) faults.push(acted.refusal.message);

      const state = publicState(conversation);
      const mismatches = acted.ok
        ? [...checkStep(step, state, reply, before), ...checkThroughout(scenario, workflow, state, messages)]
        : [];
      const key = ACTS.find((each) => each in step) ?? 'say';
      if (mismatches.length + faults.length > 0)
        return { step: index, act: `${key}: ${JSON.stringify(step[key])}`, reply, mismatches, faults };
    }
    return undefined;
  } finally {
    await engine.close();
  }
}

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
