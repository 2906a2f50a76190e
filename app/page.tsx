import { notFound } from 'next/navigation';
import { Welcome } from '@/components/traveler/welcome';
import { faceOf } from '@/components/traveler/workflow-face';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser } from '@/lib/server/session';
import { listingsOf } from '@/lib/server/traveler-views';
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
      workflow={faceOf(workflow)}
      cover={cover}
      listings={browser ? await listingsOf(runtime, browser, workflow.id) : []}
      others={folders.flatMap((folder) => (folder.workflow === workflow ? [] : faceOf(folder.workflow)))}
      voice={runtime.switchboard.offer}
      start={startConversation}
    />
  );
}
