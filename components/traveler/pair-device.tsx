import { Smartphone } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { LinkBox } from '@/components/ui/link-box';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Result } from '@/lib/core/base/refusal';
import type { PairingLink } from '@/lib/traveler/devices';

export type MakePairingLink = () => Promise<Result<PairingLink>>;

/** Makes a pairing link, and shows it for as long as it can work. */
export function PairDevice({ pair }: { pair: MakePairingLink }) {
  const [link, setLink] = useState<PairingLink>();
  const { run, problem } = useAction(async () => {
    const made = await pair();
    if (made.ok) setLink(made.value);
    return made;
  });
  useEffect(() => {
    const timer = link && setTimeout(() => setLink(undefined), link.minutes * 60_000);
    return () => clearTimeout(timer);
  }, [link]);

  return (
    <div className="space-y-3">
      <Button onClick={() => run(undefined)}>
        <Smartphone /> {link ? 'Make a new link' : 'Pair a device'}
      </Button>
      <Problem>{problem}</Problem>
      {link && (
        <div key={link.url}>
          <p role="status" className="text-sm leading-relaxed">
            Open this on your other device. It works once, within {link.minutes} minutes. Give it to nobody
            else: they could read and erase all that is yours.
          </p>
          <LinkBox link={link.url} label="Pairing link" />
        </div>
      )}
    </div>
  );
}
