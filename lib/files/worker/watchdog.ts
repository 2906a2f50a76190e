import { Worker } from 'node:worker_threads';
import { OUT_OF_MEMORY, OUT_OF_TIME } from './jobs';

const WATCH = `
  const { parentPort, workerData: { bytes, seconds, notices, parent } } = require('node:worker_threads');
  const worked = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1e6; };
  let deadline = Infinity;
  parentPort.on('message', (isBusy) => { deadline = isBusy ? worked() + seconds : Infinity; });
  setInterval(() => {
    const notice = process.memoryUsage.rss() > bytes ? notices.memory : worked() > deadline && notices.time;
    if (notice) require('node:fs').writeSync(1, notice);
    if (notice || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 20);
`;

/**
 * Ends this process if it outgrows `bytes`, spends more than `seconds` of processor time on one job, or outlives its parent.
 * It watches from a thread, as a file can hold up the main one for good.
 * @returns What to run each job through.
 */
export function startWatchdog(bytes: number, seconds: number) {
  const notices = { memory: OUT_OF_MEMORY, time: OUT_OF_TIME };
  const watcher = new Worker(WATCH, {
    eval: true,
    workerData: { bytes, seconds, notices, parent: process.ppid },
  });
  watcher.unref();
  return <Result>(job: () => Promise<Result>): Promise<Result> => {
    watcher.postMessage(true);
    return job().finally(() => watcher.postMessage(false));
  };
}
