import type { Metadata } from 'next';
import { changeMyMemory } from '@/app/actions';
import { MemoryPage } from '@/components/traveler/memory-page';
import { getRuntime } from '@/lib/server/runtime';
import { currentTraveler } from '@/lib/server/sessions/session';
import { readMemoryRows } from '@/lib/traveler/memory/view';

export const metadata: Metadata = { title: 'What we remember', robots: { index: false } };

export default async function Page() {
  const traveler = await currentTraveler();
  const runtime = await getRuntime();
  const [latest] = await runtime.store.log.conversationsOf(traveler);
  return (
    <MemoryPage
      latest={latest}
      rows={await readMemoryRows(runtime, traveler, { isStaff: false })}
      change={changeMyMemory}
    />
  );
}
