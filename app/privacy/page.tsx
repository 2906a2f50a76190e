import type { Metadata } from 'next';
import { eraseMyData } from '@/app/actions';
import { makePairingLink, removeMyDevice } from '@/app/link/actions';
import { Privacy } from '@/components/traveler/privacy';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser, currentTraveler, signedInUser } from '@/lib/server/sessions/session';
import { devicesOf } from '@/lib/traveler/devices';
import { holdingsOf } from '@/lib/traveler/privacy';

export const metadata: Metadata = { title: 'Your data' };

export default async function Page() {
  const [runtime, traveler] = [await getRuntime(), await currentTraveler()];
  return (
    <Privacy
      {...(await holdingsOf(runtime, traveler))}
      devices={await devicesOf(runtime, traveler, await currentBrowser())}
      isSignedIn={(await signedInUser()) !== undefined}
      erase={eraseMyData}
      pair={makePairingLink}
      remove={removeMyDevice}
    />
  );
}
