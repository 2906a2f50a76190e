import pino from 'pino';
import { wasSkipped } from '@/lib/agent/models/provider-fault';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { OutboxOptions } from '@/lib/engine/outbox-worker';
import type { FaultReport } from '@/lib/store/commit/workflow-calls';
import { isUnavailable } from '@/lib/store/store';

const log = pino({
  base: undefined,
  level: globalThis.throughlineLaunch?.settings.logLevel ?? 'info',
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
});

/** These word their own messages. Their causes, like any other error, may quote a traveler. */
const SAFE_TO_QUOTE = ['VoiceError', 'LibsqlError', 'SqliteError'];

/** An error's kind and place. Its other properties can hold a whole prompt. */
export function logError(error: unknown): void {
  if (isUnavailable(error)) {
    log.error({ code: Object(error.cause).code }, error.message);
    return;
  }
  const { name = typeof error, code, stack = '', message = '' } = error instanceof Error ? Object(error) : {};
  const frames = String(stack)
    .replace(message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
    .map((line) => line.trim());
  log.error(
    { name, code, detail: SAFE_TO_QUOTE.includes(name) ? message : undefined, frames },
    'Unexpected fault',
  );
}

/** The provider's own words may quote the request, so they go to the trace and not here. */
export const logTurns: Subscriber = (event) => {
  const { conversationId, agent } = event;
  if (event.type === 'turn-finished')
    log.info(
      {
        conversationId,
        agent,
        outcome: event.outcome,
        refusals: event.refusals.map(({ code }) => code),
        ms: event.ms,
      },
      'Turn',
    );
  if (event.type !== 'loop-failed') return;
  const { name, statusCode, message } = Object(event.error);
  const told = wasSkipped(event.error) ? message : 'The model failed. The trace has the reason.';
  log.warn({ conversationId, agent, name, statusCode }, told);
};

/** With no text, what was wrong has been mended. */
export function logAlert(details: object, text?: string): void {
  if (text) log.error(details, text);
  else log.info(details, 'It works again.');
}

/** The error's message may quote a traveler, so it is only in the task. */
export function logFault({ message: _, ...report }: FaultReport): void {
  log.error(report, 'A fault in a workflow’s code');
}

export const logEffectFailure: OutboxOptions['onFailure'] = ({
  conversationId,
  workflow,
  effect: { id, work, attempts },
  isDead,
  fault,
}) => {
  const { path, place, cause } = fault ?? {};
  const details = { conversationId, workflow, effectId: id, kind: work.kind, attempts, path, place, cause };
  if (isDead) log.error(details, 'An effect is dead. The state has the reason.');
  else log.warn(details, 'An effect failed, and will be tried again.');
};

/** The reason may hold an address, so it is only on the member's own page. */
export function logUnsentNotification(memberId: string, channel: string, outcome: string): void {
  log.warn({ memberId, channel, outcome }, 'A notification did not get through.');
}

/** A query can hold a search for a name, and a link's last part is its secret. */
export function logRequest(
  { method, url = '' }: { method?: string; url?: string },
  status: number,
  ms: number,
): void {
  const path = url.replace(/\?.*/s, '').replace(/\/(link|join)\/.*/s, '/$1/…');
  log[status >= 500 ? 'warn' : 'debug']({ method, path, status, ms: Math.round(ms) }, 'Request');
}
