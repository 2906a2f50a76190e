import { addSeconds } from '@/lib/core/base/calendar';
import type { Json } from '@/lib/core/base/json';
import { clip } from '@/lib/core/base/prose';
import type { Refusal } from '@/lib/core/base/refusal';
import type { CommandOf } from '@/lib/core/commands';
import type { Draft } from '@/lib/core/draft';
import { ofType } from '@/lib/core/events';
import { setAnswer } from '@/lib/core/forms/answers';
import { fieldAt } from '@/lib/core/forms/field-at';
import { findSpokenQuote } from '@/lib/core/grounding/find-quote';
import { type Grounds, NO_TRANSCRIPT } from '@/lib/core/grounding/grounding';
import type { Verdict, Write } from '@/lib/core/grounding/judge';
import type { Operation } from '@/lib/core/operations';
import { checkMessage, MESSAGE_LIMIT } from '@/lib/core/turns/message';
import type { SaveMessage } from '@/lib/core/turns/turns';
import { sceneOf } from '@/lib/core/views/scene';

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
  { messageId, text: heard, sentAt, stillAwaited, answering }: CommandOf<'hear'>,
  save: SaveMessage,
): void {
  const text = clip(heard.trim().toWellFormed(), MESSAGE_LIMIT);
  if (!checkMessage(text))
    save(draft, { type: 'message-received', messageId, text, sentAt, inCall: true }, answering);
  for (const [field, { quote, awaited, until, before }] of Object.entries(draft.state.unmatched ?? {})) {
    if (!awaited.includes(messageId)) continue;
    const span = findSpokenQuote(text, quote);
    const verdict = span && judgeLate(draft, field, { before, text, span, sentAt, answering });
    if (span && (verdict === 'checked' || verdict === 'inferred')) {
      const citation = { messageId, quote: text.slice(...span), span };
      draft.emit({ type: 'quote-matched', field, citation, inferred: verdict === 'inferred' || undefined });
    } else if (until && (span || !awaited.some((id) => stillAwaited.includes(id))))
      draft.emit({ type: 'quote-missed', field });
  }
}

/** Until now the readers had only the quote, and not the sentence around it. */
function judgeLate(
  { workflow, state, context }: Draft,
  address: string,
  {
    before,
    sentAt,
    ...words
  }: Pick<Write, 'text' | 'span' | 'answering'> & { before?: Json; sentAt: string },
): Verdict['is'] {
  const [field, value] = [fieldAt({ workflow, state }, address), state.answers[address]?.value];
  if (!field || value === undefined || !context.judge) return 'checked';
  const scene = sceneOf(workflow, state, sentAt);
  if (workflow.fields.has(address)) setAnswer(scene.answers, field, before);
  const added =
    Array.isArray(value) && Array.isArray(before) && value.filter((entry) => !before.includes(entry));
  return context.judge({ scene, field, value: added || value, ...words }).is;
}

/** The deadline is in the log, so a quote is flagged even if the process that held the call has died. */
export function missOverdueQuotes(draft: Draft): void {
  for (const [field, { until }] of Object.entries(draft.state.unmatched ?? {})) {
    if (until && until <= draft.context.now) draft.emit({ type: 'quote-missed', field });
  }
}
