import { dateIn } from '@/lib/core/base/calendar';
import type { Source, Written } from '@/lib/core/base/provenance';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import type { CommandOf } from '@/lib/core/commands';
import type { Draft } from '@/lib/core/draft';
import { isMessageChange } from '@/lib/core/events';
import type { Operation } from '@/lib/core/operations';
import type { Answering } from '@/lib/core/turns/events';
import { findQuote, findSpokenQuote } from './find-quote';

/** Where an operation comes from, and what its writer knew. */
export interface Grounds {
  source: Source;
  /** The day on which the words were said, in the workflow's time zone. */
  today: string;
  /** Whether the writer can have taken an edit into account. */
  knew: (written: Written) => boolean;
  /** Its message was overtaken. A later one may have stood by an answer, which leaves no write to compare with. */
  isLate?: boolean;
  /** The whole message that a model's quote is from. */
  text?: string;
  answering?: Answering;
  /** The transcripts that may yet show the quote, where none has so far. */
  awaited?: string[];
}

/** An old "undo" or "yes" has been acted on already, so these quote the message being answered. */
const ONCE_ONLY: Operation['type'][] = [
  'undo',
  'redo',
  'resolve-flag',
  'ask-again',
  'dismiss',
  'pin',
  'unpin',
];

export const NO_TRANSCRIPT = refuse(
  'no-transcript',
  'There is no transcript of those words, so this was not saved. Ask the user to say it again.',
);

/** A model's operation stands only on words that the traveler really wrote. */
export function ground(draft: Draft, operation: Operation, command: CommandOf<'record'>): Result<Grounds> {
  const { actor, channel, now, messages = [], workflow } = draft.context;
  const source: Source = { actor, channel, at: now };
  const upTo =
    (version = Number.POSITIVE_INFINITY) =>
    ({ sequence, change }: Written) =>
      sequence <= version || change === draft.context.change;
  // The agent's own list claims nothing about the traveler, and a card is theirs to answer.
  if (actor.kind !== 'model' || operation.type === 'set-todos' || operation.type === 'request-tool')
    return ok({ source, today: dateIn(workflow.timeZone, now), knew: upTo(command.basedOn) });

  const { speech } = command;
  const { quote = '' } = operation;
  const current = speech ?? draft.state.turns.find(({ messageId }) => messageId === command.turn?.messageId);
  const answered = current ? [current, ...('joined' in current ? (current.joined ?? []) : [])] : [];
  const awaited = speech?.awaited.filter((id) => !messages.some(({ messageId }) => messageId === id)) ?? [];
  // Words can't overrule what came after them. Turns run in order, so other turns' writes came before.
  const whenSaying = (version: number) => (written: Written) =>
    upTo(speech?.since ?? version)(written) || isMessageChange(written.change);

  for (const message of messages.toReversed()) {
    const own = answered.find(({ messageId }) => messageId === message.messageId);
    const isCurrent = own !== undefined;
    if (!isCurrent && ONCE_ONLY.includes(operation.type)) continue;
    const span = (message.channel === 'voice' ? findSpokenQuote : findQuote)(message.text, quote);
    if (!span) continue;
    // The same "yes" may have been said again, in words that are still being transcribed.
    if (speech && awaited.includes(speech.messageId)) {
      if (speech.canWait) return { ok: false, refusal: NO_TRANSCRIPT };
      if (operation.type === 'answer') break;
    }
    const knew = isCurrent ? whenSaying(message.sequence) : upTo(message.sequence);
    return ok({
      source: { ...source, messageId: message.messageId, quote: message.text.slice(...span), span },
      text: message.text,
      isLate: message.overtakenBy !== undefined,
      today: dateIn(workflow.timeZone, message.sentAt),
      knew: (written) => knew(written) && !message.overtakenBy?.includes(written.change),
      answering: own?.answering,
    });
  }
  if (speech && awaited.length > 0 && quote.trim()) {
    return ok({
      source: { ...source, messageId: speech.messageId, quote },
      today: dateIn(workflow.timeZone, now),
      knew: whenSaying(speech.since),
      answering: speech.answering,
      awaited,
    });
  }
  const heard = messages.find(({ messageId }) => messageId === speech?.messageId);
  return refused(
    'no-quote',
    `The quote is not in any of the traveler's messages. Copy their words exactly${heard ? `, from the transcript: “${heard.text}”` : '.'}`,
  );
}

export function checkFresh(
  written: Written | undefined,
  { knew }: Grounds,
  label: string,
): Refusal | undefined {
  if (!written || knew(written)) return undefined;
  return refuse('stale', `“${label}” was changed in the meantime, so the newer change stands.`);
}
