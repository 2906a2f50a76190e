import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Tap } from '@/lib/agent/tap';
import type { OnTap } from './actions';

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Sends taps. `notice` shows a refusal or, before a change to something already sent, what it would affect. */
export function useTap(onTap: OnTap, onDone?: () => void) {
  const [waiting, setWaiting] = useState<{ tap: Tap; impact: string; opener: Element | null }>();
  const action = useAction(async ({ tap, confirmed }: { tap: Tap; confirmed?: true }) => {
    const result = await onTap(tap, { confirmed });
    const impact =
      !result.ok && result.refusal.code === 'needs-confirmation' ? result.refusal.message : undefined;
    setWaiting(impact ? { tap, impact, opener: document.activeElement } : undefined);
    if (result.ok) onDone?.();
    return impact ? ({ ok: true, value: undefined } as const) : result;
  });

  function leave() {
    if (waiting?.opener instanceof HTMLElement) waiting.opener.focus();
    setWaiting(undefined);
  }

  const notice = waiting ? (
    <div
      ref={takeFocus}
      role="alertdialog"
      aria-label={waiting.impact}
      tabIndex={-1}
      className="max-w-lg space-y-3 rounded-2xl bg-amber-soft p-4 text-sm leading-relaxed outline-none"
    >
      <p>{waiting.impact}</p>
      <div className="flex flex-wrap gap-2">
        <Button look="solid" onClick={() => action.run({ tap: waiting.tap, confirmed: true })}>
          Change it anyway
        </Button>
        <Button onClick={leave}>Leave it</Button>
      </div>
      <Problem>{action.problem}</Problem>
    </div>
  ) : (
    <Problem>{action.problem}</Problem>
  );
  return { run: (tap: Tap) => action.run({ tap }), isPending: action.isPending, notice };
}
