import { tasksAt } from '@/lib/core/desk/tasks';
import { type Panels, panelsOf } from '@/lib/core/views/panels';
import type { StaffCall } from './gate';
import { ageOf, type Header, openAll } from './headers';
import type { ListQuery } from './queries';

const PAGE_SIZE = 25;

interface ListRow {
  header: Header;
  workflow: string;
  progress: Panels['progress'];
  tasks: number;
  age: string;
}

export interface List {
  rows: ListRow[];
  total: number;
  pages: number;
}

export const filtersOf = ({ q, workflow, status }: ListQuery) => ({ words: q, workflow, status });

export async function readList({ store, conversations }: StaffCall, query: ListQuery): Promise<List> {
  const page = { offset: (query.page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const { ids, total } = await store.desk.list(
    { ...filtersOf(query), served: [...conversations.workflows.keys()] },
    page,
  );
  const rows = (await openAll(conversations, ids)).map(({ conversation, scene, header }) => ({
    header,
    workflow: scene.workflow.title,
    progress: panelsOf(scene).progress,
    tasks: tasksAt(scene.workflow, scene.state, scene.now).length,
    age: ageOf(conversation.updatedAt, conversations.now()),
  }));
  return { rows, total, pages: Math.ceil(total / PAGE_SIZE) };
}
