import pino from 'pino';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { OutboxOptions } from './effects/outbox-worker';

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
    { conversationId: event.conversationId, agent: event.agent, name, statusCode },
    'The model failed. The trace has the reason.',
  );
};

export const logEffectFailure: OutboxOptions['onFailure'] = ({
  conversationId,
  effect: { id, work, attempts },
  isDead,
}) => {
  const details = { conversationId, effectId: id, kind: work.kind, attempts };
  if (isDead) log.error(details, 'An effect is dead. The state has the reason.');
  else log.warn(details, 'An effect failed, and will be tried again.');
};
