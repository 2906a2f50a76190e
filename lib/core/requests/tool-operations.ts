import { capitalise, keyInWords } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { queueEffect } from '@/lib/core/effects/queue';
import { changeOfMessage, NEWS_PREFIX } from '@/lib/core/events';
import { isBlocked } from '@/lib/core/faults/faults';
import type { OperationOf } from '@/lib/core/operations';
import {
  actionOfTool,
  digestOfTool,
  isOpen,
  isSameCall,
  type ToolRequest,
  toolAsRequested,
  toolRequestsIn,
} from './tool-requests';

const MOST_CARDS = 5;
/** A card shows every value whole, and the snapshot holds them. */
const INPUT_LIMIT = 4000;

export const NOT_FOR_GUESTS = 'Only the person who asked for this can answer it.';

/** Raises a card, and runs nothing. */
export function requestTool(
  draft: Draft,
  { name, inputs }: OperationOf<'request-tool'>,
): Refusal | undefined {
  const { workflow, state, context } = draft;
  const definition = workflow.tools?.[name];
  if (!definition?.requiresPermission)
    return refuse('unknown-target', `There is no tool "${name}" that needs permission.`);
  const tool = {
    name,
    title: definition.title ?? capitalise(keyInWords(name)),
    digest: digestOfTool(definition),
    isForGuest: context.actor.isGuest,
  };
  if (JSON.stringify(inputs).length > INPUT_LIMIT)
    return refuse('invalid-value', `A card shows at most ${INPUT_LIMIT} characters of input.`);
  if (!toolAsRequested(workflow, { tool, inputs }))
    return refuse('invalid-value', 'The tool does not take these inputs as they stand.');
  if (isBlocked(state))
    return refuse('not-possible', 'No request can be made until a fault on our side is mended.');

  const call = { action: actionOfTool(name), inputs };
  const own = toolRequestsIn(state).filter((each) => each.tool.isForGuest === tool.isForGuest);
  const refusal = checkRepeat(
    draft,
    own.findLast((each) => isSameCall(each, call)),
  );
  if (refusal) return refusal;
  if (own.filter(({ status }) => status === 'pending').length >= MOST_CARDS)
    return refuse('not-possible', `${MOST_CARDS} requests are waiting for an answer already.`);
  draft.emit({ type: 'approval-requested', approvalId: draft.nextId('approval'), ...call, tool });
}

/** A traveler may want a thing done again, but the news of its result is no such wish. */
function checkRepeat({ context }: Draft, earlier: ToolRequest | undefined): Refusal | undefined {
  if (!earlier) return undefined;
  if (earlier.status === 'pending')
    return refuse('not-possible', 'This very request is waiting for permission already, and has not run.');
  if (isOpen(earlier))
    return refuse('not-possible', 'This very request was allowed already, and its result is not known yet.');
  if (context.change.startsWith(changeOfMessage(NEWS_PREFIX)))
    return refuse('policy', 'This very request has been answered. Make it again only if the user asks.');
}

/** A guest is not shown the values on the traveler's card, as a model may have taken them from memory. */
export function decideToolRequest(draft: Draft, request: ToolRequest, granted: boolean): Refusal | undefined {
  const { id: approvalId, action, tool } = request;
  const { actor } = draft.context;
  if (actor.kind === 'agent' || actor.kind === 'preparer' || actor.kind === 'supplier')
    return refuse('policy', `Only the ${draft.workflow.people.traveler} can give permission, on the card.`);
  if (actor.isGuest && !tool.isForGuest) return refuse('forbidden', NOT_FOR_GUESTS);
  if (granted && !toolAsRequested(draft.workflow, request))
    return refuse('stale', 'That can no longer be done as the card shows it.');
  draft.emit({ type: 'approval-decided', approvalId, action, granted, title: tool.title });
  if (granted) queueEffect(draft, { kind: 'tool', approvalId });
}

/** Withdraws each card that could no longer be honoured. Only a new call raises it again. */
export function reconcileToolRequests(draft: Draft): void {
  for (const request of toolRequestsIn(draft.state)) {
    if (request.status === 'pending' && (draft.state.ended || !toolAsRequested(draft.workflow, request)))
      draft.emit({ type: 'approval-withdrawn', approvalId: request.id });
  }
}
