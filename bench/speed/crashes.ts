import { crashRepeatedly } from '@/lib/testing/crashes';
import { crashPair } from '@/lib/testing/crashing-pair';
import { withServer } from '@/lib/testing/server';

const KILLS = 50;
const PAIR_KILLS = 200;

export const crashes = () =>
  withServer({}, async (server) => {
    const { faults, ...messages } = await crashRepeatedly(server, KILLS);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return { kills: KILLS, ...messages, faults: faults.length };
  });

export async function pair() {
  const { faults, ...counts } = await crashPair(PAIR_KILLS);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return { kills: PAIR_KILLS, ...counts, faults: faults.length };
}
