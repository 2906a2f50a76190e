import type { ToolSet } from 'ai';
import type { ConversationInfo, ToolDefinition } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import { portableTool } from './portable-tool';

/** The tools that a definition brings. What one throws goes back to the model as its result. */
export function workflowTools(
  tools: Record<string, ToolDefinition<Answers>> = {},
  info: () => ConversationInfo<Answers>,
): ToolSet {
  const entries = Object.entries(tools).map(([name, { description, input, run }]) => [
    name,
    portableTool({
      description,
      input,
      isTyped: true,
      execute: async (given) => ({ result: await run(given, info()) }),
    }),
  ]);
  return Object.fromEntries(entries);
}
