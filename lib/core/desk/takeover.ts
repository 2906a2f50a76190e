import { listOf } from '@/lib/core/base/prose';
import type { Actor } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { queueEmail } from '@/lib/core/effects/email';
import { checkRoom } from '@/lib/core/files/limits';
import type { OperationOf } from '@/lib/core/operations';
import { checkMessage } from '@/lib/core/turns/message';
import { checkNotEnded } from '@/lib/core/turns/turns';
import { nameOf } from './desk';

export function takeOver(draft: Draft, flagId?: string): Refusal | undefined {
  const { takeover, inbox } = draft.state;
  if (takeover && takeover.by.id !== draft.context.actor.id)
    return refuse('stale', `${nameOf(takeover.by)} has taken over already.`);
  const refusal = checkNotEnded(draft);
  if (refusal || takeover) return refusal;
  draft.emit({ type: 'taken-over', flagId });
  for (const { id, tag, status } of inbox) {
    if (tag === 'person' && status === 'pending')
      draft.emit({ type: 'inbox-resolved', inboxId: id, outcome: 'success' });
  }
}

/** The news opens a turn, in which the agent carries on from the state as it now is. */
export function handBack(draft: Draft): undefined {
  if (!draft.state.takeover) return;
  draft.emit({ type: 'handed-back' });
  if (draft.state.news.length === 0)
    draft.emit({ type: 'news-posted', news: { text: 'I’m here again if you need anything.' } });
}

/** The agent then reads what the traveler is still owed an answer to. */
export function handBackOnPurpose(draft: Draft, { from }: OperationOf<'hand-back'>): Refusal | undefined {
  const { takeover } = draft.state;
  if (!takeover)
    return draft.context.actor.kind === 'operator'
      ? refuse('stale', 'The concierge is answering again already.')
      : undefined;
  const colleague = colleagueInCharge(draft);
  if (colleague && colleague.id !== from)
    return refuse('stale', `${nameOf(colleague)} has taken over, so it is not handed back.`);
  handBack(draft);
  for (const messageId of takeover.unanswered ?? []) draft.emit({ type: 'turn-opened', messageId });
}

/** One operator speaks at a time. The host's own code is not held to that. */
function colleagueInCharge({ state: { takeover }, context: { actor } }: Draft): Actor | undefined {
  return actor.kind === 'operator' && takeover && takeover.by.id !== actor.id ? takeover.by : undefined;
}

export function say(draft: Draft, { text, flagId, files }: OperationOf<'say'>): Refusal | undefined {
  const colleague = colleagueInCharge(draft);
  if (colleague) return refuse('stale', `${nameOf(colleague)} has taken over, so this was not sent.`);
  const refusal =
    checkMessage(text, files) ??
    (files && checkRoom(draft.state.files, files, draft.context.now)) ??
    (draft.state.takeover ? undefined : takeOver(draft, flagId));
  if (refusal) return refusal;
  const author = nameOf(draft.context.actor);
  const words = text.trim().toWellFormed();
  draft.emit({ type: 'reply-sent', replyId: draft.nextId('staff'), text: words, author, files });
  const attached =
    files && `(With ${listOf(files.map(({ name }) => name))}, which you will find in the chat.)`;
  queueEmail(draft, [`${author} from our team writes:`, words, attached].filter(Boolean).join('\n\n'));
}
