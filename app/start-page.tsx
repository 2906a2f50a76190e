import { publicWorkflow } from '@/components/traveler/public-workflow';
import { SignInFirst } from '@/components/traveler/sign-in-first';
import { Welcome } from '@/components/traveler/welcome';
import type { Workflow } from '@/lib/core/definition/workflow';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser, signedInUser } from '@/lib/server/sessions/session';
import { ownConversations } from '@/lib/traveler/views';
import { startConversation } from './actions';

interface Props {
  workflow: Workflow;
  cover?: string;
  others?: Workflow[];
}

/** Where a traveler begins, on this site or in the widget. */
export async function StartPage({ workflow, cover, others = [] }: Props) {
  const [runtime, browser, user] = [await getRuntime(), await currentBrowser(), await signedInUser()];
  const shown = { workflow: publicWorkflow(workflow), others: others.map(publicWorkflow) };
  if (workflow.requireSignIn && !user) return <SignInFirst {...shown} url={workflow.requireSignIn.url} />;
  return (
    <Welcome
      {...shown}
      cover={cover}
      conversations={browser ? await ownConversations(runtime, browser, workflow.id) : []}
      isSignedIn={user !== undefined}
      voice={runtime.switchboard.offer}
      start={startConversation}
    />
  );
}
