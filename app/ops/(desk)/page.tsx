import { QueuePage } from '@/components/ops/queue/queue-page';
import { staffPage } from '@/lib/desk/gate';
import { queueQuery } from '@/lib/desk/queries';
import { readQueue, readTask } from '@/lib/desk/queue';

export default async function Page({ searchParams }: PageProps<'/ops'>) {
  const call = await staffPage();
  const query = queueQuery.parse(await searchParams);
  const open = query.of && query.task ? await readTask(call, query.of, query.task) : undefined;
  return <QueuePage query={query} queue={await readQueue(call, query)} open={open} />;
}
