import { getRuntime } from './runtime';

/** Opens the runtime before the first request, so that a fault stops start-up and open turns resume. */
export async function boot(): Promise<void> {
  try {
    await getRuntime();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
