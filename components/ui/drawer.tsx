import * as Dialog from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { Button } from './button';

const WIDE = '(min-width: 64rem)';

function watchWidth(onChange: () => void) {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** A sheet on a phone. On a wide screen it stands beside the chat, which stays in reach. */
export function Drawer({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const isWide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
  const [opener] = useState(() => document.activeElement);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    // Android's back gesture closes a sheet, where the browser offers it.
    if (isWide || !('CloseWatcher' in window)) return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => close();
    return () => watcher.destroy();
  }, [isWide]);
  return (
    <Dialog.Root open modal={!isWide} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/40" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            const isAdrift = document.activeElement === document.body || !isWide;
            if (isAdrift && opener instanceof HTMLElement) opener.focus();
          }}
          className="fixed inset-x-0 bottom-0 flex max-h-[88dvh] flex-col rounded-t-3xl border border-line bg-paper shadow-2xl outline-none motion-safe:animate-rise lg:inset-x-auto lg:top-20 lg:right-4 lg:bottom-auto lg:max-h-[calc(100dvh-6rem)] lg:min-h-[calc(100dvh-6rem)] lg:w-[17rem] lg:rounded-2xl xl:w-[20rem]"
        >
          <div className="flex items-center justify-between gap-3 py-3 pr-3 pl-5">
            <Dialog.Title className="font-serif text-xl">{title}</Dialog.Title>
            <Button look="quiet" aria-label="Close" onClick={onClose}>
              <X />
            </Button>
          </div>
          <div className="overflow-y-auto px-5 pt-1 pb-6">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
