import { addSeconds } from '@/lib/core/calendar';
import type { CommandOf, Operation } from '@/lib/core/commands';
import { ofType } from '@/lib/core/events';
import { checkMessage, MESSAGE_LIMIT } from '@/lib/core/message';
import { clip } from '@/lib/core/prose';
import type { Refusal } from '@/lib/core/refusal';
import type { Draft } from './draft';
import { findSpokenQuote } from './find-quote';
import { type Grounds, NO_TRANSCRIPT } from './grounding';

const WAIT_SECONDS = 15;

/**
 * Only a firm answer is saved ahead of its transcript, as a flag can later put that one value to
 * the traveler. `trial` is `batch` with the operation applied.
 */
export function awaitTranscript(
  batch: Draft,
  trial: Draft,
  operation: Operation,
  { awaited, source: { quote = '' } }: Grounds,
): Refusal | undefined {
  const caused = trial.events.slice(batch.events.length);
  if (!awaited || caused.length === 0) return;
  const [recorded] = ofType(caused, 'answer-recorded');
  if (operation.type !== 'answer' || !recorded || ofType(caused, 'flag-resolved').length > 0)
    return NO_TRANSCRIPT;
  const { field } = recorded;
  const earlier = batch.state.unmatched?.[field];
  const before = earlier ? earlier.before : batch.state.answers[field]?.value;
  const until = addSeconds(batch.context.now, WAIT_SECONDS);
  trial.emit({ type: 'quote-awaited', field, quote, awaited, before, until });
}

/** Saves what was said in a call, and settles the quotes that waited for it. Blank text means that transcription failed. */
export function hear(
  draft: Draft,
  { messageId, text: heard, sentAt, stillAwaited }: CommandOf<'hear'>,
): void {
  const text = clip(heard.trim().toWellFormed(), MESSAGE_LIMIT);
  if (!checkMessage(text)) draft.emit({ type: 'message-received', messageId, text, sentAt, inCall: true });
  for (const [field, { quote, awaited, until }] of Object.entries(draft.state.unmatched ?? {})) {
    if (!awaited.includes(messageId)) continue;
    const span = findSpokenQuote(text, quote);
    if (span)
      draft.emit({ type: 'quote-matched', field, citation: { messageId, quote: text.slice(...span), span } });
    else if (until && !awaited.some((id) => stillAwaited.includes(id)))
      draft.emit({ type: 'quote-missed', field });
  }
}

/** The deadline is in the log, so a quote is flagged even if the process that held the call has died. */
export function missOverdueQuotes(draft: Draft): void {
  for (const [field, { until }] of Object.entries(draft.state.unmatched ?? {})) {
    if (until && until <= draft.context.now) draft.emit({ type: 'quote-missed', field });
  }
}
