import type { Metadata } from 'next';
import { eraseTravelerOf, revokeLinksOf } from '@/app/ops/actions';
import { DossierPage } from '@/components/ops/dossier/dossier-page';
import { Empty } from '@/components/ops/page-parts';
import { readDossier } from '@/lib/desk/dossier';
import { staffPage } from '@/lib/desk/gate';
import { conversationQuery } from '@/lib/desk/queries';

export const metadata: Metadata = { title: 'Conversation' };

export default async function Page({ params, searchParams }: PageProps<'/ops/conversations/[id]'>) {
  const call = await staffPage();
  const conversation = await call.conversations.load((await params).id);
  if (!conversation)
    return (
      <Empty title="There is no such conversation">
        It may have been erased. Search for it under Conversations.
      </Empty>
    );
  const query = conversationQuery.parse(await searchParams);
  return (
    <DossierPage
      key={conversation.id}
      {...query}
      dossier={await readDossier(call, conversation, query.pages)}
      erase={eraseTravelerOf}
      revoke={revokeLinksOf}
    />
  );
}
