import { notFound } from 'next/navigation';
import { followReply, sendMessage, sendTap, stopReply } from '@/app/actions';
import { changeLinks, makePairingLink } from '@/app/link/actions';
import { ConversationPage } from '@/components/traveler/conversation-page';
import { publicWorkflow } from '@/components/traveler/public-workflow';
import { getRuntime } from '@/lib/server/runtime';
import { visitTo } from '@/lib/server/sessions/session';
import { conversationView } from '@/lib/traveler/views';

export default async function Page({ params }: PageProps<'/c/[id]'>) {
  const { conversation, scope } = (await visitTo((await params).id)) ?? notFound();
  const { conversations, settings, switchboard } = await getRuntime();
  const { id, workflow } = conversation;
  return (
    <ConversationPage
      key={id}
      id={id}
      workflow={publicWorkflow(workflow)}
      model={settings.model?.modelId}
      voice={switchboard.offer}
      isGuest={scope.actor.isGuest === true}
      hasMemory={workflow.memory !== undefined}
      linkActions={
        workflow.requireSignIn ? undefined : { change: changeLinks.bind(null, id), pair: makePairingLink }
      }
      initial={await conversationView(conversations, conversation, 1, scope.actor)}
      actions={{
        send: sendMessage.bind(null, id),
        follow: followReply.bind(null, id),
        stop: stopReply.bind(null, id),
        tap: sendTap.bind(null, id),
      }}
    />
  );
}
