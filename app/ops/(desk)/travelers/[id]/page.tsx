import type { Metadata } from 'next';
import { changeMemoryOf } from '@/app/ops/actions';
import { Empty } from '@/components/ops/page-parts';
import { TravelerPage } from '@/components/ops/traveler/traveler-page';
import { staffPage } from '@/lib/desk/gate';
import { timelineQuery } from '@/lib/desk/queries';
import { readTravelerFile } from '@/lib/desk/traveler';

export const metadata: Metadata = { title: 'Memory' };

/** `id` is that of any of their conversations, so that no address holds a cookie's digest or a host's id. */
export default async function Page({ params, searchParams }: PageProps<'/ops/travelers/[id]'>) {
  const call = await staffPage();
  const conversation = await call.conversations.load((await params).id);
  if (!conversation)
    return (
      <Empty title="There is no such person">
        They may have been erased. Search for them under Conversations.
      </Empty>
    );
  const query = timelineQuery.parse(await searchParams);
  return (
    <TravelerPage
      conversationId={conversation.id}
      query={query}
      file={await readTravelerFile(call, conversation, query)}
      change={changeMemoryOf}
    />
  );
}
