import type { Metadata } from 'next';
import { eraseMyData } from '@/app/actions';
import { Privacy } from '@/components/traveler/privacy';
import { travelerOfBrowser } from '@/lib/server/privacy';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser } from '@/lib/server/session';

export const metadata: Metadata = { title: 'Your data' };

export default async function Page() {
  const browser = await currentBrowser();
  const ids = browser
    ? await (await getRuntime()).store.desk.conversationsOf(travelerOfBrowser(browser))
    : [];
  return <Privacy count={ids.length} erase={eraseMyData} />;
}
