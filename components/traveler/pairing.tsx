'use client';

import Link from 'next/link';
import { useState } from 'react';
import { Button, buttonClasses } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { Form } from '@/components/ui/form';
import { counted } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import type { Invitation } from '@/lib/traveler/devices';

interface Props {
  invitation: Result<Invitation>;
  accept: () => Promise<Result<unknown>>;
}

/** Where a pairing link leads. Nothing happens until the button is pressed. */
export function Pairing({ invitation: latest, accept }: Props) {
  // The action sets a cookie, so the page is rendered again, by when the link is spent.
  const [invitation] = useState(latest);
  const [isPaired, setIsPaired] = useState(false);
  const leave = (label: string, look: 'solid' | 'link') => (
    <Link href="/" replace prefetch={false} className={buttonClasses(look)}>
      {label}
    </Link>
  );

  if (isPaired)
    return (
      <DeadEnd
        title="This device is paired"
        text="Your conversations open here too, and we remember what you say on either device. You can remove one under “Your data”."
      >
        {leave('See your conversations', 'solid')}
      </DeadEnd>
    );
  if (!invitation.ok)
    return (
      <DeadEnd title="This link can’t pair this device" text={invitation.refusal.message}>
        {leave('Go to the start', 'link')}
      </DeadEnd>
    );

  const { from, brings } = invitation.value;
  return (
    <DeadEnd
      title="Pair this device?"
      text={`This link was made in ${from}. Go on only if you made it yourself, just now. Each device will be able to read, change and erase all your conversations, and what we remember of you.`}
    >
      {brings > 0 && (
        <p className="rounded-xl bg-amber-soft p-3 text-sm leading-relaxed">
          This browser already has {counted(brings, 'conversation')}. All that it has, and what we remember
          from that, joins the other device’s, and stays there if you remove this one later. Where the two
          differ, we keep the newer.
        </p>
      )}
      <Form action={() => accept()} onDone={() => setIsPaired(true)}>
        <Button type="submit" look="solid">
          Pair this device
        </Button>
      </Form>
      {leave('Not now', 'link')}
    </DeadEnd>
  );
}
