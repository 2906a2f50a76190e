import type { ToolSet } from 'ai';
import type { ConversationInfo } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import type { Conversations } from '@/lib/store/commit/conversations';
import { callAndReport } from '@/lib/store/commit/report-faults';
import { faultIn } from '@/lib/store/commit/workflow-calls';
import type { Conversation } from '@/lib/store/conversation';
import { portableTool } from './portable-tool';

const TOOL_SECONDS = 15;

/** The conversation as it stands when a tool is called. */
interface Caller {
  conversation: Conversation;
  info: ConversationInfo<Answers>;
}

/** The tools that a definition gives the concierge, or one of its agents. What one throws also goes back to the model. */
export function workflowTools(conversations: Conversations, caller: () => Caller, agent?: string): ToolSet {
  const { workflow } = caller().conversation;
  const { tools = {} } = (agent ? workflow.agents.get(agent) : workflow) ?? {};
  const entries = Object.entries(tools).map(([name, { description, input, run }]) => {
    const path = `${agent ? `agents.${agent}.` : ''}tools.${name}.run`;
    const execute = (given: Record<string, unknown>) =>
      // A result that is no JSON would otherwise fail the model's next call, and pass for an outage.
      callAndReport(conversations, caller().conversation, path, TOOL_SECONDS, async () =>
        JSON.parse(JSON.stringify({ result: await run(given, caller().info) })),
      ).catch((error) => {
        const fault = faultIn(error);
        throw fault ? new Error(fault.message ?? fault.cause) : error;
      });
    return [name, portableTool({ description, input, isTyped: true, execute })];
  });
  return Object.fromEntries(entries);
}
