import type { ToolSet } from 'ai';
import type { ConversationInfo } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Operation } from '@/lib/core/operations';
import type { Conversations } from '@/lib/store/commit/conversations';
import { callAndReport } from '@/lib/store/commit/report-faults';
import { faultIn } from '@/lib/store/commit/workflow-calls';
import type { Conversation } from '@/lib/store/conversation';
import { portableTool } from './portable-tool';

const TOOL_SECONDS = 15;
const ASKS_FIRST =
  'A call only asks the user for permission, so there is no need to ask them first. It runs if they allow it, and its result comes later.';

/** The conversation as it stands when a tool is called. */
interface Caller {
  conversation: Conversation;
  info: ConversationInfo<Answers>;
}

/** The tools that a definition gives the concierge, or one of its agents, to run at once. What one throws also goes back to the model. */
export function workflowTools(conversations: Conversations, caller: () => Caller, agent?: string): ToolSet {
  const { workflow } = caller().conversation;
  const { tools = {} } = (agent ? workflow.agents.get(agent) : workflow) ?? {};
  const entries = Object.entries(tools)
    .filter(([, tool]) => !tool.requiresPermission)
    .map(([name, { description, input, run }]) => {
      const path = `${agent ? `agents.${agent}.` : ''}tools.${name}.run`;
      const execute = (given: Record<string, unknown>) =>
        // A result that is no JSON would otherwise fail the model's next call, and pass for an outage.
        callAndReport(conversations, caller().conversation, path, TOOL_SECONDS, async () => {
          const call = {
            idempotencyKey: crypto.randomUUID(),
            signal: AbortSignal.timeout(TOOL_SECONDS * 1000),
          };
          return JSON.parse(JSON.stringify({ result: await run(given, { ...caller().info, ...call }) }));
        }).catch((error) => {
          const fault = faultIn(error);
          throw fault ? new Error(fault.message ?? fault.cause) : error;
        });
      return [name, portableTool({ description, input, isTyped: true, execute })];
    });
  return Object.fromEntries(entries);
}

/** The concierge's tools that need permission. A call writes a request, and has no way to reach `run`. */
export function toolsWithPermission(
  { tools = {} }: Workflow,
  write: (name: string, operations: Operation[]) => Promise<object>,
): ToolSet {
  const entries = Object.entries(tools)
    .filter(([, tool]) => tool.requiresPermission)
    .map(([name, { description, input }]) => {
      const execute = (given: Record<string, unknown>) =>
        write(`tools.${name}`, [{ type: 'request-tool', name, inputs: JSON.parse(JSON.stringify(given)) }]);
      return [
        name,
        portableTool({ description: `${description} ${ASKS_FIRST}`, input, isTyped: true, execute }),
      ];
    });
  return Object.fromEntries(entries);
}
