import { useRouter } from 'next/navigation';
import { startTransition, useEffect, useEffectEvent, useRef, useState } from 'react';
import { dropDrafts } from '@/components/traveler/drafts';
import { carryPass, setPass } from '@/components/ui/pass';
import type { Admission, Arrival, Refused, ToHost } from '@/lib/server/widget-protocol';

/** Whose drafts this tab's storage holds. */
const WRITER = 'widget-writer';

const UNREACHABLE: Refused = { code: 'unavailable', reason: 'The server could not be reached.' };
const LAPSED: Refused = { code: 'expired', reason: 'The sign-in has lapsed. Call signIn with a new token.' };

/** Trades what the host page knows of the person for a pass, and takes them to their conversation. */
export function useAdmission(path: string, tell: (message: ToHost) => void) {
  const router = useRouter();
  const [state, setState] = useState<'waiting' | 'admitted' | Refused['code']>('waiting');
  const latest = useRef<Arrival>(undefined);
  const admitted = useRef<{ writer: string; isIn: boolean }>(undefined);

  function refuse(refused: Refused) {
    setPass(undefined);
    if (admitted.current) admitted.current.isIn = false;
    setState(refused.code);
    tell({ type: 'refused', refused });
  }
  const onExpired = useEffectEvent(() => refuse(LAPSED));
  useEffect(() => carryPass(() => onExpired()), []);

  async function arrive(arrival: Arrival) {
    latest.current = arrival;
    const answer = await ask(path, arrival);
    if (latest.current !== arrival) return;
    if (!('pass' in answer)) return refuse(answer);

    const { pass, user, conversation } = answer;
    const writer = user ?? arrival.key;
    // Nothing that was fetched for one person may be left for the next.
    if (admitted.current && admitted.current.writer !== writer) return location.replace(path);
    if (sessionStorage.getItem(WRITER) !== writer) dropDrafts();
    sessionStorage.setItem(WRITER, writer);
    setPass(pass);
    tell({ type: 'admitted', user });
    // A renewed token leaves them where they are.
    if (admitted.current?.isIn) return;
    admitted.current = { writer, isIn: true };
    startTransition(() => {
      router.replace(conversation ? `${path}/c/${conversation}` : path, { scroll: false });
      setState('admitted');
    });
  }

  return { state, arrive, retry: () => latest.current && arrive(latest.current) };
}

async function ask(path: string, arrival: Arrival): Promise<Admission | Refused> {
  try {
    const response = await fetch(`${path}/arrive`, {
      method: 'POST',
      credentials: 'omit',
      body: JSON.stringify(arrival),
    });
    return response.ok || response.status === 401 ? await response.json() : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}
