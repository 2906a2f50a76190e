import { toolsFor } from '@/lib/agent/tools/tools';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Author } from '@/lib/agent/turn/turn-writer';
import { modelMessages, withFileNames } from './messages';
import { contextProviders } from './providers';
import { StateReport } from './state-report';
import { systemPrompt } from './system-prompt';

/** All that the concierge's loop is given, whichever model runs it. */
export async function promptOf(turn: Turn, author: Author = {}) {
  const { dependencies, writer, message, ticket } = turn;
  const report = new StateReport(contextProviders);
  const messages = await modelMessages(dependencies, writer.known, report.read(turn), withFileNames(message));
  const lastReply = messages.findLast(({ role }) => role === 'assistant')?.content.toString();
  return {
    system: systemPrompt(writer.known.scene.workflow, turn.guide),
    messages,
    tools: toolsFor(turn, report, { ...author, lastReply }),
    ticket,
    tracer: dependencies.tracer,
  };
}
