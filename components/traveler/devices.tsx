import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import type { Result } from '@/lib/core/base/refusal';
import type { DeviceRow } from '@/lib/traveler/devices';
import { type MakePairingLink, PairDevice } from './pair-device';

export interface DevicesProps {
  devices: DeviceRow[];
  pair: MakePairingLink;
  remove: (id: string) => Promise<Result<unknown>>;
}

/** The server can't know the reader's time zone, so it is named. */
const WHEN = {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

export function Devices({ devices, pair, remove }: DevicesProps) {
  const router = useRouter();
  // Pairing happens on the other device, while this page is out of sight.
  useEffect(() => {
    const look = () => router.refresh();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, [router]);

  return (
    <section aria-labelledby="devices" className="w-full space-y-3 border-t border-line pt-5">
      <h2 id="devices" className="font-serif text-2xl">
        Your devices
      </h2>
      <p className="text-sm leading-relaxed text-muted">
        A paired device is you: it opens all your conversations, and we remember what you say on it.
        {devices.length === 0 && ' None is paired with this browser.'}
      </p>
      {devices.length > 0 && (
        <ul className="divide-y divide-line rounded-2xl border border-line bg-card px-4">
          {devices.map(({ id, name, pairedAt, isThis }) => {
            const called = isThis ? 'this device' : name;
            return (
              <li key={id} className="flex items-center justify-between gap-3 py-3 text-sm">
                <div className="min-w-0">
                  <p className="font-medium">
                    {name}
                    {isThis && ' (this device)'}
                  </p>
                  <p className="text-muted" suppressHydrationWarning>
                    Paired {new Date(pairedAt).toLocaleString('en-GB', WHEN)}
                  </p>
                </div>
                <Modal
                  trigger={
                    <Button look="link" className="shrink-0" aria-label={`Remove ${called}`}>
                      Remove
                    </Button>
                  }
                  title={`Remove ${called}?`}
                  description="It loses your conversations and what we remember, at once. They stay on your other devices, also those that it began. If someone else had it, revoke your conversations’ links too, under Share."
                >
                  {() => (
                    <Form action={() => remove(id)}>
                      <Button type="submit" look="danger">
                        Remove it
                      </Button>
                    </Form>
                  )}
                </Modal>
              </li>
            );
          })}
        </ul>
      )}
      <PairDevice key={devices.length} pair={pair} />
    </section>
  );
}
