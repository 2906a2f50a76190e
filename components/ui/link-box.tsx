import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './button';

/** `link` may be a path, which is then taken to be on the address that the browser is using. */
export function LinkBox({ link, label }: { link: string; label: string }) {
  const [isCopied, setIsCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const url = new URL(link, location.href);

  /** Pages on plain HTTP have no clipboard. The link is then left selected, to copy by hand. */
  function copy() {
    box.current?.select();
    navigator.clipboard?.writeText(url.href).then(() => setIsCopied(true));
  }

  return (
    <>
      <div className="mt-4 flex gap-2">
        <input
          ref={box}
          readOnly
          aria-label={label}
          value={url.href}
          className="h-10 min-w-0 flex-1 rounded-full border border-edge bg-card px-4 text-sm"
        />
        <Button look="solid" aria-live="polite" className="shrink-0" onClick={copy}>
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {/^(127\.|localhost$|\[::1\]$)/.test(url.hostname) && (
        <p className="mt-3 text-sm text-amber">
          This site is running on your own computer, so the link works only there.
        </p>
      )}
    </>
  );
}
