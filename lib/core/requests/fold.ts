import { withChanges } from '@/lib/core/base/entries';
import { withoutOldest } from '@/lib/core/base/settled';
import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { Approval, InboxItem, RequestEvent } from './events';
import { isOpen, isToolRequest, toolRequestOf } from './tool-requests';

export const requestFolds: Folds<RequestEvent> = {
  'action-attested': ({ attested }, { action, inputs }) => ({ attested: { ...attested, [action]: inputs } }),
  'action-renamed': ({ attested, approvals }, { from, to }) => {
    const { [from]: inputs, ...others } = attested;
    return {
      approvals: approvals.map((each) => (each.action === from ? { ...each, action: to } : each)),
      attested: inputs ? { ...others, [to]: inputs } : others,
    };
  },
  'approval-requested': ({ approvals }, { approvalId: id, action, inputs, tool }) => ({
    approvals: boundedApprovals([
      ...approvals,
      { id, action, inputs, status: 'pending', ...(tool && { tool }) },
    ]),
  }),
  'tool-ended': (state, { approvalId, outcome, response }) => {
    const { tool } = toolRequestOf(state, approvalId) ?? {};
    return tool ? withApproval(state, approvalId, { tool: { ...tool, outcome, response } }) : {};
  },
  'approval-decided': (state, { approvalId, granted }) =>
    withApproval(state, approvalId, { status: granted ? 'granted' : 'denied' }),
  'approval-amended': (state, { approvalId, inputs }) => withApproval(state, approvalId, { inputs }),
  'approval-withdrawn': (state, { approvalId }) => withApproval(state, approvalId, { status: 'withdrawn' }),
  'approval-outdated': (state, { approvalId }) => withApproval(state, approvalId, { isOutdated: true }),
  'inbox-posted': (
    { inbox },
    { inboxId: id, tag, text, blocking, item, approvalId, viaWebhook, to, isTrouble, pauses, change, at },
  ) => ({
    ...(pauses && { pause: { inboxId: id, change } }),
    inbox: boundedInbox([
      ...inbox,
      {
        id,
        tag,
        text,
        blocking,
        item,
        approvalId,
        viaWebhook,
        to,
        isTrouble,
        postedAt: at,
        status: 'pending',
      },
    ]),
  }),
  'inbox-resolved': ({ inbox }, { inboxId, outcome, response, actor }) => ({
    inbox: withChanges(inbox, inboxId, { status: 'resolved', outcome, response, resolvedBy: actor }),
  }),
  'news-posted': (state, { news }) => ({ news: [...state.news, news] }),
  'news-delivered': ({ turns }, { messageId, news }) => ({
    news: [],
    turns: turns.map((turn) =>
      turn.messageId === messageId ? { ...turn, news: [...(turn.news ?? []), ...news] } : turn,
    ),
  }),
};

const withApproval = ({ approvals }: State, id: string, changes: Partial<Approval>) => ({
  approvals: withChanges(approvals, id, changes),
});

/** An action's that was granted is the record of what was sent. Its latest says where the action stands. */
const boundedApprovals = (approvals: Approval[]) =>
  withoutOldest(approvals, (approval) =>
    isToolRequest(approval)
      ? !isOpen(approval)
      : approval.status !== 'granted' &&
        approval !== approvals.findLast(({ action }) => action === approval.action),
  );

const boundedInbox = (inbox: InboxItem[]) =>
  withoutOldest(inbox, ({ status, approvalId }) => status === 'resolved' && !approvalId);
