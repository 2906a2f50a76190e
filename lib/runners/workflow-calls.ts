import { once } from 'node:events';
import { BrokenRule } from '@/lib/core/definition/guard';
import type { Workflow } from '@/lib/core/definition/workflow';
import { describeFault, type Fault, isBlocked } from '@/lib/core/faults';
import type { Conversation, Conversations } from './conversations';

export interface FaultReport extends Fault {
  workflow: string;
  conversationId: string;
  /** The conversation does not exist, so the fault is no task of its. */
  stoppedStart?: true;
}

export class WorkflowFaultError extends Error {
  override name = 'WorkflowFaultError';

  constructor(readonly fault: Fault) {
    super(`${describeFault(fault)} (${fault.place ?? fault.path})`);
  }
}

/** By name, as Next holds several copies of the class. */
export const faultIn = (error: unknown): Fault | undefined =>
  Object(error).name === 'WorkflowFaultError' ? Object(error).fault : undefined;

/**
 * Calls a function of a workflow's that may take its time, under the workflow's guard. The limit is some
 * seconds, or the signal of an effect. It rejects only with a `WorkflowFaultError`.
 */
export async function callWorkflow<Value>(
  { guard }: Workflow,
  path: string,
  limit: number | AbortSignal,
  code: () => Value | Promise<Value>,
): Promise<Value> {
  const signal = typeof limit === 'number' ? AbortSignal.timeout(limit * 1000) : limit;
  const done = new AbortController();
  const late = once(signal, 'abort', { signal: done.signal }).then(() => {
    throw new BrokenRule(
      typeof limit === 'number' ? `No answer within ${limit} seconds.` : signal.reason.message,
    );
  });
  try {
    return await Promise.race([late, (async () => code())()]);
  } catch (error) {
    throw new WorkflowFaultError(guard.faultOf(path, error));
  } finally {
    done.abort();
  }
}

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
