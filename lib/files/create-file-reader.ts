import PQueue from 'p-queue';
import { type Result, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS, MEGABYTE } from '@/lib/core/files/limits';
import type { FileReader } from './file-reader';
import { CAPS, type Caps } from './worker/caps';
import type { Answers, Job } from './worker/jobs';
import { STOPPED, WorkerProcess } from './worker/worker-process';

/** Opens one file at a time in a process of its own, which is started for the first and let go when there are no more. */
export function createFileReader(changedCaps: Partial<Caps> = {}): FileReader {
  const caps = { ...CAPS, ...changedCaps };
  const queue = new PQueue({ concurrency: 1 });
  let worker: WorkerProcess | undefined;
  let isClosed = false;

  async function run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    signal?: AbortSignal,
  ): Promise<Result<Answers[Kind]>> {
    if (queue.size >= caps.waitingFiles)
      return refused(
        'too-many',
        'can’t be opened just now, as many files are waiting. Try again in a minute.',
      );
    const inTurn = async () => {
      if (isClosed) return STOPPED;
      if (!worker?.isUsable) worker = new WorkerProcess(caps);
      // The worker answers each job in its kind.
      return (await worker.run(job, signal)) as Result<Answers[Kind]>;
    };
    try {
      return await queue.add(inTurn, { signal });
    } catch (error) {
      if (signal?.aborted) return STOPPED;
      throw error;
    }
  }

  return {
    async inspect(bytes, { timeZone, signal }) {
      if (bytes.length === 0)
        return refused('invalid-request', 'is empty. Save it again, and send the new copy.');
      if (bytes.length > FILE_LIMITS.megabytes * MEGABYTE)
        return refused('too-large', `is larger than ${FILE_LIMITS.megabytes} MB. Send a smaller copy.`);
      return run({ kind: 'inspect', bytes, timeZone }, signal);
    },
    draw: ({ type, bytes }, page) => run({ kind: 'draw', type, bytes, page }),
    async close() {
      isClosed = true;
      await worker?.stop();
      await queue.onIdle();
    },
  };
}
