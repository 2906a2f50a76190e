import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { ToFrame, ToHost } from '@/lib/server/widget-protocol';

/**
 * The line to the page that frames the widget. That page gives its origin as the frame's name, which counts
 * only if the owner has listed it. Nothing is sent to another origin, or taken from another window.
 */
export function useHost(origins: string[], onMessage: (message: ToFrame) => void) {
  /** Null where there is no such page. */
  const [origin, setOrigin] = useState<string | null>();
  useEffect(
    () => setOrigin(window !== parent && origins.includes(window.name) ? window.name : null),
    [origins],
  );

  const tell = useCallback(
    (message: ToHost) => {
      if (origin) parent.postMessage(message, origin);
    },
    [origin],
  );
  const hear = useEffectEvent(onMessage);
  useEffect(() => {
    const listener = (event: MessageEvent<ToFrame>) => {
      if (event.source === parent && event.origin === origin && event.data) hear(event.data);
    };
    addEventListener('message', listener);
    tell({ type: 'loaded' });
    return () => removeEventListener('message', listener);
  }, [origin, tell]);
  return { tell, isAdrift: origin === null };
}
