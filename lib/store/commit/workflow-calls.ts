import { once } from 'node:events';
import { BrokenRule } from '@/lib/core/definition/guard';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Fault } from '@/lib/core/faults/events';
import { describeFault } from '@/lib/core/faults/faults';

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
