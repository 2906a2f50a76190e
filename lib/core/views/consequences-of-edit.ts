import type { Workflow } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';

/** For each kind of consequence, what is counted, and its verb for one and for several. */
export const CONSEQUENCES = {
  question: ['conversation', 'gains a question', 'gain a question'],
  held: ['answer', 'becomes held', 'become held'],
  invalid: ['answer', 'becomes invalid', 'become invalid'],
  restored: ['answer', 'counts again', 'count again'],
  renamed: ['answer', 'moves to a new name', 'move to a new name'],
  checklist: ['checklist', 'changes', 'change'],
  reopened: ['item', 'reopens', 'reopen'],
  settled: ['item', 'is settled', 'are settled'],
  flag: ['review flag', 'opens', 'open'],
  unflagged: ['review flag', 'closes unsettled', 'close unsettled'],
  followed: ['request', 'follows its renamed action', 'follow their renamed actions'],
  orphaned: ['sent request', 'is left without its action', 'are left without their actions'],
  permission: ['permission card', 'is raised', 'are raised'],
  withdrawn: ['permission card', 'is withdrawn', 'are withdrawn'],
  effect: ['call', 'goes to a hook or checkpoint', 'go to hooks or checkpoints'],
  error: ['conversation', 'makes the definition throw', 'make the definition throw'],
  stranded: ['stored conversation', 'can no longer be opened', 'can no longer be opened'],
  lost: ['answer', 'is lost', 'are lost'],
} as const;

export type Consequence = { kind: keyof typeof CONSEQUENCES; detail: string };

/** What the events of an adoption mean for one conversation. An answer is lost when no field is left for it. */
export function consequencesOf(
  workflow: Workflow,
  before: State,
  after: State,
  events: readonly Event[],
): Consequence[] {
  const [adopted] = ofType(events, 'definition-adopted');
  const orphans = ofType(events, 'answer-held').flatMap(({ field }) =>
    workflow.fields.has(field) ? [] : field,
  );
  const lost = [...new Set([...orphans, ...(adopted?.removed ?? [])])].filter(
    (field) => after.answers[field]?.value !== undefined,
  );
  const each = (kind: Consequence['kind'], ...details: string[]) =>
    details.map((detail) => ({ kind, detail }));
  const revised =
    ofType(events, 'program-revised').length > 0 &&
    JSON.stringify(before.program.goals) !== JSON.stringify(after.program.goals);

  function of(event: Event): Consequence[] {
    switch (event.type) {
      case 'answer-held':
        return workflow.fields.has(event.field) ? each('held', event.field) : [];
      case 'answer-invalidated':
        return each('invalid', `${event.field}: ${event.problem}`);
      case 'answer-restored':
        return each('restored', event.field);
      case 'field-renamed': {
        const [from, to] = event.addresses;
        return from !== to && after.answers[to]?.value !== undefined
          ? each('renamed', `${from} → ${to}`)
          : [];
      }
      case 'item-changed': {
        const was = before.items[event.item]?.status;
        if (!was || was === event.status || event.status === 'retired') return [];
        return each(
          event.status === 'pending' ? 'reopened' : 'settled',
          `${event.item}: ${was} → ${event.status}`,
        );
      }
      case 'flag-opened':
        return each('flag', event.target);
      case 'flag-resolved':
        return each('unflagged', before.flags.find(({ id }) => id === event.flagId)?.target ?? '');
      case 'action-renamed':
        return each('followed', `${event.from} → ${event.to}`);
      case 'approval-requested':
        return each('permission', event.action);
      case 'approval-withdrawn':
        return each('withdrawn', after.approvals.find(({ id }) => id === event.approvalId)?.action ?? '');
      case 'effect-queued':
        return 'form' in event.work
          ? each('effect', `${event.work.form}: ${'hook' in event.work ? event.work.hook : 'checkpoint'}`)
          : [];
      default:
        return [];
    }
  }
  const changedItems = Object.entries(after.items).flatMap(([item, { status }]) => {
    const was = before.items[item]?.status ?? 'retired';
    return (was === 'retired') === (status === 'retired')
      ? []
      : `${status === 'retired' ? 'drops' : 'adds'} ${item}`;
  });
  const orphaned = [...new Set(after.approvals.flatMap(({ action, tool }) => (tool ? [] : action)))].filter(
    (action) => !after.ended && !workflow.actions.has(action) && isSent(progressOf(after, action)?.stage),
  );
  return [
    ...(adopted?.asks.length ? each('question', adopted.asks.join(', ')) : []),
    ...(revised ? each('checklist', changedItems.join(', ') || 'titles or order') : []),
    ...events.flatMap(of),
    ...each('orphaned', ...orphaned),
    ...each('lost', ...lost),
  ];
}
