import { asSchema, type ToolSet } from 'ai';
import { z } from 'zod';
import { guideLines } from '@/lib/agent/context/providers';
import type { Snapshot } from '@/lib/agent/context/snapshot';
import { portableTool } from '@/lib/agent/tools/portable-tool';
import { toolsFor } from '@/lib/agent/tools/tools';
import type { Turn } from '@/lib/agent/turn';
import type { ToolCall } from './adapter';

/** Both take long lists, which a traveler can't check by ear. */
const TEXT_ONLY = ['revise', 'tasks'];

const guideInput = z.object({ question: z.string().describe('Their question, in English') });

/** The concierge's tools, less those kept out of calls. A text turn is handed its passages; a call has to ask for them. */
export function voiceTools(turn: Turn, snapshot: Snapshot, excluded: readonly string[] = []): ToolSet {
  const guide = portableTool({
    description: 'Looks up a question in our guide.',
    input: guideInput,
    async execute({ question }) {
      const reading = turn.crew.language.read(question.replace(/[.?]*$/, '?'), turn.scene);
      return { passages: guideLines(await turn.consultGuide(reading), reading.questions.options) };
    },
  });
  const isOffered = (name: string) =>
    ![...TEXT_ONLY, ...excluded].includes(name) && !turn.scene.workflow.tools?.[name]?.textOnly;
  return Object.fromEntries(
    Object.entries({ ...toolsFor(turn, snapshot), guide }).filter(([name]) => isOffered(name)),
  );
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
