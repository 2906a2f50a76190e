import { MEGABYTE } from '@/lib/core/files/limits';
import { draw, inspect } from '@/lib/files/formats/formats';
import type { Job, Reply } from './jobs';
import { startWatchdog } from './watchdog';

const allowance = Number(process.argv[2]) * MEGABYTE;
const watched = startWatchdog(allowance, Number(process.argv[3]));

async function answer(job: Job): Promise<Reply> {
  const result = await (job.kind === 'inspect' ? inspect(job.bytes, job.timeZone) : draw(job, job.page));
  // WebAssembly never gives memory back.
  return { result, isSpent: process.memoryUsage.rss() > allowance / 4 };
}

process.on('message', async (job: Job) => process.send?.(await watched(() => answer(job))));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches this process too, while the server is still finishing its requests.
process.on('SIGINT', () => {});
