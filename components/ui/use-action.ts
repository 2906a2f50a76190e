import { unstable_isUnrecognizedActionError as isUnknownAction } from 'next/navigation';
import { useRef, useState } from 'react';
import type { Result } from '@/lib/core/base/refusal';
import { type Sequel, update } from './update';

const UNREACHABLE = 'We couldn’t reach the server. Please try again.';
const UPDATING = 'This page is being updated…';
const OUT_OF_DATE = 'This page is out of date. Please reload it in a moment.';

/** What to say of an action that threw. One that the server doesn't know has not run, and calls for a reload. */
export function recoverFrom(error: unknown, sequel: Sequel): string {
  if (!isUnknownAction(error)) return UNREACHABLE;
  return update(sequel) ? UPDATING : OUT_OF_DATE;
}

/** Runs a server action, one call at a time, and keeps what went wrong. `run` says whether it succeeded. */
export function useAction<Input>(action: (input: Input) => Promise<Result<unknown>>) {
  const isRunning = useRef(false);
  const [isPending, setIsPending] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function run(input: Input): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setIsPending(true);
    setProblem(undefined);
    const failure = await action(input).then(
      (result) => (result.ok ? undefined : result.refusal.message),
      (error) => recoverFrom(error, 'dropped'),
    );
    isRunning.current = false;
    setIsPending(false);
    setProblem(failure);
    return failure === undefined;
  }
  return { run, isPending, problem };
}
