import { Check, Copy, Link2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';

/** `link` may be a path, which is then taken to be on the address that the browser is using. */
export function PrivateLink({ link, noun }: { link: string; noun: string }) {
  const [url, setUrl] = useState<string>();
  const [isCopied, setIsCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);

  function open() {
    setIsCopied(false);
    setUrl(new URL(link, location.href).href);
  }

  /** Pages on plain HTTP have no clipboard. The link is then left selected, to copy by hand. */
  function copy() {
    box.current?.select();
    navigator.clipboard?.writeText(url ?? '').then(() => setIsCopied(true));
  }

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" className="shrink-0" onClick={open}>
        <Link2 />
        <span className="max-sm:sr-only">Private link</span>
      </Button>
      {url && (
        <Drawer title="Continue on another device" onClose={() => setUrl(undefined)}>
          <p className="text-sm leading-relaxed text-muted">
            Anyone who has this link can read and change this {noun}, so keep it to yourself. It opens nothing
            else of yours.
          </p>
          <div className="mt-4 flex gap-2">
            <input
              ref={box}
              readOnly
              aria-label="Private link"
              value={url}
              className="h-10 min-w-0 flex-1 rounded-full border border-edge bg-card px-4 text-sm"
            />
            <Button look="solid" aria-live="polite" className="shrink-0" onClick={copy}>
              {isCopied ? <Check /> : <Copy />}
              {isCopied ? 'Copied' : 'Copy'}
            </Button>
          </div>
          {/^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname) && (
            <p className="mt-3 text-sm text-amber">
              This site is running on your own computer, so the link works only there.
            </p>
          )}
        </Drawer>
      )}
    </>
  );
}
