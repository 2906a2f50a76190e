import { awaitingPerson, pauseAfter, withUnanswered } from '@/lib/core/desk/fold';
import type { EventOf } from '@/lib/core/events';
import { withFiles } from '@/lib/core/files/fold';
import type { Folds } from '@/lib/core/folds';
import { afterMessage } from '@/lib/core/grounding/proposals';
import { isAside } from '@/lib/core/speech/speech';
import type { State } from '@/lib/core/state';
import { answeringOf } from './answering';
import { askingAfter } from './asking';
import type { ChatEvent } from './events';
import { withText } from './history';

export const chatFolds: Folds<ChatEvent> = {
  'message-received': (state, event) => ({
    turns: event.inCall ? state.turns : [...state.turns, turnOpenedBy(state, event)],
    history: withText(state.history, event.text),
    ...awaitingPerson(state, event),
    proposed: isAside(event) ? state.proposed : afterMessage(state),
    exhibits: undefined,
    files: withFiles(state, event),
    isRelayed: event.channel === 'api' || undefined,
  }),
  'turn-opened': (state, event) => ({
    turns: [...state.turns, turnOpenedBy(state, event)],
    history: withText(state.history, ''),
    ...awaitingPerson(state, event),
  }),
  'turn-claimed': withClaim,
  'turn-ended': (state, event) => ({
    ...withUnanswered(state, event),
    turns:
      event.outcome === 'joined'
        ? joinedToNext(state, event)
        : state.turns.filter((turn) => turn.messageId !== event.messageId),
    counts: {
      turns: state.counts.turns + Number(event.outcome !== 'joined'),
      tokens: state.counts.tokens + (event.tokens ?? 0),
    },
  }),
  'reply-sent': (state, event) => ({
    question: event.question && { ...event.question, replyId: event.replyId },
    proposals: withProposals(state, event),
    history: withText(state.history, event.text),
    exhibits: event.exhibits ?? state.exhibits,
    quoted: withQuoted(state, event),
    files: withFiles(state, event),
    offer: event.offer,
    pause: pauseAfter(state, event),
    guide: event.guide && { subject: event.guide.subject, suggested: event.guide.suggested },
    wasLost: event.isLost,
    asking: askingAfter(state.asking, event),
    takeover: state.takeover && {
      ...state.takeover,
      waitingSince: undefined,
      isOwedAnswer: undefined,
      unanswered: undefined,
    },
  }),
  'question-put-off': ({ asking }, event) => ({ asking: askingAfter(asking, event) }),
  'options-turned-down': ({ asking }, event) => ({ asking: askingAfter(asking, event) }),
  'todos-set': (_, { todos }) => ({ todos }),
  'history-compacted': ({ history }, { upTo, summary, freed }) => ({
    history: { after: upTo, summary, tokens: Math.max(history.tokens - freed, 0) },
  }),
};

/** A message that has been overtaken was written before the open question was put. */
function turnOpenedBy(
  state: State,
  event: EventOf<'message-received' | 'turn-opened'>,
): State['turns'][number] {
  const { messageId } = event;
  return 'overtakenBy' in event && event.overtakenBy
    ? { messageId, answering: event.wasAsked }
    : {
        messageId,
        answering: answeringOf(state),
        offer: state.offer,
        guide: state.guide,
        wasLost: state.wasLost,
        since: event.type === 'message-received' ? event.at : undefined,
        burst: 'mayJoin' in event && event.mayJoin ? (event.actor.isGuest ? 'guest' : 'own') : undefined,
      };
}

function joinedToNext({ turns }: State, { messageId }: EventOf<'turn-ended'>): State['turns'] {
  const index = turns.findIndex((turn) => turn.messageId === messageId);
  const [ended, next] = turns.slice(index);
  if (!ended || !next) return turns;
  const joined = [...(ended.joined ?? []), { messageId, answering: ended.answering, offer: ended.offer }];
  return turns.toSpliced(index, 2, { ...next, joined });
}

function withProposals(
  { proposals }: State,
  { question, replyId }: EventOf<'reply-sent'>,
): State['proposals'] {
  const added = Object.entries(question?.proposals ?? {}).map(([field, value]) => [
    field,
    { value, replyId },
  ]);
  return added.length > 0 ? { ...proposals, ...Object.fromEntries(added) } : proposals;
}

function withQuoted({ quoted }: State, { exhibits = [] }: EventOf<'reply-sent'>): State['quoted'] {
  const shown = exhibits.flatMap(({ field, options }) => (options ? [] : field));
  return shown.length > 0 ? [...new Set([...(quoted ?? []), ...shown])] : quoted;
}

function withClaim(
  state: State,
  { messageId, claim: id, expiresAt }: EventOf<'turn-claimed'>,
): Partial<State> {
  return {
    turns: state.turns.map((turn) => {
      if (turn.messageId !== messageId) return turn;
      const isRenewal = turn.claim?.id === id;
      return { ...turn, claim: { id, expiresAt, attempt: (turn.claim?.attempt ?? 0) + (isRenewal ? 0 : 1) } };
    }),
  };
}
