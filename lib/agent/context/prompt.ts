import type { ToolSet } from 'ai';
import { toolsFor } from '@/lib/agent/tools/tools';
import { wholeTextOf } from '@/lib/agent/turn/incoming';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Author } from '@/lib/agent/turn/turn-writer';
import { modelMessages, withFileNames } from './messages';
import { contextProviders } from './providers';
import { StateReport } from './state-report';
import { systemPrompt } from './system-prompt';

/** All that the concierge's loop is given, whichever model runs it. */
export function promptOf(turn: Turn, author: Author = {}) {
  const { dependencies, writer, message, ticket } = turn;
  const report = new StateReport(contextProviders);
  const said = withFileNames({ ...message, text: wholeTextOf(message) });
  const messages = modelMessages(writer.known.history, report.read(turn), said);
  const lastReply = messages.findLast(({ role }) => role === 'assistant')?.content.toString();
  return {
    system: systemPrompt(writer.known.scene.workflow, turn.guide),
    messages,
    tools: standingFirm(turn, toolsFor(turn, report, { ...author, lastReply })),
    ticket,
    tracer: dependencies.tracer,
  };
}

/** A turn that begins again is shown what `record` saved. It would know nothing of any other tool's work. */
function standingFirm({ standFirm }: Turn, tools: ToolSet): ToolSet {
  const others = Object.entries(tools).filter(([name]) => name !== 'record');
  return {
    ...tools,
    ...Object.fromEntries(others.map(([name, tool]) => [name, { ...tool, onInputAvailable: standFirm }])),
  };
}
