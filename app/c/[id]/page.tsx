import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { followReply, sendMessage, sendTap, stopReply } from '@/app/actions';
import { ConversationPage } from '@/components/traveler/conversation-page';
import { faceOf } from '@/components/traveler/workflow-face';
import { linkPathOf } from '@/lib/runners/identifiers';
import { travelerOfBrowser } from '@/lib/server/privacy';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser, ownConversation } from '@/lib/server/session';
import { conversationView } from '@/lib/server/traveler-views';

export const metadata: Metadata = { title: 'Your conversation', robots: { index: false } };

export default async function Page({ params }: PageProps<'/c/[id]'>) {
  const conversation = (await ownConversation((await params).id)) ?? notFound();
  const { conversations, settings, switchboard } = await getRuntime();
  const { id, workflow, traveler } = conversation;
  return (
    <ConversationPage
      key={id}
      id={id}
      workflow={faceOf(workflow)}
      model={settings.model?.modelId}
      voice={switchboard.offer}
      link={(settings.publicUrl ?? '') + linkPathOf(conversation)}
      hasMemory={
        workflow.memory !== undefined && traveler === travelerOfBrowser((await currentBrowser()) ?? '')
      }
      initial={await conversationView(conversations, conversation)}
      actions={{
        send: sendMessage.bind(null, id),
        follow: followReply.bind(null, id),
        stop: stopReply.bind(null, id),
        tap: sendTap.bind(null, id),
      }}
    />
  );
}
