import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { LinkBox } from '@/components/ui/link-box';
import { counted } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import type { LinkChange, Visited } from '@/lib/traveler/links';

interface Props {
  kind: 'share' | 'private';
  /** Absent while there is no share link. */
  link?: Visited & { url?: string };
  change: (change: LinkChange) => Promise<Result<unknown>>;
}

/** Makes or revokes one of a conversation's links, and says who has come by it. */
export function LinkControls({ kind, link, change }: Props) {
  const [isRevoked, setIsRevoked] = useState(false);
  const status = link?.visitors
    ? `Opened in ${counted(link.visitors, 'other browser')}.`
    : isRevoked && !link?.url
      ? 'Revoked. The old link no longer opens anything.'
      : link && 'Nobody else has opened it.';
  return (
    <div className="space-y-3">
      {link?.url && <LinkBox link={link.url} label="Share link" />}
      <Form
        action={() => change(link ? { type: 'revoke', link: kind } : { type: 'share' })}
        onDone={() => setIsRevoked(link !== undefined)}
        className="space-y-3"
      >
        <p role="status" className="text-sm empty:hidden">
          {status}
        </p>
        <Button type="submit">{link ? `Revoke the ${kind} link` : 'Make a share link'}</Button>
      </Form>
    </div>
  );
}
