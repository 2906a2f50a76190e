import { asSchema, type ToolSet } from 'ai';
import type { StateReport } from '@/lib/agent/context/state-report';
import { toolsFor } from '@/lib/agent/tools/tools';
import type { Turn } from '@/lib/agent/turn/turn';
import type { ToolCall } from './adapter';

/** Both take long lists, which a traveler can't check by ear. */
const TEXT_ONLY = ['revise', 'tasks'];

/** The concierge's tools, less those kept out of calls. */
export function voiceTools(turn: Turn, report: StateReport, excluded: readonly string[] = []): ToolSet {
  const { workflow } = turn.writer.known.scene;
  const isOffered = (name: string) =>
    ![...TEXT_ONLY, ...excluded].includes(name) && !workflow.tools?.[name]?.textOnly;
  return Object.fromEntries(Object.entries(toolsFor(turn, report)).filter(([name]) => isOffered(name)));
}

/** Whatever the model asks for, it gets a result. What was declared to the provider is not trusted to bind it. */
export async function runTool(tools: ToolSet, { id, name, input }: ToolCall): Promise<object> {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) return { error: `There is no tool "${name}" in a call.`, alternatives: Object.keys(tools) };
  try {
    const parsed = await asSchema(tool.inputSchema).validate?.(JSON.parse(input || '{}'));
    if (!parsed?.success) throw parsed?.error;
    return await tool.execute?.(parsed.value, { toolCallId: id, messages: [] });
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
