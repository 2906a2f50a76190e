import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';
import { LinkBox } from '@/components/ui/link-box';

export function PrivateLink({ link, noun }: { link: string; noun: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" className="shrink-0" onClick={() => setIsOpen(true)}>
        <Link2 />
        <span className="max-sm:sr-only">Private link</span>
      </Button>
      {isOpen && (
        <Drawer title="Continue on another device" onClose={() => setIsOpen(false)}>
          <p className="text-sm leading-relaxed text-muted">
            Anyone who has this link can read and change this {noun}, so keep it to yourself. It opens nothing
            else of yours.
          </p>
          <LinkBox link={link} label="Private link" />
        </Drawer>
      )}
    </>
  );
}
