import { sameValue } from '@/lib/core/base/json';
import { type Event, isEdit, ofType, refusalsIn } from '@/lib/core/events';
import { validate } from '@/lib/core/forms/answers';
import { fieldAt } from '@/lib/core/forms/field-at';
import { targetOf } from '@/lib/core/grounding/proposals';
import type { Operation } from '@/lib/core/operations';
import { type Incoming, messagesOf } from './incoming';
import { isAmong, type Known } from './known';
import type { Turn } from './turn';

/**
 * Saves what the readers are sure of before any model is called, so that the receipt shows at once and the model
 * has only to reply. In a burst it stops at a message that needs a model, as a later one may correct that.
 */
export async function saveWhatIsRead(
  { message, readings, writer }: Turn,
  { isRerun }: { isRerun: boolean },
): Promise<void> {
  for (const each of isRerun ? messagesOf(message) : (message.earlier ?? [])) await writer.recallAsRead(each);
  for (const each of messagesOf(message)) {
    if (isDealtWith(writer.known, each) || !each.text) continue;
    const { isWhole, operations, unread, doubts, memory } = await readings.of(each);
    if (isWhole) await writer.writeAsRead(each, operations);
    else if (operations.length + unread.length + doubts.length + memory.length > 0) return;
  }
}

/** Whether a message has been saved as it was read, or by the model of a turn that gave way to this one. */
export function isDealtWith({ readFirst, early }: Known, { messageId, sequence = 0 }: Incoming): boolean {
  if (readFirst.some((each) => each.messageId === messageId)) return true;
  const asRead = readFirst.flatMap(({ events }) => events);
  // An undo keeps the source of what it restores. Its model had seen every message that came before it.
  const isFrom = (event: Event) =>
    (isEdit(event) &&
      (event.source.messageId === messageId || (event.reversal && event.sequence > sequence))) ||
    (event.type === 'change-proposed' && event.citation?.messageId === messageId);
  return early.some((event) => event.actor.kind === 'model' && !isAmong(asRead, event) && isFrom(event));
}

/** The last answer that was saved for a field before the model was called, if nothing has replaced it since. */
function standingAnswer({ scene, early }: Known, field: string) {
  const saved = ofType(early, 'answer-recorded').findLast((edit) => edit.field === field);
  return saved && sameValue(scene.state.answers[field]?.value, saved.value) ? saved : undefined;
}

/** A model may record what is saved already. "One more night" and "undo" would then count twice. */
export function isRepeat(known: Known, operation: Operation): boolean {
  const { scene, early } = known;
  switch (operation.type) {
    case 'answer': {
      const field = fieldAt(scene, operation.field);
      const parsed = field && validate(field, operation.value);
      const saved = standingAnswer(known, operation.field);
      return Boolean(
        saved && operation.mode !== 'remove' && parsed?.ok && sameValue(parsed.value, saved.value),
      );
    }
    case 'retract':
      return ofType(early, 'answer-retracted').some(({ field }) =>
        `${field}.`.startsWith(`${operation.field}.`),
      );
    case 'undo':
    case 'redo':
      return early.some((event) => isEdit(event) && event.reversal === operation.type);
    case 'resolve-flag':
      return ofType(early, 'flag-resolved').some(({ flagId }) => flagId === operation.flagId);
    default:
      return false;
  }
}

/**
 * Where a model gives another value than the one that was saved as read, neither side wins. These take the
 * readers' back, and put both to the traveler.
 */
export function reopenDisputed({ early }: Known, written: readonly Event[]): Operation[] {
  return refusalsIn(written).flatMap(({ code, target: field }): Operation[] => {
    const saved = ofType(early, 'answer-recorded').findLast(
      (edit) => edit.field === field && edit.actor.kind === 'model',
    );
    const theirs = ofType(written, 'change-proposed').findLast(
      ({ operation }) => targetOf(operation) === field,
    );
    if (code !== 'contradicts-quote' || !saved || theirs?.operation.type !== 'answer') return [];
    const { quote } = saved.source;
    const rival = { type: 'answer', field: saved.field, quote, unsure: true } as const;
    return [
      { type: 'undo', field, quote },
      { ...rival, value: saved.value },
      { ...rival, value: theirs.operation.value },
    ];
  });
}

/** A model that retracts what was read from the same words means that the reading is wrong, so the answer before it comes back. */
export function undoInPlaceOf(known: Known, operation: Operation): Operation | undefined {
  if (operation.type !== 'retract') return undefined;
  const { field, quote } = operation;
  const [theirs, read] = [quote?.toLowerCase(), standingAnswer(known, field)?.source.quote?.toLowerCase()];
  const isSameWords = theirs && read && (read.includes(theirs) || theirs.includes(read));
  return isSameWords ? { type: 'undo', field, quote } : undefined;
}
