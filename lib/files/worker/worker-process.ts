import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants, getPriority, setPriority } from 'node:os';
import { refused } from '@/lib/core/base/refusal';
import type { Caps } from './caps';
import { workerEntry } from './entry';
import { type Job, OUT_OF_MEMORY, OUT_OF_TIME, type Reply } from './jobs';

type Refused = ReturnType<typeof refused>;

export const STOPPED = refused('unavailable', 'was not opened, as that was stopped. Send it again.');
const CRASHED = refused(
  'unavailable',
  'could not be opened, as our file reader stopped unexpectedly. Try again.',
);
const TOO_BUSY = refused('unavailable', 'could not be opened, as we are too busy just now. Try again.');
const SIMPLER = 'Send only the pages that matter, or a screenshot.';

/** A process that opens files. A thread would not do, as nothing caps its buffers or stops it inside native code. */
export class WorkerProcess {
  readonly #caps: Caps;
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  /** Why it is ending, once it is. */
  #cause?: Refused;
  #timer?: NodeJS.Timeout;
  #answer?: (reply: Reply) => void;

  constructor(caps: Caps) {
    this.#caps = caps;
    const { NODE_ENV, LD_LIBRARY_PATH } = process.env;
    const child = spawn(process.execPath, [workerEntry(), `${caps.memoryMegabytes}`, `${caps.seconds}`], {
      // It gets none of the server's secrets. With more arenas, glibc holds on to what sharp has freed.
      env: { NODE_ENV, LD_LIBRARY_PATH, MALLOC_ARENA_MAX: '2' },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      serialization: 'advanced',
      windowsHide: true,
    });
    this.#child = child;
    // Before it starts its threads, which inherit this. Only root may raise a priority that is lower already.
    if (child.pid) setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    child.stdout?.on('data', (printed) => {
      if (String(printed).includes(OUT_OF_MEMORY))
        this.#cause ??= refused('too-large', `needs too much memory to open. ${SIMPLER}`);
      if (String(printed).includes(OUT_OF_TIME))
        this.#cause ??= refused('too-large', `takes more than ${caps.seconds} seconds to open. ${SIMPLER}`);
    });
    // The timer of a job keeps the program alive, and an idle worker doesn't.
    for (const handle of this.#handles) handle?.unref();
    this.#ended = new Promise((resolve) => {
      const end = () => {
        this.#cause ??= CRASHED;
        this.#answer?.({ result: this.#cause, isSpent: true });
        resolve();
      };
      child.on('close', end).on('error', end);
    });
    child.on('message', (reply: Reply) => this.#answer?.(reply));
  }

  get #handles() {
    // A child's pipe is a socket.
    return [this.#child, this.#child.channel, this.#child.stdout as Socket | null];
  }

  get isUsable(): boolean {
    return !this.#cause && this.#child.connected;
  }

  /** One job at a time. */
  async run(job: Job, signal?: AbortSignal): Promise<Reply['result']> {
    const { patienceSeconds, idleSeconds } = this.#caps;
    const abort = () => this.stop();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(TOO_BUSY), patienceSeconds * 1000);
    signal?.addEventListener('abort', abort);

    const { result, isSpent } = await new Promise<Reply>((resolve) => {
      this.#answer = resolve;
      // Sending fails only if the process is ending, and how it ends tells more.
      if (this.#child.connected) this.#child.send(job, () => {});
    });

    this.#answer = undefined;
    signal?.removeEventListener('abort', abort);
    clearTimeout(this.#timer);
    if (isSpent) await this.stop();
    else this.#timer = setTimeout(() => this.stop(), idleSeconds * 1000).unref();
    return result;
  }

  async stop(cause: Refused = STOPPED): Promise<void> {
    this.#cause ??= cause;
    for (const handle of this.#handles) handle?.ref();
    this.#child.kill('SIGKILL');
    await this.#ended;
  }
}
