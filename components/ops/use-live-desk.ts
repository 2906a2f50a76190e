import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState, useTransition } from 'react';
import { useVersions } from '@/components/ui/use-versions';

const HIDDEN_MS = 20_000;

/** Renders the page again whenever anything changes, one rendering at a time. Returns whether the stream is up. */
export function useLiveDesk(): boolean {
  const router = useRouter();
  const client = useQueryClient();
  const [isStale, setIsStale] = useState(false);
  const [isRefreshing, startRefreshing] = useTransition();

  useEffect(() => {
    if (!isStale || isRefreshing) return;
    setIsStale(false);
    startRefreshing(() => router.refresh());
    void client.invalidateQueries(undefined, { cancelRefetch: false });
  }, [isStale, isRefreshing, router, client]);

  // A refresh that fails reloads the page, which can't load while the server is down.
  const refreshIfUp = () =>
    fetch('/api/health').then(
      ({ ok }) => ok && setIsStale(true),
      () => {},
    );

  // A hidden tab has no stream, and is where the count in the title matters most.
  const whileHidden = useEffectEvent(() => document.hidden && refreshIfUp());
  useEffect(() => {
    const timer = setInterval(whileHidden, HIDDEN_MS);
    return () => clearInterval(timer);
  }, []);

  return useVersions('/ops/live', (tick) => (Number.isFinite(tick) ? setIsStale(true) : refreshIfUp()));
}
