import type { Metadata } from 'next';
import { pairThisDevice } from '@/app/link/actions';
import { Pairing } from '@/components/traveler/pairing';
import { getRuntime } from '@/lib/server/runtime';
import { currentBrowser } from '@/lib/server/sessions/session';
import { readInvitation } from '@/lib/traveler/devices';

export const metadata: Metadata = { title: 'Pair this device', robots: { index: false } };

export default async function Page({ params }: PageProps<'/link/pair/[token]'>) {
  const { token } = await params;
  return (
    <Pairing
      invitation={await readInvitation(await getRuntime(), token, await currentBrowser())}
      accept={pairThisDevice.bind(null, token)}
    />
  );
}
