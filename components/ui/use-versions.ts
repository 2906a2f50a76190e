import { useEffect, useEffectEvent, useState } from 'react';
import { openEventSource } from './pass';

const REOPEN_MS = 3000;

/** One stream for the tab, closed while it is hidden: a browser allows a site only six connections. */
export function useVersions(path: string, onVersion: (version: number) => void): boolean {
  const [isConnected, setIsConnected] = useState(true);
  const announce = useEffectEvent(onVersion);

  useEffect(() => {
    let source: EventSource | undefined;
    let reopening: ReturnType<typeof setTimeout> | undefined;
    function close() {
      clearTimeout(reopening);
      source?.close();
    }
    function open() {
      close();
      if (document.hidden) return;
      source = openEventSource(path);
      source.onmessage = ({ data }) => {
        setIsConnected(true);
        announce(Number(data));
      };
      source.onerror = () => {
        setIsConnected(false);
        // The browser retries a broken connection itself, but gives up on an error status.
        if (source?.readyState !== EventSource.CLOSED) return;
        announce(Number.POSITIVE_INFINITY);
        reopening = setTimeout(open, REOPEN_MS);
      };
    }
    open();
    document.addEventListener('visibilitychange', open);
    return () => {
      close();
      document.removeEventListener('visibilitychange', open);
    };
  }, [path]);
  return isConnected;
}
