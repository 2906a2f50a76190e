import type { LanguageModelV3 } from '@ai-sdk/provider';
import { Concierge } from '@/lib/agent/concierge';
import type { Workflow } from '@/lib/core/definition/workflow';
import { unwrap } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import { Conversations, type Scope } from '@/lib/runners/conversations';
import type { Store } from '@/lib/runners/store';
import { checkStep, checkThroughout } from './checks';
import type { Scenario } from './scenario-file';

export interface Rehearsal {
  /** Empty when the scenario passes. Otherwise all that is wrong after its first failing step. */
  problems: string[];
  transcript: { said: string; reply: string }[];
}

/** Plays a scenario through the real turn loop, with its clock held still. */
export async function runScenario(
  scenario: Scenario,
  { store, workflows, hosted }: { store: Store; workflows: readonly Workflow[]; hosted?: LanguageModelV3 },
): Promise<Rehearsal> {
  const { problems, transcript }: Rehearsal = { problems: [], transcript: [] };
  const conversations = new Conversations({
    store,
    workflows,
    now: () => new Date(scenario.now).toISOString(),
  });
  const onError = (error: unknown) =>
    problems.push(error instanceof Error ? `${error.stack}` : String(error));
  const concierge = new Concierge({ conversations, hosted, subscribers: [], onError });
  const { id, workflow } = unwrap(await conversations.start({ workflow: scenario.workflow }));
  const scope: Scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };
  const messages = new Map<string, string>();

  for (const [index, step] of scenario.steps.entries()) {
    const name = `step ${index + 1}`;
    if (step.say === undefined) return { problems: [`${name}: only "say" steps can be played`], transcript };
    messages.set(name, step.say);
    unwrap(await concierge.send(scope, { id: name, text: step.say }));
    const { reply, conversation } = unwrap(await concierge.replyTo(id, name));
    transcript.push({ said: step.say, reply: reply.text });

    const state = publicState(conversation);
    const found = [
      ...checkStep(step, workflow, state, reply.text),
      ...checkThroughout(scenario, workflow, state, messages),
    ];
    problems.push(...found.map((problem) => `${name} (${JSON.stringify(step.say)}): ${problem}`));
    if (problems.length > 0) break;
  }
  await concierge.close();
  return { problems, transcript };
}
