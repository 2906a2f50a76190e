import { useRef, useState } from 'react';
import type { Result } from '@/lib/core/refusal';

export const UNREACHABLE = 'We couldn’t reach the server. Please try again.';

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
    const result = await action(input).catch(() => undefined);
    isRunning.current = false;
    setIsPending(false);
    if (!result?.ok) setProblem(result?.refusal.message ?? UNREACHABLE);
    return result?.ok === true;
  }
  return { run, isPending, problem };
}
