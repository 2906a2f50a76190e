import { isBlocked } from '@/lib/core/faults/faults';
import type { Conversation } from '@/lib/store/conversation';
import type { Conversations } from './conversations';
import { callWorkflow, type WorkflowFaultError } from './workflow-calls';

/** The same inside a turn or an agent's run, where nothing else would make a task of the fault. */
export function callAndReport<Value>(
  conversations: Conversations,
  conversation: Conversation,
  path: string,
  seconds: number,
  code: () => Value | Promise<Value>,
): Promise<Value> {
  return callWorkflow(conversation.workflow, path, seconds, code).catch(async (error: WorkflowFaultError) => {
    await conversations.report(conversation, [error.fault]);
    throw error;
  });
}

/** Does some work that runs parts of a definition which no commit does, and reports what fails in it. */
export async function watchAndReport<Value>(
  conversations: Conversations,
  conversation: Conversation,
  work: () => Value,
): Promise<Value> {
  const { value, faults } = conversation.workflow.guard.watch(work);
  if (!isBlocked(conversation.state)) await conversations.report(conversation, faults);
  return value;
}
