import type { ToolDefinition } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import { digestOfText } from '@/lib/core/definition/outline';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import type { Approval, ToolCall, ToolOutcome } from './events';

export type ToolRequest = Approval & { tool: ToolCall };

/** `unconfirmed` may or may not have done its work, and waits for staff. */
export type ToolStage =
  'awaiting-permission' | 'refused' | 'withdrawn' | 'running' | 'unconfirmed' | ToolOutcome;

/** What a tool's approval has as its `action`. No action's key has a dot. */
export const actionOfTool = (name: string) => `tools.${name}`;

export const isToolRequest = (approval: Approval): approval is ToolRequest => approval.tool !== undefined;
export const toolRequestsIn = ({ approvals }: State) => approvals.filter(isToolRequest);
export const toolRequestOf = (state: State, approvalId: string) =>
  toolRequestsIn(state).find(({ id }) => id === approvalId);

export const isOpen = ({ status, tool }: ToolRequest) =>
  status === 'pending' || (status === 'granted' && !tool.outcome);

export function stageOf({ effects }: State, { id, status, tool }: ToolRequest): ToolStage {
  if (status === 'pending') return 'awaiting-permission';
  if (status !== 'granted') return status === 'denied' ? 'refused' : 'withdrawn';
  const isDead = effects.some(({ work, isDead }) => isDead && work.kind === 'tool' && work.approvalId === id);
  return tool.outcome ?? (isDead ? 'unconfirmed' : 'running');
}

/** Unlike in an answer, the order of a list may matter to a tool. */
const isIdentical = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const isSameCall = (a: Pick<Approval, 'action' | 'inputs'>, b: Pick<Approval, 'action' | 'inputs'>) =>
  a.action === b.action && isIdentical(a.inputs, b.inputs);

export const digestOfTool = ({ description, title, labels }: ToolDefinition<Answers>) =>
  digestOfText(JSON.stringify([description, title, labels]));

/** The tool that a request is for, if it is still what the card said, and takes these inputs as they are. */
export function toolAsRequested(
  { tools }: Workflow,
  { tool: call, inputs }: Pick<ToolRequest, 'tool' | 'inputs'>,
): ToolDefinition<Answers> | undefined {
  const tool = tools?.[call.name];
  if (!tool?.requiresPermission || call.isRedacted || digestOfTool(tool) !== call.digest) return undefined;
  try {
    return isIdentical(tool.input.parse(inputs), inputs) ? tool : undefined;
  } catch {
    return undefined;
  }
}
