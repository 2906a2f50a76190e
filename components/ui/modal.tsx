'use client';

import * as Dialog from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from './button';

const WIDTHS = { narrow: 'max-w-md p-6', wide: 'max-w-4xl p-4 sm:p-6', full: 'max-w-7xl p-4 sm:p-6' };

interface Props {
  trigger: ReactElement;
  title: string;
  description: string;
  width?: keyof typeof WIDTHS;
  children: (close: () => void) => ReactNode;
}

export function Modal({ trigger, title, description, width = 'narrow', children }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setIsOpen}>
      <Dialog.Trigger asChild>{trigger}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-10 bg-black/40" />
        <Dialog.Content
          className={`fixed inset-x-4 top-[8dvh] z-10 mx-auto max-h-[84dvh] overflow-y-auto rounded-2xl border border-line bg-paper shadow-2xl outline-none motion-safe:animate-rise ${WIDTHS[width]}`}
        >
          <Dialog.Title className="pr-8 font-serif text-2xl">{title}</Dialog.Title>
          <Dialog.Description className="mt-1.5 mb-5 text-sm leading-relaxed text-muted">
            {description}
          </Dialog.Description>
          {children(() => setIsOpen(false))}
          <Dialog.Close asChild>
            <Button look="quiet" aria-label="Close" className="absolute top-4 right-3">
              <X />
            </Button>
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
