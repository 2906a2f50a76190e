import { useEffect, useEffectEvent, useState } from 'react';
import { arrivalByUpdate } from '@/components/ui/update';

export interface Outgoing {
  id: string;
  text: string;
  isSpoken?: boolean;
  /** Why it was not sent. Absent while it is on its way. */
  problem?: string;
  /** The page reloads on its account, and the next one sends it. */
  awaitsUpdate?: boolean;
}

/** Messages that the transcript doesn't show yet. If they are kept they outlast a reload, so no words are lost. */
export function useOutbox(conversationId: string, send: (message: Outgoing) => void, isKept: boolean) {
  const key = `outbox:${conversationId}`;
  const [outbox, setOutbox] = useState<Outgoing[]>();
  const resend = useEffectEvent(send);

  useEffect(() => {
    const kept: Outgoing[] = JSON.parse(sessionStorage.getItem(key) ?? '[]');
    setOutbox(kept.map((message) => ({ problem: 'The page closed before this was sent.', ...message })));
    // Each keeps its id, so one that did arrive counts once.
    for (const { id, text, isSpoken, awaitsUpdate } of kept)
      if (awaitsUpdate && arrivalByUpdate()) resend({ id, text, isSpoken });
  }, [key]);
  useEffect(() => {
    if (outbox) sessionStorage.setItem(key, JSON.stringify(isKept ? outbox : []));
  }, [key, outbox, isKept]);

  return {
    outbox: outbox ?? [],
    put: (message: Outgoing) =>
      setOutbox((all = []) =>
        all.some(({ id }) => id === message.id)
          ? all.map((each) => (each.id === message.id ? message : each))
          : [...all, message],
      ),
    drop: (messageId: string) => setOutbox((all = []) => all.filter(({ id }) => id !== messageId)),
  };
}
