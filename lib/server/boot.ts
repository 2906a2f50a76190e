import { setTimeout } from 'node:timers/promises';
import { getRuntime } from './runtime';

/** A turn that needs longer is picked up by the next process. */
const GRACE_MS = 3000;

/** Opens the runtime before the first request, so that a fault stops start-up and open turns resume. */
export async function boot(): Promise<void> {
  try {
    const runtime = await getRuntime();
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () =>
        Promise.race([runtime.close(), setTimeout(GRACE_MS)]).finally(() => process.exit()),
      );
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
