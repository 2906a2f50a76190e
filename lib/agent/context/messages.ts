import type { ModelMessage } from 'ai';
import { clip } from '@/lib/core/base/prose';
import type { AttachedFile } from '@/lib/core/files/events';
import type { Secrets } from '@/lib/core/guests/secrets';
import { LONGEST_TEXT, tokensIn } from '@/lib/core/turns/history';
import type { Scene } from '@/lib/core/views/scene';
import type { Exchange } from '@/lib/core/views/transcript';
import type { Conversations } from '@/lib/store/commit/conversations';
import { readExchanges } from '@/lib/store/exchanges';
import { literal } from './sections';
import { MESSAGE_LEAD } from './system-prompt';

export const DEFAULT_HISTORY_TOKENS = 1200;
/** Compaction follows a turn, and may lag. A history is cut off here whether or not it has run. */
const SLACK = 1.5;
/** An exchange that changes much has about one event for this many tokens. */
const TOKENS_AN_EVENT = 10;

export const historyShown = (budget = DEFAULT_HISTORY_TOKENS) => budget * SLACK;

/**
 * The history since its summary, then the state report and the message. Earlier turns are text alone: their
 * tool calls are summed up by the report, and so any provider can carry on where another left off.
 */
export function modelMessages(history: readonly Exchange[], report: string, message: string): ModelMessage[] {
  return [
    ...history.map(sidesOf).flatMap(({ user, assistant }): ModelMessage[] => [
      { role: 'user', content: user },
      { role: 'assistant', content: assistant },
    ]),
    {
      role: 'user',
      content: [
        { type: 'text', text: `${report}\n\n${MESSAGE_LEAD}\n` },
        { type: 'text', text: message || '(No message. Carry on from the news.)' },
      ],
    },
  ];
}

/** The latest answered exchanges that no summary stands in for, up to a size. */
export async function readHistory(
  { store }: Conversations,
  conversationId: string,
  scene: Scene,
  tokens: number,
  secrets?: Secrets,
): Promise<Exchange[]> {
  const { exchanges, hasEarlier } = await readExchanges(store.log, {
    conversationId,
    scene,
    viewer: { kind: 'traveler' },
    limit: Math.ceil(tokens / TOKENS_AN_EVENT),
    after: scene.state.history.after,
    secrets,
  });
  const answered = withBurstsJoined(exchanges).filter(
    ({ message, reply, outcome }) =>
      reply?.text || reply?.files || outcome === 'handed-over' || (message?.isSpoken && outcome),
  );
  const latest = latestWithin(answered, tokens);
  return hasEarlier || latest.length < answered.length ? fromFixedStart(latest) : latest;
}

/** The messages of a burst stand as one, before the reply that they shared. */
function withBurstsJoined(exchanges: readonly Exchange[]): Exchange[] {
  const waiting: string[] = [];
  return exchanges.flatMap((exchange) => {
    const { message, outcome } = exchange;
    if (!message) return exchange;
    if (outcome !== 'joined')
      return { ...exchange, message: { ...message, text: [...waiting.splice(0), message.text].join('\n') } };
    waiting.push(withFileNames(message));
    return [];
  });
}

/**
 * A history that lost one exchange at each turn would never be found in a provider's cache. So it begins at the
 * roundest sequence number in its older half, and stays there until that no longer fits.
 */
function fromFixedStart(exchanges: Exchange[]): Exchange[] {
  const roundness = exchanges
    .slice(0, Math.ceil(exchanges.length / 2))
    .map(({ sequence }, index) => Math.clz32(sequence ^ (exchanges[index + 1]?.sequence ?? sequence)));
  return exchanges.length < 4 ? exchanges : exchanges.slice(roundness.indexOf(Math.min(...roundness)) + 1);
}

/** Always the last one, as the next message may answer it. */
export function latestWithin(exchanges: readonly Exchange[], tokens: number): Exchange[] {
  let sum = 0;
  const lastLeftOut = exchanges.findLastIndex((exchange) => {
    const { user, assistant } = sidesOf(exchange);
    sum += tokensIn(user) + tokensIn(assistant);
    return sum > tokens && exchange !== exchanges.at(-1);
  });
  return exchanges.slice(lastLeftOut + 1);
}

export function sidesOf({
  message,
  receipt,
  reply,
  outcome,
}: Exchange): Record<'user' | 'assistant', string> {
  const changes = receipt?.lines.map(({ verb, parts }) => `${verb}: ${parts.join(', ')}`) ?? [];
  const silence = outcome === 'handed-over' ? '(Left to a person on our team.)' : '(No reply.)';
  const text = (reply && withFileNames(reply)) || silence;
  const author = text === silence ? undefined : reply?.author;
  return {
    user: clip(message ? withFileNames(message) : `(No message. ${changes.join('. ')})`, LONGEST_TEXT),
    assistant: clip(author ? `(${author} on our team wrote:) ${text}` : text, LONGEST_TEXT),
  };
}

export const withFileNames = ({ text, files }: { text: string; files?: readonly AttachedFile[] }) =>
  files ? `${text}\n(Attached: ${files.map(({ name }) => literal(name)).join(', ')})`.trimStart() : text;
