'use client';

import { X } from 'lucide-react';
import { useParams, usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useErasure } from '@/components/traveler/drafts';
import { Mark } from '@/components/ui/brand';
import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { PageLink } from '@/components/ui/page-link';
import type { Seen } from '@/lib/server/widget-protocol';
import { standInForBlockedStorage } from './stand-in-storage';
import { useAdmission } from './use-admission';
import { useHost } from './use-host';
import { WidgetContext } from './widget-context';

const STOPS = {
  expired: { title: 'Your sign-in has expired', text: 'Please reload this page, or sign in again.' },
  invalid: {
    title: 'We couldn’t confirm your sign-in',
    text: 'Please sign in again. If this goes on, the fault is ours: contact us in another way.',
  },
  unavailable: { title: 'We can’t connect', text: 'Please check your connection, and try again.' },
  adrift: { title: 'This chat opens on our website', text: 'It can’t be used as a page by itself.' },
};

interface Props {
  path: string;
  name: string;
  /** The sites that may frame it. */
  origins: string[];
  children: ReactNode;
}

/** The inside of the widget: its bar, and the traveler's pages once the host page has said who is there. */
export function Shell({ path, name, origins, children }: Props) {
  // This runs before any page's effect reads storage.
  useLayoutEffect(standInForBlockedStorage, []);
  const [router, pathname, { id }] = [useRouter(), usePathname(), useParams<{ id?: string }>()];
  const [isShown, setIsShown] = useState(false);
  const [isInline, setIsInline] = useState(true);
  const [seen, setSeen] = useState<Seen>({});
  const [toolbar, setToolbar] = useState<HTMLElement | null>(null);
  const root = useRef<HTMLDivElement>(null);

  const lastChat = useRef<string>(undefined);
  useEffect(() => {
    if (id) lastChat.current = `${path}/c/${id}`;
  }, [id, path]);
  useErasure(() => {
    lastChat.current = undefined;
  });

  const { tell, isAdrift } = useHost(origins, (message) => {
    if ('seen' in message) setSeen(message.seen);
    if (message.type === 'arrive') {
      setIsInline(message.isInline);
      void arrive(message);
    }
    if (message.type !== 'display') return;
    setIsShown(message.isShown);
    if (message.takeFocus) focusIn(root.current);
    // News is heard only in the chat, so a closed widget waits there. As it closes, another page may be on its way.
    if (!message.isShown && !isInline && lastChat.current && (isShown || lastChat.current !== pathname))
      router.replace(lastChat.current, { scroll: false });
  });
  const { state, arrive, retry } = useAdmission(path, tell);

  useEffect(() => {
    // A sheet that takes the key marks it as used.
    const onKey = ({ key, defaultPrevented, isComposing }: KeyboardEvent) =>
      key === 'Escape' && !defaultPrevented && !isComposing && tell({ type: 'close' });
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [tell]);

  const stop = isAdrift ? 'adrift' : state;
  return (
    <div
      ref={root}
      data-widget
      tabIndex={-1}
      className="flex h-dvh flex-col outline-none print:block print:h-auto"
    >
      <header className="flex h-14 shrink-0 items-center border-b border-line pr-1 pl-3 print:hidden">
        <PageLink
          href="/"
          title="Go to the start"
          className="mr-auto flex min-w-0 items-center gap-2 rounded font-serif"
        >
          <Mark className="size-8" />
          <span className="line-clamp-2 leading-tight">{name}</span>
        </PageLink>
        <div ref={setToolbar} className="shrink-0" />
        {!isInline && (
          <Button look="quiet" aria-label="Close the chat" onClick={() => tell({ type: 'close' })}>
            <X className="size-5!" />
          </Button>
        )}
      </header>
      <div key={pathname} className="relative min-h-0 flex-1 overflow-y-auto print:overflow-visible">
        {stop === 'admitted' ? (
          <WidgetContext value={{ isShown, isClosed: !isShown && !isInline, seen, tell, toolbar }}>
            {children}
          </WidgetContext>
        ) : stop === 'waiting' ? (
          <p role="status" className="p-6 text-sm text-muted">
            Loading…
          </p>
        ) : (
          <DeadEnd {...STOPS[stop]}>
            {stop === 'unavailable' && (
              <Button look="solid" onClick={retry}>
                Try again
              </Button>
            )}
          </DeadEnd>
        )}
      </div>
    </div>
  );
}

/** On a phone, focus in the message box would raise the keyboard over what there is to read. */
function focusIn(root: HTMLElement | null): void {
  const box = matchMedia('(pointer: fine)').matches && root?.querySelector('textarea');
  (box || root)?.focus({ preventScroll: true });
}
