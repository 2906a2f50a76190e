import { dateIn } from '@/lib/core/calendar';
import type { CommandOf, Operation } from '@/lib/core/commands';
import { isMessageChange, type Source } from '@/lib/core/events';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/refusal';
import type { Answering, Written } from '@/lib/core/state';
import type { Draft } from './draft';

/** Where an operation comes from, and what its writer knew. */
export interface Grounds {
  source: Source;
  /** The day on which the words were said, in the workflow's time zone. */
  today: string;
  /** Whether the writer can have taken an edit into account. */
  knew: (written: Written) => boolean;
  answering?: Answering;
}

/** An old "undo" or "yes" has been acted on already, so these quote the message being answered. */
const ONCE_ONLY: Operation['type'][] = ['undo', 'redo', 'resolve-flag', 'ask-again', 'pin', 'unpin'];

/** A model's operation stands only on words that the traveler really wrote. */
export function ground(draft: Draft, operation: Operation, command: CommandOf<'record'>): Result<Grounds> {
  const { actor, channel, now, messages = [], workflow } = draft.context;
  const source: Source = { actor, channel, at: now };
  const upTo =
    (version = Number.POSITIVE_INFINITY) =>
    ({ sequence, change }: Written) =>
      sequence <= version || change === draft.context.change;
  // The agent's own list claims nothing about the traveler.
  if (actor.kind !== 'model' || operation.type === 'set-todos')
    return ok({ source, today: dateIn(workflow.timeZone, now), knew: upTo(command.basedOn) });

  const turn = draft.state.turns.find(({ messageId }) => messageId === command.turn?.messageId);
  for (const message of messages.toReversed()) {
    const isCurrent = message.messageId === turn?.messageId;
    if (!isCurrent && ONCE_ONLY.includes(operation.type)) continue;
    const span = findQuote(message.text, operation.quote ?? '');
    if (!span) continue;
    return ok({
      source: { ...source, messageId: message.messageId, quote: message.text.slice(...span), span },
      today: dateIn(workflow.timeZone, message.sentAt),
      // Words can't overrule what came after them. Turns run in order, so other turns' writes came before.
      knew: (written) => upTo(message.sequence)(written) || (isCurrent && isMessageChange(written.change)),
      answering: isCurrent ? turn?.answering : undefined,
    });
  }
  return refused('no-quote', "The quote is not in any of the traveler's messages. Copy their words exactly.");
}

const APOSTROPHE = "['’‘ʼ`´]";

/** Finds a quote as whole words, whatever its case, spacing and apostrophes. */
export function findQuote(text: string, quote: string): [start: number, end: number] | undefined {
  const ignored = new RegExp(`\\s|${APOSTROPHE}`, 'u');
  const squeeze = (from: string) => {
    let letters = '';
    const spans: [number, number][] = [];
    for (const { 0: character, index } of from.matchAll(/\P{M}\p{M}*/gu)) {
      if (ignored.test(character)) continue;
      letters += character.normalize().toLowerCase();
      while (spans.length < letters.length) spans.push([index, index + character.length]);
    }
    return { letters, spans };
  };
  const { letters, spans } = squeeze(text);
  const wanted = squeeze(quote).letters;
  if (!wanted) return undefined;
  for (let at = letters.indexOf(wanted); at !== -1; at = letters.indexOf(wanted, at + 1)) {
    const start = spans[at]?.[0] ?? 0;
    const end = spans[at + wanted.length - 1]?.[1] ?? 0;
    if (!splitsWord(text, start) && !splitsWord(text, end)) return [start, end];
  }
  return undefined;
}

/** "no" is not in "know", nor "3" in "13". Scripts that have no case have no spaces to go by. */
function splitsWord(text: string, at: number): boolean {
  return at > 0 && /^(\p{Cased}{2}|\d{2})$/u.test(text.slice(at - 1, at + 1));
}

export function checkFresh(
  written: Written | undefined,
  { knew }: Grounds,
  label: string,
): Refusal | undefined {
  if (!written || knew(written)) return undefined;
  return refuse('stale', `“${label}” was changed in the meantime, so the newer change stands.`);
}
