'use client';

import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { PrivacyPolicy } from '@/components/ui/brand';
import { Button, buttonClasses } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { DownloadLink } from '@/components/ui/download-link';
import { Form } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { PageLink } from '@/components/ui/page-link';
import { Warning } from '@/components/ui/warning';
import { counted } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import type { Holdings } from '@/lib/traveler/privacy';
import { Devices, type DevicesProps } from './devices';
import { announceErasure } from './drafts';

const ELSEWHERE =
  'For a conversation that you opened through a link, use the browser that began it. If our team began it, or you can’t, ask them and give the reference from its summary.';

interface Props extends Holdings, DevicesProps {
  /** Their sign-in is what joins their devices, so they pair none. */
  isSignedIn: boolean;
  erase: () => Promise<Result<unknown>>;
}

export function Privacy({ count, bookings, isSignedIn, erase, ...pairing }: Props) {
  const [isErased, setIsErased] = useState(false);
  const conversations = counted(count, 'conversation');
  const isPaired = pairing.devices.length > 0;
  const began = isSignedIn
    ? 'you began while signed in'
    : isPaired
      ? 'your paired devices began'
      : 'this browser began';
  const held =
    count > 0
      ? `We hold the ${conversations} that ${began}: the messages, the answers, their history, and what we remember from them.`
      : `We hold no conversation that ${began}.`;
  return (
    <DeadEnd title={isErased ? 'Your data is erased' : 'Your data'} text={`${held} ${ELSEWHERE}`}>
      {count > 0 && (
        <div className="flex flex-wrap gap-2">
          <DownloadLink href="/privacy/export" className={buttonClasses('solid')}>
            <Download /> Download it
          </DownloadLink>
          <Modal
            trigger={
              <Button>
                <Trash2 /> Erase it
              </Button>
            }
            title={`Erase ${conversations}?`}
            description={`This can’t be undone${isPaired ? ', and covers all your devices, which are then no longer paired' : ''}. It cancels no request that has been sent, so cancel those first and wait for our team to confirm that.`}
          >
            {() => (
              <Form action={() => erase().finally(announceErasure)} onDone={() => setIsErased(true)}>
                <Warning
                  lead="These still stand. After this, our team can’t cancel them for you:"
                  entries={bookings}
                />
                <Button type="submit" look="danger">
                  Erase for good
                </Button>
              </Form>
            )}
          </Modal>
        </div>
      )}
      {!isErased && !isSignedIn && <Devices {...pairing} />}
      <PrivacyPolicy className={buttonClasses('link')} />
      <PageLink href="/" className={buttonClasses('link')}>
        Go to the start
      </PageLink>
    </DeadEnd>
  );
}
