import { toolsFor } from '@/lib/agent/tools/tools';
import type { Turn } from '@/lib/agent/turn';
import { modelMessages } from './messages';
import { contextProviders } from './providers';
import { Snapshot } from './snapshot';
import { systemPrompt } from './system-prompt';

/** All that the concierge's loop is given, whichever model runs it. */
export async function promptOf(turn: Turn) {
  const snapshot = new Snapshot(contextProviders);
  return {
    system: systemPrompt(turn.scene.workflow),
    messages: await modelMessages(turn, await snapshot.read(turn)),
    tools: toolsFor(turn, snapshot),
    ticket: turn.ticket,
    tracer: turn.crew.tracer,
  };
}
