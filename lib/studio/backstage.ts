import { StateReport } from '@/lib/agent/context/state-report';
import { systemPrompt } from '@/lib/agent/context/system-prompt';
import { describeTools } from '@/lib/agent/tools/portable-tool';
import { toolsFor } from '@/lib/agent/tools/tools';
import { openTurn } from '@/lib/agent/turn/turn';
import type { ModelInput } from '@/lib/agent/turn-events';
import { factByKey } from '@/lib/core/facts/facts';
import { openFlags } from '@/lib/core/flags/flags';
import { subjectOf } from '@/lib/core/views/reviews';
import { sceneOf } from '@/lib/core/views/scene';
import { readTurnTraces } from '@/lib/desk/turn-traces';
import type { Engine } from '@/lib/engine/engine';
import type { OutsideMove } from '@/lib/engine/playground';
import { type Conversation, NOT_FOUND } from '@/lib/store/conversation';

/** What a playground shows that a traveler never sees. */
export interface Backstage {
  /** What the conversation waits for from outside, with the ways in which that can go. */
  awaited: { title: string; moves: { label: string; move: OutsideMove }[] }[];
  /** The concierge's input in the latest turn, and its tools. */
  prompt?: ModelInput;
  tools: Awaited<ReturnType<typeof describeTools>>;
}

export async function backstageOf(engine: Engine, conversation: Conversation): Promise<Backstage> {
  const { id, workflow, state } = conversation;
  const { conversations } = engine;
  const scene = sceneOf(workflow, state, conversations.now());
  const requests = state.inbox
    .filter(({ status, to }) => status === 'pending' && !to)
    .map(({ id: inboxId, text }) => ({
      title: text,
      moves: (['success', 'failure'] as const).map((outcome) => ({
        label: outcome === 'success' ? 'Confirm' : 'Turn down',
        move: { type: 'resolve-request', inboxId, outcome } as const,
      })),
    }));
  const flags = openFlags(state)
    .filter(({ settledBy }) => settledBy === 'operator')
    .map((flag) => ({
      title: `Review: ${subjectOf(scene, flag)}`,
      moves: (['accept', 'keep'] as const).map((resolution) => ({
        label: resolution === 'accept' ? 'Accept' : 'Keep the old',
        move: { type: 'resolve-flag', flagId: flag.id, resolution } as const,
      })),
    }));
  const facts = (workflow.hostFacts ?? [])
    .filter((key) => factByKey(state, key)?.status !== 'verified')
    .map((key) => ({
      title: `The fact ${key}`,
      moves: [{ label: 'Verify', move: { type: 'verify', key, value: true } as const }],
    }));

  const { turns } = await readTurnTraces(conversations, id, 10);
  const message = {
    messageId: '',
    text: '',
    sentAt: conversations.now(),
    channel: 'code',
    actor: { kind: 'system' },
  } as const;
  const idle = await openTurn(engine, conversation, {
    message,
    record: async () => NOT_FOUND,
    signal: AbortSignal.abort(),
  });
  const input = turns.flatMap(({ runs }) => runs).find(({ agent }) => agent === 'concierge')?.loops[0]?.input;
  return {
    awaited: [...requests, ...flags, ...facts],
    // The built-in model's trace leaves out the system prompt.
    prompt: input && { ...input, system: input.system || systemPrompt(workflow, idle.guide) },
    tools: await describeTools(toolsFor(idle, new StateReport([]))),
  };
}
