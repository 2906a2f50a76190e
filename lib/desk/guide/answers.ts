import { z } from 'zod';
import type { DraftedAnswer } from '@/db/guide-drafts';
import { asMarkdown, capitalise, clip } from '@/lib/core/base/prose';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type Event, ofType } from '@/lib/core/events';
import type { StaffCall } from '@/lib/desk/gate';
import { NOT_FOUND } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';
import type { EventLog } from '@/lib/store/store';
import { type Guide, showMoment } from './guide';
import { isAnsweredRequest } from './is-answer';
import type { TypedSection } from './typed';

/** The answer is the first one at or after this event. */
export const answerToDraft = z.object({ conversationId: z.string(), sequence: z.int().min(1) });
export type AnswerToDraft = z.infer<typeof answerToDraft>;

export interface AnswerDraft {
  id: number;
  typed: TypedSection;
  conversation: { id: string; reference: string };
  /** "Drafted by Ben, 3 March at 09:00" */
  origin: string;
}

/** The "Ask a person:" before a question is no part of it. */
const ADDRESS = /^[^:?]{0,40}\b(?:person|human|team|staff|someone)\s*:(?=.*\w)/i;

/** A person's answer, with the question that it answers. */
async function readAnswer(log: EventLog, { conversationId: id, sequence }: AnswerToDraft) {
  const [event] = await log.read(id, {
    after: sequence - 1,
    types: ['reply-sent', 'inbox-resolved'],
    limit: 1,
  });
  const earlier = (type: Event['type'], limit?: number) =>
    log.read(id, { before: sequence, types: [type], limit, latest: true });
  if (event?.type === 'reply-sent' && event.author) {
    const [message] = ofType(await earlier('message-received', 1), 'message-received');
    return { sequence: event.sequence, question: message?.text ?? '', text: event.text };
  }
  if (event?.type !== 'inbox-resolved') return undefined;
  const request = ofType(await earlier('inbox-posted'), 'inbox-posted').find(
    ({ inboxId }) => inboxId === event.inboxId,
  );
  return request && isAnsweredRequest(request, event)
    ? { sequence: event.sequence, question: request.text, text: String(event.response) }
    : undefined;
}

/** Only its place is kept, so that it goes, or is redacted, with its conversation. */
export async function draftAnswer(
  { store, conversations, member }: StaffCall,
  given: AnswerToDraft,
): Promise<Result<undefined>> {
  const { conversationId } = given;
  const conversation = await store.log.load(conversationId);
  if (!conversation) return NOT_FOUND;
  const answer = await readAnswer(store.log, given);
  if (!answer) return refused('not-found', 'That is not an answer from a member of staff.');
  const { workflow } = conversation;
  await store.guideDrafts.addAnswer({
    workflow,
    conversationId,
    sequence: answer.sequence,
    by: member.name,
    at: conversations.now(),
  });
  conversations.feed.announceChange();
  return ok(undefined);
}

export async function describeAnswer(guide: Guide, drafted: DraftedAnswer): Promise<AnswerDraft | undefined> {
  const answer = await readAnswer(guide.call.store.log, drafted);
  if (!answer) return undefined;
  // Staff write plain text, and a section is Markdown.
  const text = answer.text.split(/\n+/).map(asMarkdown).join('\n\n');
  const heading = capitalise(clip(answer.question.replace(/\s+/g, ' ').replace(ADDRESS, '').trim(), 200));
  return {
    id: drafted.id,
    typed: { heading, text, keywords: '', questions: '' },
    conversation: { id: drafted.conversationId, reference: referenceOf({ id: drafted.conversationId }) },
    origin: `Drafted by ${drafted.by}, ${showMoment(guide, drafted.at)}`,
  };
}
