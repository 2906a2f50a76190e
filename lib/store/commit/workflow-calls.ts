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
  const { signal, release } = typeof limit === 'number' ? deadlineIn(limit) : { signal: limit };
  let giveUp = () => {};
  const late = new Promise<never>((_, reject) => {
    giveUp = () => reject(new BrokenRule(signal.reason.message));
  });
  signal.addEventListener('abort', giveUp);
  try {
    return await Promise.race([late, (async () => code())()]);
  } catch (error) {
    throw new WorkflowFaultError(guard.faultOf(path, error));
  } finally {
    signal.removeEventListener('abort', giveUp);
    release?.();
  }
}

/** As `AbortSignal.timeout`, whose timer can't be cleared, and keeps the request that set it in memory. */
function deadlineIn(seconds: number) {
  const abort = new AbortController();
  const expire = () => abort.abort(new Error(`No answer within ${seconds} seconds.`));
  const timer = setTimeout(expire, seconds * 1000).unref();
  return { signal: abort.signal, release: () => clearTimeout(timer) };
}
