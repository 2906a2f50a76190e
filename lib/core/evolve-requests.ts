import type { Effect, EffectEvent } from './effects';
import type { Envelope } from './events';
import type { FlagEvent } from './flags';
import { sameValue } from './json';
import type { RequestEvent } from './requests';
import { boundedApprovals, boundedFlags, boundedInbox } from './settled';
import type { State } from './state';

function change<Entry extends { id: string }>(
  list: Entry[],
  id: string,
  changes: Partial<NoInfer<Entry>>,
): Entry[] {
  return list.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
}

/** The part of `evolve` for flags, permissions, the inbox and the outbox. */
export function requestChangesOf(
  state: State,
  event: Envelope & (FlagEvent | RequestEvent | EffectEvent),
): Partial<State> {
  const { flags, approvals, inbox } = state;
  switch (event.type) {
    case 'flag-opened': {
      const { flagId: id, target, cause, settledBy, differences } = event;
      return {
        flags: boundedFlags([
          ...flags,
          { id, target, cause, settledBy, differences, status: 'open', openedAt: event.at },
        ]),
      };
    }
    case 'flag-resolved': {
      const { flagId, resolution, reason, actor } = event;
      const resolvedBy = resolution === 'lapsed' ? ({ kind: 'system' } as const) : actor;
      return { flags: change(flags, flagId, { status: 'resolved', resolution, reason, resolvedBy }) };
    }
    case 'flag-outdated':
      return { flags: change(flags, event.flagId, { isOutdated: true }) };
    case 'action-attested':
      return { attested: { ...state.attested, [event.action]: event.inputs } };
    case 'action-renamed': {
      const { [event.from]: inputs, ...others } = state.attested;
      return {
        approvals: approvals.map((each) =>
          each.action === event.from ? { ...each, action: event.to } : each,
        ),
        attested: inputs ? { ...others, [event.to]: inputs } : others,
      };
    }
    case 'approval-requested':
      return {
        approvals: boundedApprovals([
          ...approvals,
          { id: event.approvalId, action: event.action, inputs: event.inputs, status: 'pending' },
        ]),
      };
    case 'approval-decided':
      return {
        approvals: change(approvals, event.approvalId, { status: event.granted ? 'granted' : 'denied' }),
      };
    case 'approval-amended':
      return { approvals: change(approvals, event.approvalId, { inputs: event.inputs }) };
    case 'approval-withdrawn':
      return { approvals: change(approvals, event.approvalId, { status: 'withdrawn' }) };
    case 'approval-outdated':
      return { approvals: change(approvals, event.approvalId, { isOutdated: true }) };
    case 'inbox-posted': {
      const { inboxId: id, tag, text, blocking, item, approvalId, viaWebhook, to, at: postedAt } = event;
      return {
        inbox: boundedInbox([
          ...inbox,
          { id, tag, text, blocking, item, approvalId, viaWebhook, to, postedAt, status: 'pending' },
        ]),
      };
    }
    case 'inbox-resolved':
      return {
        inbox: change(inbox, event.inboxId, {
          status: 'resolved',
          outcome: event.outcome,
          response: event.response,
          resolvedBy: event.actor,
        }),
      };
    case 'news-posted':
      return { news: [...state.news, event.news] };
    case 'news-delivered':
      return {
        news: [],
        turns: state.turns.map((turn) =>
          turn.messageId === event.messageId
            ? { ...turn, news: [...(turn.news ?? []), ...event.news] }
            : turn,
        ),
      };
    default:
      return outboxChangesOf(state, event);
  }
}

function outboxChangesOf(
  { effects, checkpoints, inbox }: State,
  event: Envelope & EffectEvent,
): Partial<State> {
  if (event.type === 'checkpoint-ended') {
    const { form, problem } = event;
    const current = checkpoints[form];
    const status = problem === undefined ? 'passed' : 'failed';
    return current ? { checkpoints: { ...checkpoints, [form]: { ...current, status, problem } } } : {};
  }
  const { effectId: id, at } = event;
  const update = (changes: Partial<Effect>) => ({ effects: change(effects, id, changes) });
  switch (event.type) {
    case 'checkpoint-started': {
      const { form, values, code } = event;
      const last = checkpoints[form];
      const told = sameValue(last?.values, values) ? (last?.problem ?? last?.told) : undefined;
      return {
        checkpoints: { ...checkpoints, [form]: { effectId: id, values, code, told, status: 'running' } },
      };
    }
    case 'effect-queued':
      return {
        effects: [...effects, { id, work: event.work, queuedAt: at, dueAt: event.dueAt, attempts: 0 }],
      };
    case 'effect-claimed': {
      const { claim, attempts = 0 } = effects.find((effect) => effect.id === id) ?? {};
      return update({
        claim: event.claim,
        dueAt: event.expiresAt,
        attempts: attempts + (claim === event.claim ? 0 : 1),
      });
    }
    case 'effect-failed':
      return update({
        claim: undefined,
        error: event.error,
        ...(event.retryAt ? { dueAt: event.retryAt } : { isDead: true }),
      });
    case 'effect-retried':
      return update({ isDead: undefined, attempts: 0, dueAt: at });
    case 'effect-done':
    case 'effect-dropped': {
      const { isDead, work } = effects.find((effect) => effect.id === id) ?? {};
      return {
        effects: effects.filter((effect) => effect.id !== id),
        inbox: isDead && work?.kind === 'webhook' ? change(inbox, work.inboxId, { isGivenUp: true }) : inbox,
      };
    }
  }
}
