import { notFound } from 'next/navigation';
import { publicWorkflow } from '@/components/traveler/public-workflow';
import { Welcome } from '@/components/traveler/welcome';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser } from '@/lib/server/sessions/session';
import { ownConversations } from '@/lib/traveler/views';
import { startConversation } from './actions';

export default async function WelcomePage({ searchParams }: PageProps<'/'>) {
  const { workflow: wanted } = await searchParams;
  const browser = await currentBrowser();
  const runtime = await getRuntime();
  const { folders } = runtime.definitions;
  const { workflow, cover } =
    folders.find((folder) => !wanted || folder.workflow.id === wanted) ?? notFound();
  return (
    <Welcome
      workflow={publicWorkflow(workflow)}
      cover={cover}
      conversations={browser ? await ownConversations(runtime, browser, workflow.id) : []}
      others={folders.flatMap((folder) =>
        folder.workflow === workflow ? [] : publicWorkflow(folder.workflow),
      )}
      voice={runtime.switchboard.offer}
      start={startConversation}
    />
  );
}
