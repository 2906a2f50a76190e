import { opensAt, tasksOf } from '@/lib/core/desk/tasks';
import type { Draft } from '@/lib/core/draft';
import type { Event } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import { isReady } from '@/lib/core/turns/questions';
import { hostEventsInLine } from './effects';
import type { HostEvent } from './events';
import { dropEffects, queueEffect } from './queue';

/** Queues a webhook for each thing in a commit that the host hears of. */
export function queueHostEvents(draft: Draft, before: State): void {
  const { workflow, state, context, events } = draft;
  if (!context.outlets?.events || events.length === 0) return;
  const wasReady = before.version > 0 && isReady(workflow, before);
  const hostEvents: HostEvent[] = [
    ...events.flatMap(hostEventOf),
    ...openedTasks(draft, before),
    ...(!wasReady && isReady(workflow, state) ? [{ type: 'conversation.ready' as const }] : []),
  ];
  for (const hostEvent of hostEvents) {
    const dueAt = hostEvent.type === 'task.opened' ? hostEvent.opensAt : undefined;
    queueEffect(
      draft,
      { kind: 'event', hostEvent },
      dueAt ? (Date.parse(dueAt) - Date.parse(context.now)) / 1000 : 0,
    );
  }
  // A dead letter holds up all behind it, and the receiver may be back by now.
  const [first] = hostEventsInLine(draft.state);
  if (first?.isDead && hostEvents.length > 0) draft.emit({ type: 'effect-retried', effectId: first.id });
}

function hostEventOf(event: Event): HostEvent[] {
  if (event.type === 'reply-sent' && event.text)
    return [{ type: 'message.created', sequence: event.sequence }];
  return event.type === 'approval-requested'
    ? [{ type: 'approval.requested', approvalId: event.approvalId }]
    : [];
}

/** A task that has a time to open is told of then. Until it does, its event follows it, and goes if it does. */
function openedTasks(draft: Draft, before: State): HostEvent[] {
  const { workflow, context } = draft;
  const openingsIn = (state: State) =>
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
  const [had, has] = [before.version > 0 ? openingsIn(before) : [], openingsIn(draft.state)];
  const isAmong = (all: typeof has, { key, opensAt }: { key: string; opensAt?: string }) =>
    all.some((each) => each.key === key && each.opensAt === opensAt);
  dropEffects(
    draft,
    ({ work }) =>
      work.kind === 'event' &&
      work.hostEvent.type === 'task.opened' &&
      (work.hostEvent.opensAt ?? '') > context.now &&
      !isAmong(has, work.hostEvent),
  );
  return has.filter((hostEvent) => !isAmong(had, hostEvent));
}
