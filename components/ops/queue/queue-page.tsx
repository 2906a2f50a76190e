'use client';

import { Empty, hrefOf, Key } from '@/components/ops/page-parts';
import { PeopleContext } from '@/components/ui/people';
import type { QueueQuery } from '@/lib/desk/queries';
import type { OpenTask, Queue } from '@/lib/desk/queue';
import { QueueList } from './queue-list';
import { TaskView } from './task-view';

const KEYS = [
  ['j k', 'Move through the list'],
  ['Enter', 'Open a task'],
  ['1–5', 'Choose a decision'],
  ['Alt+C', 'Claim'],
  ['Alt+S', 'Snooze'],
  ['r n', 'Reply, or add a note'],
  ['o', 'Open the conversation'],
  ['/', 'Search'],
  ['q', 'Back to the queue'],
] as const;

/** Queue, case and evidence, side by side. A narrow screen shows the queue or the case. */
export function QueuePage({ query, queue, open }: { query: QueueQuery; queue: Queue; open?: OpenTask }) {
  return (
    <>
      <h1 className="sr-only">Queue</h1>
      <div
        className={`flex w-full shrink-0 flex-col border-line lg:w-[23rem] lg:border-r ${open ? 'max-lg:hidden' : ''}`}
      >
        <QueueList query={query} queue={queue} openKey={open && `${open.header.id} ${open.key}`} />
      </div>
      {open ? (
        <PeopleContext value={open.header.people}>
          <TaskView
            key={`${open.header.id} ${open.key}`}
            open={open}
            back={hrefOf('/ops', { ...query, task: undefined, of: undefined })}
          />
        </PeopleContext>
      ) : (
        <div className="flex flex-1 max-lg:hidden">
          <Empty title={query.task ? 'That conversation has been erased' : 'Choose a task'}>
            <dl className="mt-4 grid grid-cols-[auto_auto] gap-x-4 gap-y-1.5 text-left">
              {KEYS.map(([keys, meaning]) => (
                <div key={keys} className="contents">
                  <dt className="space-x-1 text-right">
                    <span className="sr-only">{keys}</span>
                    {keys.split(' ').map((key) => (
                      <Key key={key}>{key}</Key>
                    ))}
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </Empty>
        </div>
      )}
    </>
  );
}
