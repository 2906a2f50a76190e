import type { Metadata } from 'next';
import { eraseMyData } from '@/app/actions';
import { Privacy } from '@/components/traveler/privacy';
import { holdingsOf, travelerOfBrowser } from '@/lib/server/privacy';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser } from '@/lib/server/session';

export const metadata: Metadata = { title: 'Your data' };

export default async function Page() {
  const browser = await currentBrowser();
  const holdings = browser
    ? await holdingsOf(await getRuntime(), travelerOfBrowser(browser))
    : { count: 0, bookings: [] };
  return <Privacy {...holdings} erase={eraseMyData} />;
}
