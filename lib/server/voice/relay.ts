import { once } from 'node:events';
import type { WebSocket } from 'ws';
import type { CallEvent } from '@/lib/voice/call-events';
import { RealtimeAgent, type RealtimeOptions } from '@/lib/voice/realtime-agent';
import { keepAlive } from '@/lib/voice/socket';
import { type CallMessage, INTERRUPT } from './protocol';

export type Agents = Omit<RealtimeOptions, 'adapter' | 'scope' | 'onEvent'>;

export interface Relay {
  /** Resolves when the call is over and saved. */
  over: Promise<void>;
  end(message: string): Promise<void>;
  /** Closes the socket with no last word, so that the browser calls again. */
  drop(): Promise<void>;
}

/** Audio is billed by its length, so what comes faster than a voice can make it is dropped. */
const MOST_SECONDS_AHEAD = 5;

export function hangUp(browser: WebSocket, message?: string): void {
  browser.send(JSON.stringify({ type: 'ended', message } satisfies CallMessage));
  browser.close();
}

/** Joins a browser's socket to a `RealtimeAgent`, and keeps the agent abreast of its conversation. */
export function relay(
  browser: WebSocket,
  { minutes, ...options }: Omit<RealtimeOptions, 'onEvent'> & { minutes: number },
): Relay {
  const { conversations, scope, adapter } = options;
  function onEvent(event: CallEvent) {
    if (event.type === 'ended') hangUp(browser, event.message);
    else browser.send(event.type === 'audio' ? event.pcm : JSON.stringify(event satisfies CallMessage));
  }

  async function run() {
    if (browser.readyState !== browser.OPEN) return;
    keepAlive(browser);
    const closed = once(browser, 'close').catch(() => {});
    const started = await RealtimeAgent.start({ ...options, onEvent });
    if (!started.ok) return hangUp(browser, started.refusal.message);
    const agent = started.value;

    const startedAt = performance.now();
    let seconds = 0;
    browser.on('message', (data: Buffer, isBinary) => {
      if (!isBinary) return data.toString() === INTERRUPT && agent.interrupt();
      if (data.length % 2 > 0 || seconds > (performance.now() - startedAt) / 1000 + MOST_SECONDS_AHEAD)
        return;
      seconds += data.length / 2 / adapter.inputRate;
      agent.sendAudio(data);
    });
    const unwatch = conversations.feed.watch(scope.conversationId, (version) =>
      agent.refreshContext(version),
    );
    // For what was committed while the provider was answering.
    void agent.refreshContext();
    const limit = setTimeout(
      () => agent.close(`A call lasts at most ${minutes} min. All of it is saved, and you can call again.`),
      minutes * 60_000,
    );

    await closed;
    clearTimeout(limit);
    unwatch();
    await agent.close();
  }

  const over = run();
  return {
    over,
    end(message) {
      hangUp(browser, message);
      return over.catch(() => {});
    },
    drop() {
      browser.terminate();
      return over.catch(() => {});
    },
  };
}
