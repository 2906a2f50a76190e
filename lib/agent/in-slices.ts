import { setImmediate } from 'node:timers/promises';
import type { Steps } from '@/lib/core/base/steps';

/** An ordinary message is read within this, and so in one go. */
const SLICE_MS = 15;

/** Runs some steps, and lets the rest of the process have a turn whenever they have taken a slice of time. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  let since = performance.now();
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
