import type { LanguageModelV3 } from '@ai-sdk/provider';
import { rounded } from '@/bench/statistics';
import type { ModelCall, Subscriber } from '@/lib/agent/turn-events';
import { readScenarios } from '@/lib/cli/scenarios/read-scenarios';
import { indexGuide, loadFolder } from '@/lib/engine/loading/load';
import { scenarioFilesIn, shippedFolders } from '@/lib/engine/loading/places';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { playSteps } from '@/lib/studio/scenarios/run-scenario';
import type { Scenario } from '@/lib/studio/scenarios/scenario-file';
import { scriptedModel } from '@/lib/testing/scripted-model';

type Stage = Parameters<typeof playSteps>[1];
type Move = Parameters<typeof scriptedModel>[0][number];

const movesOf = ({ toolCalls, text }: ModelCall): Move[] =>
  toolCalls.length > 0 ? toolCalls.map(({ name, input }) => ({ tool: name, input: Object(input) })) : [text];

/** What the built-in concierge does at each step. */
async function scriptOf(scenario: Scenario, stage: Stage): Promise<Move[][]> {
  const moves: Move[] = [];
  const note: Subscriber = (event) => {
    if (event.type === 'call-finished' && event.agent === 'concierge') moves.push(...movesOf(event.call));
  };
  const script = [];
  for await (const _ of playSteps(scenario, { ...stage, subscribers: [note] })) script.push(moves.splice(0));
  return script;
}

/** Replays a script as a hosted model would, one tool to a call. Other agents find nothing to do, but their calls count. */
async function callsByStep(scenario: Scenario, stage: Stage, script: Move[][]) {
  const steps = [{ concierge: 0, others: 0 }];
  const hosted: LanguageModelV3 = scriptedModel([]);
  hosted.doStream = (call) => {
    const [step = { concierge: 0, others: 0 }, moves = []] = [steps.at(-1), script[steps.length - 1]];
    const has = (tool: string) => call.tools?.some(({ name }) => name === tool);
    step[has('record') ? 'concierge' : 'others']++;
    const idle = has('propose') ? { tool: 'propose', input: { proposals: [] } } : 'Noted.';
    return scriptedModel([(has('record') && moves.shift()) || idle]).doStream(call);
  };
  for await (const _ of playSteps(scenario, { ...stage, hosted })) steps.push({ concierge: 0, others: 0 });
  return scenario.steps.map((step, index) => ({
    isMessage: step.say !== undefined || step.attach !== undefined,
    ...{ concierge: 0, others: 0, ...steps[index] },
  }));
}

/** Every agent's calls of a hosted model over the shipped scenarios. Those that follow a tap or a supplier's answer count too. */
export async function calls() {
  const steps: Awaited<ReturnType<typeof callsByStep>> = [];
  for (const folder of shippedFolders('.')) {
    const { loaded } = await loadFolder(folder);
    if (!loaded) throw new Error(`${folder} does not load.`);
    const stage = { store: createInMemoryStore(), workflows: [loaded.workflow] };
    await indexGuide(stage.store.guide, loaded);
    for (const file of scenarioFilesIn(folder))
      for (const scenario of await readScenarios(file, stage.workflows))
        steps.push(...(await callsByStep(scenario, stage, await scriptOf(scenario, stage))));
  }
  const messages = steps.filter(({ isMessage }) => isMessage);
  const row = (count: number) => ({ count, 'a message': rounded(count / messages.length, 2) });
  const total = (some: typeof steps, agent: 'concierge' | 'others') =>
    some.reduce((sum, step) => sum + step[agent], 0);
  return {
    Messages: row(messages.length),
    'Messages that took the concierge one call': row(
      messages.filter(({ concierge }) => concierge === 1).length,
    ),
    'The concierge’s calls for messages': row(total(messages, 'concierge')),
    'Its calls for news': row(total(steps, 'concierge') - total(messages, 'concierge')),
    'Other agents’ calls': row(total(steps, 'others')),
    'All calls': row(total(steps, 'concierge') + total(steps, 'others')),
  };
}
