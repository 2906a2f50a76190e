import { opensAt, tasksOf } from '@/lib/core/desk/tasks';
import type { Draft } from '@/lib/core/draft';
import type { Event } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import { isReady } from '@/lib/core/turns/questions';
import { noticesInLine } from './effects';
import type { Notice } from './events';
import { dropEffects, queueEffect } from './queue';

/** Queues a webhook for each thing in a commit that the host hears of. */
export function queueNotices(draft: Draft, before: State): void {
  const { workflow, state, context, events } = draft;
  if (!context.outlets?.events || events.length === 0) return;
  const wasReady = before.version > 0 && isReady(workflow, before);
  const notices: Notice[] = [
    ...events.flatMap(noticeOf),
    ...taskNotices(draft, before),
    ...(!wasReady && isReady(workflow, state) ? [{ type: 'conversation.ready' as const }] : []),
  ];
  for (const notice of notices) {
    const dueAt = notice.type === 'task.opened' ? notice.opensAt : undefined;
    queueEffect(
      draft,
      { kind: 'event', notice },
      dueAt ? (Date.parse(dueAt) - Date.parse(context.now)) / 1000 : 0,
    );
  }
  // A dead letter holds up all behind it, and the receiver may be back by now.
  const [first] = noticesInLine(draft.state);
  if (first?.isDead && notices.length > 0) draft.emit({ type: 'effect-retried', effectId: first.id });
}

function noticeOf(event: Event): Notice[] {
  if (event.type === 'reply-sent' && event.text)
    return [{ type: 'message.created', sequence: event.sequence }];
  return event.type === 'approval-requested'
    ? [{ type: 'approval.requested', approvalId: event.approvalId }]
    : [];
}

/** A task that has a time to open is told of then. Until it does, its notice follows it, and goes if it does. */
function taskNotices(draft: Draft, before: State): Notice[] {
  const { workflow, context } = draft;
  const noticesOf = (state: State) =>
    tasksOf(workflow, state)
      // That a webhook is dead can't be told by webhook.
      .filter(({ key }) => !state.effects.some(({ id, work }) => id === key && work.kind === 'event'))
      .map((task) => {
        const { key, kind, urgency } = task;
        const at = opensAt(workflow, task);
        return {
          type: 'task.opened' as const,
          key,
          kind,
          urgency,
          ...(at && at > context.now && { opensAt: at }),
        };
      });
  const [had, has] = [before.version > 0 ? noticesOf(before) : [], noticesOf(draft.state)];
  const isAmong = (all: typeof has, { key, opensAt }: { key: string; opensAt?: string }) =>
    all.some((each) => each.key === key && each.opensAt === opensAt);
  dropEffects(
    draft,
    ({ work }) =>
      work.kind === 'event' &&
      work.notice.type === 'task.opened' &&
      (work.notice.opensAt ?? '') > context.now &&
      !isAmong(has, work.notice),
  );
  return has.filter((notice) => !isAmong(had, notice));
}
