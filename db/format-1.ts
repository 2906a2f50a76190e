// Frozen. It has to read rows as their release did, whatever becomes of the events, so it imports nothing.

interface Origin {
  actor?: unknown;
  channel?: unknown;
  at?: string;
}

export interface CompactEvent extends Origin {
  change?: string;
  messageId?: string;
  source?: Origin & { messageId?: string };
}

const EDITS = [
  'answer-recorded',
  'answer-retracted',
  'item-decided',
  'decision-lifted',
  'fact-recorded',
  'fact-retracted',
];

/**
 * Puts back what format 1 left out: what the row's columns say, the origin of the system's own events,
 * the origin and time of an edit's source where they are the event's, and a change that is its message's.
 */
export function readFormat1(type: string, sequence: number, compact: CompactEvent): object {
  const event = { type, sequence, actor: { kind: 'system' }, channel: 'code', ...compact };
  const { actor, channel, at } = event;
  const source = EDITS.includes(type) ? event.source : undefined;
  const { messageId } = source ?? event;
  return {
    ...event,
    ...(source && !source.at && { source: { ...source, actor, channel, at } }),
    change: event.change ?? (messageId ? `message:${messageId}` : ''),
  };
}
