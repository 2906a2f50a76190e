import { Worker } from 'node:worker_threads';
import { OUT_OF_MEMORY } from './jobs';

const WATCH = `
  const { bytes, notice, parent } = require('node:worker_threads').workerData;
  setInterval(() => {
    const isOver = process.memoryUsage.rss() > bytes;
    if (isOver) require('node:fs').writeSync(1, notice);
    if (isOver || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 20);
`;

/** Ends this process if it outgrows `bytes` or outlives its parent. It watches from a thread, as a file can hold up the main one for good. */
export function startWatchdog(bytes: number): void {
  new Worker(WATCH, {
    eval: true,
    workerData: { bytes, notice: OUT_OF_MEMORY, parent: process.ppid },
  }).unref();
}
