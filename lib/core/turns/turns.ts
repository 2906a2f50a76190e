import { asMarkdown } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { CommandOf, TurnClaim } from '@/lib/core/commands';
import { isAgentSilent } from '@/lib/core/desk/desk';
import type { Draft } from '@/lib/core/draft';
import { changeOfMessage, type EventBody, NEWS_PREFIX, replyIdOf } from '@/lib/core/events';
import { blockedNotice } from '@/lib/core/faults/faults';
import { checkRoom } from '@/lib/core/files/limits';
import { newsAsMarkdown } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { answeringOf } from './answering';
import type { Answering } from './events';
import { latenessOf } from './lateness';
import { checkMessage } from './message';

/** It is passed in, as saving a message may record answers, and recording depends on this file. */
export type SaveMessage = (
  draft: Draft,
  message: EventBody & { type: 'message-received' },
  answering?: Answering,
) => void;

const TURN_OVER = refuse('turn-over', 'This turn has ended, or is being answered elsewhere.');

export function checkNotEnded({ state, workflow }: Draft): Refusal | undefined {
  return state.ended && refuse('ended', `This ${workflow.noun} is ${state.ended.as}.`);
}

export function receiveMessage(
  draft: Draft,
  command: CommandOf<'receive-message'>,
  save: SaveMessage,
): Refusal | undefined {
  const { files } = command;
  const refusal =
    checkNotEnded(draft) ??
    checkMessage(command.text, files) ??
    (files && checkRoom(draft.state.files, files, draft.context.now));
  if (refusal) return refusal;
  if (command.messageId.startsWith(NEWS_PREFIX)) {
    return refuse('invalid-request', `id: Ids that start with "${NEWS_PREFIX}" are the server's own.`);
  }
  // Half a surrogate pair is not valid in any provider's JSON.
  const text = command.text.toWellFormed();
  const { messageId, sentAt = draft.context.now } = command;
  const lateness = latenessOf(sentAt, draft.context.recent ?? []);
  const answering = lateness.overtakenBy ? lateness.wasAsked : answeringOf(draft.state);
  const mayJoin = command.join && !lateness.overtakenBy && !isAgentSilent(draft.state) ? true : undefined;
  save(draft, { type: 'message-received', messageId, text, sentAt, files, mayJoin, ...lateness }, answering);
  if (mayJoin) joinEarlier(draft, command.join?.givesWay);
}

/** Someone who never pauses gets a reply all the same. */
const MOST_IN_A_BURST = 10;

/** Has the latest turn answer the one before it too. Ending that one takes away its claim, as a takeover does. */
function joinEarlier(draft: Draft, givesWay: string | undefined): void {
  const [earlier, latest] = draft.state.turns.slice(-2);
  if (!earlier?.burst || earlier.burst !== latest?.burst) return;
  if ((earlier.joined?.length ?? 0) + 2 > MOST_IN_A_BURST) return;
  if (earlier.claim && earlier.claim.id !== givesWay) return;
  draft.emit({ type: 'turn-ended', messageId: earlier.messageId, outcome: 'joined', modelCalls: 0 });
  for (const untold of earlier.news ?? []) draft.emit({ type: 'news-posted', news: untold });
}

/** Takes or renews the oldest open turn. Another worker's claim gives way only once it has expired. */
export function claimTurn(
  draft: Draft,
  { messageId, claim, expiresAt, replaces }: CommandOf<'claim-turn'>,
): Refusal | undefined {
  const [turn] = draft.state.turns;
  if (turn?.messageId !== messageId) return TURN_OVER;
  const isFree = !turn.claim || (turn.claim.id === replaces && turn.claim.expiresAt <= draft.context.now);
  if (!isFree && turn.claim?.id !== claim) return TURN_OVER;
  draft.emit({ type: 'turn-claimed', messageId, claim, expiresAt });
  const { news } = draft.state;
  if (!turn.claim && news.length > 0) draft.emit({ type: 'news-delivered', messageId, news });
}

/** Ending its turns takes away their claims, so the agent can write and say nothing more, in any process. */
export function silenceAgent(draft: Draft): void {
  for (const { messageId, news = [] } of isAgentSilent(draft.state) ? draft.state.turns : []) {
    draft.emit({ type: 'turn-ended', messageId, outcome: 'handed-over', modelCalls: 0 });
    for (const untold of news) draft.emit({ type: 'news-posted', news: untold });
  }
}

/**
 * News is told at the start of the next turn. Where none is waiting, the server opens one. It waits
 * out a takeover, and an ended conversation gets it bare.
 */
export function openTurnForNews(draft: Draft): void {
  const { news, turns, version, takeover, ended } = draft.state;
  if (news.length === 0 || takeover || turns.some(({ claim }) => !claim)) return;
  const messageId = `${NEWS_PREFIX}${version + 1}`;
  if (!ended) {
    draft.emit({ type: 'turn-opened', messageId });
    return;
  }
  draft.emit({ type: 'news-delivered', messageId, news });
  draft.emit({ type: 'reply-sent', replyId: replyIdOf(messageId), text: newsAsMarkdown(news) });
}

export function checkClaim(state: State, { messageId, claim }: TurnClaim): Refusal | undefined {
  const [turn] = state.turns;
  return turn?.messageId === messageId && turn.claim?.id === claim ? undefined : TURN_OVER;
}

/** A call holds no claim, so a takeover or an ending fences it off by the state alone. */
export function checkMaySpeak({ state }: Draft): Refusal | undefined {
  return isAgentSilent(state) ? TURN_OVER : undefined;
}

export function endTurn(draft: Draft, command: CommandOf<'end-turn'>): Refusal | undefined {
  const { messageId, claim, result, reply, news } = command;
  const turn = draft.state.turns.find((open) => open.messageId === messageId);
  if (!turn) return TURN_OVER;
  if (claim && checkClaim(draft.state, { messageId, claim })) return TURN_OVER;
  // News is delivered once, so no model can drop it: it opens the reply, however the turn ends.
  // The page keeps a notice in view. Someone whose messages are relayed has only the replies.
  const { faults, isRelayed } = draft.state;
  const own = [turn, ...(turn.joined ?? [])].map((each) => changeOfMessage(each.messageId));
  const isDue = faults.some(({ isBlocking, change }) => isBlocking && (isRelayed || own.includes(change)));
  const notice = isDue && asMarkdown(blockedNotice(draft.workflow.noun));
  const text = [news || newsAsMarkdown(turn.news), notice, reply.text].filter(Boolean).join('\n\n');
  draft.emit({ type: 'reply-sent', ...reply, text });
  draft.emit({ type: 'turn-ended', messageId, ...result });
}
