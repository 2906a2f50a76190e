import type { Notice } from '@/db/notices';
import { counted } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import { TAKEOVER } from '@/lib/core/desk/desk';
import { type TaskKind, URGENCIES } from '@/lib/core/desk/tasks';
import { referenceOf } from '@/lib/store/identifiers';

/** It leaves the site, so it is made only of fixed words, the definition's, and references. */
export interface Notification {
  title: string;
  lines: { text: string; path: string }[];
  /** Where a tap leads. */
  path: string;
  isUrgent: boolean;
}

const MOST_LINES = 10;
const QUEUE = '/ops';
export const SETTINGS_PATH = '/ops/notifications';

const WHAT: Record<TaskKind, (workflow: Pick<Workflow, 'noun' | 'people'>) => string> = {
  trouble: () => 'Someone reports trouble',
  person: () => 'Someone asks for a person',
  flag: () => 'A change needs checking',
  supplier: ({ people }) => `A request to the ${people.supplier} is open`,
  question: () => 'Someone has a question',
  effect: () => 'Something failed, and is no longer being tried',
  fault: () => 'The workflow has a fault',
  'follow-up': () => 'A follow-up is due',
  ready: ({ noun }) => `Someone’s ${noun} is ready`,
  quiet: () => 'Someone has gone quiet',
};

export const TRIAL: Notification = {
  title: 'Notifications reach you here',
  lines: [{ text: 'You asked for this test at the desk.', path: SETTINGS_PATH }],
  path: SETTINGS_PATH,
  isUrgent: true,
};

/** Undefined where there is nothing to tell. */
export function wordNotices(
  notices: Notice[],
  workflows: ReadonlyMap<string, Workflow>,
): Notification | undefined {
  const lines = notices.flatMap(({ id, key, kind, level, repeats, workflow: workflowId }) => {
    const workflow = workflows.get(workflowId);
    if (!workflow) return [];
    const isUrgent = URGENCIES[level] === 'urgent';
    const lead = repeats > 0 ? 'Urgent, still waiting: ' : isUrgent ? 'Urgent: ' : '';
    const title = lead + (key === TAKEOVER ? 'Someone is waiting for a reply' : WHAT[kind](workflow));
    const place = `${workflow.title}, ${referenceOf({ id })}`;
    return { title, place, isUrgent, path: `${QUEUE}?${new URLSearchParams({ of: id, task: key })}` };
  });
  const [first] = lines;
  if (!first) return undefined;
  if (lines.length === 1) return { ...first, lines: [{ text: first.place, path: first.path }] };

  const urgent = lines.filter(({ isUrgent }) => isUrgent).length;
  const rest = lines.length - MOST_LINES;
  return {
    title: `${counted(lines.length, 'task')} in the queue${urgent > 0 ? `, ${urgent} urgent` : ''}`,
    lines: [
      ...lines.slice(0, MOST_LINES).map(({ title, place, path }) => ({ text: `${title} (${place})`, path })),
      ...(rest > 0 ? [{ text: `And ${rest} more`, path: QUEUE }] : []),
    ],
    path: QUEUE,
    isUrgent: urgent > 0,
  };
}
