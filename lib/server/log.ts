import pino from 'pino';
import type { Subscriber } from '@/lib/agent/turn-events';

const log = pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime });

/** Only the stack is logged: an SDK error's other properties hold the whole prompt. */
export function logError(error: unknown): void {
  log.error({ error: error instanceof Error ? error.stack : typeof error }, 'Unexpected fault');
}

/** The provider's own words may quote the request, so they go to the trace and not here. */
export const logModelFailures: Subscriber = (event) => {
  if (event.type !== 'loop-failed') return;
  const { name, statusCode } = Object(event.error);
  log.warn(
    { conversationId: event.conversationId, name, statusCode },
    'The model failed. The trace has the reason.',
  );
};
