import { type Json, sameValue } from '@/lib/core/base/json';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import { evolve } from '@/lib/core/evolve';
import { showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import { actionAt } from '@/lib/core/requests/actions';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';

/** For each kind of consequence, what is counted, and its verb for one and for several. */
export const CONSEQUENCES = {
  question: ['conversation', 'gains a question', 'gain a question'],
  held: ['answer', 'becomes held', 'become held'],
  invalid: ['answer', 'becomes invalid', 'become invalid'],
  restored: ['answer', 'counts again', 'count again'],
  renamed: ['answer', 'moves to a new name', 'move to a new name'],
  replaced: ['answer', 'gives way to a computed value', 'give way to computed values'],
  derived: ['computed value', 'changes', 'change'],
  incomplete: ['list', 'has entries that no longer count', 'have entries that no longer count'],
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
  lookUp: ['look-up', 'runs', 'run'],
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
  const holder = { workflow, state: after };
  const orphans = ofType(events, 'answer-held').flatMap(({ field }) => (fieldAt(holder, field) ? [] : field));
  const isGiven = (field: string) => {
    const { value, derivation, given } = after.answers[field] ?? {};
    return (derivation ? given?.value : value) !== undefined && field !== moreOf(rootOf(field));
  };
  const lost = [...new Set([...orphans, ...(adopted?.removed ?? [])])].filter(isGiven);
  const each = (kind: Consequence['kind'], ...details: string[]) =>
    details.map((detail) => ({ kind, detail }));
  const revised =
    ofType(events, 'program-revised').length > 0 &&
    JSON.stringify(before.program.goals) !== JSON.stringify(after.program.goals);

  function of(event: Event): Consequence[] {
    switch (event.type) {
      case 'answer-held':
        return fieldAt(holder, event.field) ? each('held', event.field) : [];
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
      case 'look-up-started':
        return each('lookUp', event.field);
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
    (action) => !after.ended && !actionAt(holder, action) && isSent(progressOf(after, action)?.stage),
  );
  return [
    ...(adopted?.asks.length ? each('question', adopted.asks.join(', ')) : []),
    ...(revised ? each('checklist', changedItems.join(', ') || 'titles or order') : []),
    ...events.flatMap(of),
    ...derivedChanges(workflow, ofType(events, 'field-renamed').reduce(evolve, before), after),
    ...each('orphaned', ...orphaned),
    ...each('lost', ...lost),
  ];
}

/** `before` is under the names that `after` has. A value that appears for the first time disturbs nothing. */
function derivedChanges({ fields }: Workflow, before: State, after: State): Consequence[] {
  return [...fields.values()].flatMap((field): Consequence | [] => {
    const [was, is] = [before.answers[field.address], after.answers[field.address]];
    if (was?.value === undefined || !(was.derivation || is?.derivation)) return [];
    if (field.list) {
      const [had = 0, has = 0] = [was.value, is?.value].map((value) =>
        Array.isArray(value) ? value.length : 0,
      );
      return has < had ? { kind: 'incomplete', detail: `${field.address}: ${had - has} of ${had}` } : [];
    }
    if (was.derivation && sameValue(was.value, is?.value)) return [];
    const shown = (value: Json | undefined) =>
      value === undefined ? 'nothing' : showValue(field, value, '');
    const detail = `${field.address}: ${shown(was.value)} → ${shown(is?.value)}`;
    return { kind: was.derivation ? 'derived' : 'replaced', detail };
  });
}
