import type { ToolCall } from './adapter';
import type { Lane } from './lane';

/** Sees that every call gets a result, and that an id runs once however often it comes. */
export class ToolCalls {
  readonly #calls = new Map<string, { abort: AbortController; isQueued: boolean; result?: object }>();

  constructor(private readonly lane: Lane) {}

  get isRunning(): boolean {
    return [...this.#calls.values()].some(({ isQueued }) => isQueued);
  }

  take(
    { id }: ToolCall,
    isCancelled: boolean,
    { run, onResult }: { run(signal: AbortSignal): Promise<object>; onResult(result: object): void },
  ): void {
    const call = this.#calls.get(id) ?? { abort: new AbortController(), isQueued: false };
    this.#calls.set(id, call);
    if (isCancelled) call.abort.abort();
    if (isCancelled && call.isQueued) return;

    call.isQueued = true;
    void this.lane.add(async () => {
      call.result ??= await run(call.abort.signal);
      call.isQueued = false;
      onResult(call.result);
    });
  }
}
