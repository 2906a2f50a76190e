import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { startForTraveler } from '@/app/ops/actions';
import { ListPage } from '@/components/ops/lists/list-page';
import { hrefOf } from '@/components/ops/page-parts';
import { staffPage } from '@/lib/desk/gate';
import { readList } from '@/lib/desk/list';
import { openingFields } from '@/lib/desk/opening';
import { listQuery } from '@/lib/desk/queries';

export const metadata: Metadata = { title: 'Conversations' };

export default async function Page({ searchParams }: PageProps<'/ops/conversations'>) {
  const call = await staffPage();
  const query = listQuery.parse(await searchParams);
  const list = await readList(call, query);
  if (list.rows.length === 0 && query.page > 1) redirect(hrefOf('/ops/conversations', { ...query, page: 1 }));
  const workflows = [...call.conversations.workflows.values()].map((workflow) => ({
    id: workflow.id,
    title: workflow.title,
    noun: workflow.noun,
    fields: openingFields(workflow).map(({ address, label }) => ({ address, label })),
  }));
  return <ListPage query={query} list={list} workflows={workflows} start={startForTraveler} />;
}
