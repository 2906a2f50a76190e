import type { UIMessageChunk } from 'ai';
import { replyIdOf } from '@/lib/core/events';
import type { Concierge } from '@/lib/engine/concierge';
import type { AccessWatch } from '@/lib/server/sessions/grants';
import type { Conversations } from '@/lib/store/commit/conversations';

export const HEARTBEAT_MS = 20_000;

interface ReaderLimits {
  watchAccess?: AccessWatch;
  /** What the reader may see of a text. */
  mask?: (text: string) => string;
}

/** A reply as `useChat` reads it. Dropping the stream leaves the turn running. */
export function replyStream(
  concierge: Concierge,
  conversationId: string,
  messageId: string,
  onEnd = () => {},
  { watchAccess, mask }: ReaderLimits = {},
): ReadableStream<UIMessageChunk> {
  const dropped = new AbortController();
  let unwatch = () => {};
  return new ReadableStream({
    async start(controller) {
      let shown = '';
      const show = (whole: string) => {
        const text = mask ? mask(whole) : whole;
        if (dropped.signal.aborted || !text || text === shown) return;
        // When another model takes over, its reply starts a new part. The chat shows the last part only.
        const continues = shown !== '' && text.startsWith(shown);
        if (!continues) controller.enqueue({ type: 'text-start', id: 'text' });
        controller.enqueue({
          type: 'text-delta',
          id: 'text',
          delta: continues ? text.slice(shown.length) : text,
        });
        shown = text;
      };
      controller.enqueue({ type: 'start', messageId: replyIdOf(messageId) });
      unwatch = concierge.live.watch(conversationId, messageId, show);
      const unwatchAccess = watchAccess?.(() => {
        if (dropped.signal.aborted) return;
        dropped.abort();
        controller.close();
      });
      const answered = await concierge
        .replyTo(conversationId, messageId, dropped.signal)
        .finally(unwatch)
        .finally(unwatchAccess)
        .finally(onEnd);
      if (dropped.signal.aborted) return;
      if (answered.ok) show(answered.value.reply.text);
      if (shown) controller.enqueue({ type: 'text-end', id: 'text' });
      controller.enqueue({ type: 'finish' });
      controller.close();
    },
    cancel() {
      unwatch();
      dropped.abort();
    },
  });
}

/** A turn usually saves something within this. A page that fetched its view sooner would only hold that up. */
const FIRST_SAVE_MS = 60;

/** Server-sent events that carry a conversation's version and nothing else. An idle stream reads nothing. */
export function versionStream(
  conversations: Conversations,
  conversationId: string,
  onEnd = () => {},
  watchAccess?: AccessWatch,
): Response {
  let stop = () => {};
  const events = new ReadableStream<string>({
    async start(controller) {
      let isOpen = true;
      let held: ReturnType<typeof setTimeout> | undefined;
      const announce = (version: number) => controller.enqueue(`retry: 1000\ndata: ${version}\n\n`);
      const unwatch = conversations.feed.watchClosely(conversationId, (version, commit) => {
        clearTimeout(held);
        const beginsTurn = commit?.events.at(-1)?.type === 'turn-claimed';
        if (beginsTurn) held = setTimeout(announce, FIRST_SAVE_MS, version);
        else announce(version);
      });
      const unwatchAccess = watchAccess?.(() => {
        stop();
        controller.close();
      });
      const heartbeat = setInterval(() => controller.enqueue(':\n\n'), HEARTBEAT_MS);
      stop = () => {
        if (isOpen) onEnd();
        isOpen = false;
        unwatch();
        unwatchAccess?.();
        clearInterval(heartbeat);
        clearTimeout(held);
      };
      // Read after watching, so that no commit falls between the two.
      const conversation = await conversations.load(conversationId).catch((error) => {
        stop();
        throw error;
      });
      if (conversation && isOpen) announce(conversation.state.version);
    },
    cancel: () => stop(),
  });
  return asEventStream(events);
}

/** A burst of commits is announced once. */
const TICK_MS = 300;

/**
 * Server-sent events that say only "something has changed". The heartbeat says so too, as snoozes
 * end with no commit. The stream closes once `isAllowed` turns false.
 */
export function changeStream({ feed }: Conversations, isAllowed: () => Promise<boolean>): Response {
  let stop = () => {};
  const events = new ReadableStream<string>({
    start(controller) {
      let isOpen = true;
      let ticks = 0;
      let timer: ReturnType<typeof setTimeout> | undefined;
      async function tick() {
        timer = undefined;
        const mayGoOn = await isAllowed().catch(() => false);
        if (!isOpen) return;
        if (mayGoOn) return controller.enqueue(`retry: 1000\ndata: ${++ticks}\n\n`);
        stop();
        controller.close();
      }
      const schedule = () => {
        timer ??= setTimeout(tick, TICK_MS);
      };
      const unwatch = feed.watchAll(schedule);
      const heartbeat = setInterval(schedule, HEARTBEAT_MS);
      stop = () => {
        isOpen = false;
        unwatch();
        clearInterval(heartbeat);
        clearTimeout(timer);
      };
      // The page may have missed something before it connected.
      schedule();
    },
    cancel: () => stop(),
  });
  return asEventStream(events);
}

export function asEventStream(events: ReadableStream<string>): Response {
  return new Response(events.pipeThrough(new TextEncoderStream()), {
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
