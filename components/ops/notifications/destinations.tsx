import { BellRing } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Result } from '@/lib/core/base/refusal';
import type { DestinationRow, NotificationSettings } from '@/lib/desk/notifications';
import { currentSubscription, nameOfBrowser, subscribe } from './browser-push';

type Act<Input> = (input: Input) => Promise<Result<unknown>>;

export interface DestinationActions {
  add: Act<{ label: string; subscription: PushSubscriptionJSON }>;
  remove: Act<{ id: string }>;
  test: Act<{ id: string }>;
}

export function Destination({
  row: { id, label, lastSent, problem, isGone },
  test,
  note,
  children,
}: {
  row: DestinationRow;
  test: DestinationActions['test'];
  note?: string;
  children?: ReactNode;
}) {
  const trial = useAction(test);
  const [isTested, setIsTested] = useState(false);
  return (
    <li className="space-y-2 rounded-xl border border-line bg-card px-4 py-3 text-sm">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto min-w-0">
          <p className="font-medium wrap-anywhere">
            {label} {note && <span className="font-normal text-muted">({note})</span>}
          </p>
          <p role="status" className="text-xs text-muted">
            {trial.isPending
              ? 'Sending…'
              : isTested && !problem
                ? 'The test is sent.'
                : lastSent
                  ? `Last sent ${lastSent}`
                  : 'Nothing sent yet'}
          </p>
        </div>
        {!isGone && (
          <Button look="tool" onClick={async () => setIsTested(await trial.run({ id }))}>
            Send a test
          </Button>
        )}
        {children}
      </div>
      <Problem>{trial.problem ?? problem}</Problem>
    </li>
  );
}

export function Browsers({
  settings: { browsers, publicKey },
  actions,
}: {
  settings: NotificationSettings;
  actions: DestinationActions;
}) {
  const [endpoint, setEndpoint] = useState<string>();
  useEffect(() => void currentSubscription().then((own) => setEndpoint(own?.endpoint)), []);
  const own = browsers.find((row) => row.endpoint === endpoint);

  const turnOn = useAction(async () => {
    const subscribed = await subscribe(publicKey);
    if (!subscribed.ok) return subscribed;
    if (own) await actions.remove(own);
    setEndpoint(subscribed.value.endpoint);
    return actions.add({ label: nameOfBrowser(), subscription: subscribed.value.toJSON() });
  });
  const remove = useAction(actions.remove);

  return (
    <>
      <ul aria-label="Browsers" className="space-y-2 empty:hidden">
        {browsers.map((row) => (
          <Destination
            key={row.id}
            row={row}
            test={actions.test}
            note={row === own ? 'this browser' : undefined}
          >
            <Button look="tool" onClick={() => remove.run({ id: row.id })}>
              Remove
            </Button>
          </Destination>
        ))}
      </ul>
      {browsers.length === 0 && <p className="text-sm">No browser has push on, so none is sent.</p>}
      {(!own || own.isGone) && (
        <Button aria-busy={turnOn.isPending} onClick={() => turnOn.run(undefined)}>
          <BellRing /> Turn on push in this browser
        </Button>
      )}
      <Problem>{turnOn.problem ?? remove.problem}</Problem>
    </>
  );
}
