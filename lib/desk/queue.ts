import { answerOf } from '@/lib/core/definition/workflow';
import { nameOf, TAKEOVER } from '@/lib/core/desk/desk';
import { type Task, type TaskKind, tasksOf, URGENCIES, type Urgency } from '@/lib/core/desk/tasks';
import { EDIT_TYPES } from '@/lib/core/events';
import { faultKey } from '@/lib/core/faults/faults';
import { showDate } from '@/lib/core/forms/display';
import { type Scene, showInstant } from '@/lib/core/views/scene';
import { headingOf, type TaskCase, type TaskHeading, taskCaseOf } from '@/lib/core/views/task-case';
import { actingAs, type StaffCall } from './gate';
import { ageOf, type Header, openAll } from './headers';
import type { QueueQuery } from './queries';
import { type Thread, threadOf } from './thread';

const PAGE_SIZE = 40;

export interface QueueRow extends TaskHeading {
  key: string;
  kind: TaskKind;
  urgency: Urgency;
  header: Header;
  date?: string;
  age: string;
  claimedBy?: string;
}

export interface Queue {
  rows: QueueRow[];
  /** By kind, within the view. */
  counts: Partial<Record<TaskKind, number>>;
  pages: number;
}

export const totalOf = (counts: Queue['counts']) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

export async function readQueue(
  { store, conversations, member }: StaffCall,
  { view, kind, page }: QueueQuery,
): Promise<Queue> {
  const now = conversations.now();
  const query = {
    now,
    served: [...conversations.workflows.keys()],
    snoozed: view === 'snoozed',
    claimedBy: view === 'mine' ? member.id : view === 'unclaimed' ? null : undefined,
  };
  const counts = await store.desk.countQueue(query);
  const found = await store.desk.queue(
    { ...query, kind },
    { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE },
  );
  const opened = await openAll(conversations, [...new Set(found.map(({ id }) => id))]);
  const rows = found.flatMap(({ id, key, level }): QueueRow[] => {
    const { scene, header } = opened.find((each) => each.header.id === id) ?? {};
    const task = scene && tasksOf(scene.workflow, scene.state).find((each) => each.key === key);
    if (!task || !header) return [];
    return [
      {
        ...headingOf(scene, key),
        key,
        kind: task.kind,
        urgency: URGENCIES[level] ?? task.urgency,
        header,
        date: dateOf(scene),
        age: ageOf(task.since, now),
        claimedBy: task.claimedBy && nameOf(task.claimedBy),
      },
    ];
  });
  return { rows, counts, pages: Math.ceil((kind ? (counts[kind] ?? 0) : totalOf(counts)) / PAGE_SIZE) };
}

function dateOf({ workflow, answers, today }: Scene): string | undefined {
  const date = workflow.sheet && answerOf(answers, workflow.sheet.date);
  return date ? showDate(String(date), today) : undefined;
}

export interface OpenTask extends TaskHeading {
  key: string;
  header: Header;
  /** Absent once it is settled. */
  task?: Task;
  snoozedUntil?: string;
  body: TaskCase;

  thread: Thread;
}

export async function readTask(
  { conversations }: StaffCall,
  id: string,
  asked: string,
): Promise<OpenTask | undefined> {
  const [opened] = await openAll(conversations, [id]);
  if (!opened) return undefined;
  const { scene, header } = opened;
  const { log } = conversations.store;
  const { state } = scene;
  // Taking over answers a request for a person, and the work goes on under the takeover.
  const key =
    state.takeover &&
    state.inbox.some((each) => each.id === asked && each.tag === 'person' && each.status === 'resolved')
      ? TAKEOVER
      : asked;
  const { task, body } = taskCaseOf(
    scene,
    key,
    await log.read(id, {
      before: state.version + 1,
      types: [...EDIT_TYPES, 'message-received', 'change-proposed'],
    }),
  );
  const isSnoozed = task?.snoozedUntil && task.snoozedUntil > conversations.now();
  return {
    ...headingOf(scene, key),
    key,
    header,
    task,
    body,
    snoozedUntil: task?.snoozedUntil && isSnoozed ? showInstant(scene, task.snoozedUntil) : undefined,
    thread: await threadOf(conversations, opened),
  };
}

/** Puts the tasks of someone who has left back among the unclaimed, and their chats back with the concierge. */
export async function releaseClaims(
  { store, conversations, member }: StaffCall,
  from: string,
): Promise<void> {
  for (const id of (await store.desk.list({ status: 'taken-over' })).ids) {
    const { takeover } = (await conversations.load(id))?.state ?? {};
    if (takeover?.by.id !== from) continue;
    const text = `${nameOf(takeover.by)} can’t carry on, so someone else will join the chat.`;
    const request = takeover.waitingSince ? [{ type: 'post-request', tag: 'person', text } as const] : [];
    await conversations.commit(
      { ...actingAs(member), conversationId: id },
      { type: 'record', operations: [{ type: 'hand-back', from }, ...request] },
    );
  }
  for (const { id, key: task } of await store.desk.claimsOf(from)) {
    await conversations.commit(
      { ...actingAs(member), conversationId: id },
      { type: 'record', operations: [{ type: 'release-task', task, from }], allOrNothing: true },
    );
  }
}

/** One outage of something that a workflow calls leaves the same task in many conversations. One that still fails stays. */
export async function closeFaults(
  { store, conversations, member }: StaffCall,
  workflow: string,
  path: string,
): Promise<void> {
  for (const { id } of await store.desk.withTask(workflow, faultKey({ path }))) {
    await conversations.commit(
      { ...actingAs(member), conversationId: id },
      { type: 'record', operations: [{ type: 'close-fault', path }], allOrNothing: true },
    );
  }
}
