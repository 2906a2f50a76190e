import { useEffect, useState } from 'react';

export interface Outgoing {
  id: string;
  text: string;
  isSpoken?: boolean;
  /** Why it was not sent. Absent while it is on its way. */
  problem?: string;
}

/** Messages that the transcript doesn't show yet. They outlast a reload, so no words are lost. */
export function useOutbox(conversationId: string) {
  const key = `outbox:${conversationId}`;
  const [outbox, setOutbox] = useState<Outgoing[]>();

  useEffect(() => {
    const kept: Outgoing[] = JSON.parse(sessionStorage.getItem(key) ?? '[]');
    setOutbox(kept.map((message) => ({ problem: 'The page closed before this was sent.', ...message })));
  }, [key]);
  useEffect(() => {
    if (outbox) sessionStorage.setItem(key, JSON.stringify(outbox));
  }, [key, outbox]);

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
