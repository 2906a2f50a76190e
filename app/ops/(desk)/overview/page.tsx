import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { OverviewPage } from '@/components/ops/overview/overview-page';
import { staffPage } from '@/lib/desk/gate';
import { readOverview } from '@/lib/desk/overview';
import { overviewQuery } from '@/lib/desk/queries';

export const metadata: Metadata = { title: 'Overview' };

export default async function Page({ searchParams }: PageProps<'/ops/overview'>) {
  const call = await staffPage();
  const query = overviewQuery.parse(await searchParams);
  const workflows = [...call.conversations.workflows.values()];
  const workflow = workflows.find(({ id }) => !query.workflow || id === query.workflow) ?? notFound();
  return (
    <OverviewPage
      workflow={workflow.id}
      noun={workflow.noun}
      days={query.days}
      workflows={workflows.map(({ id, title }) => ({ id, title }))}
      overview={await readOverview(call, workflow, Number(query.days))}
    />
  );
}
