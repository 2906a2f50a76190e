import { Eye, EyeOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Result } from '@/lib/core/base/refusal';

export type OnReveal = (field: string) => Promise<Result<string>>;

const SHOWN_MS = 60_000;

/** Shows a sensitive answer to staff for a minute. Only this component ever holds it. */
export function Revealable({ onReveal }: { onReveal: () => ReturnType<OnReveal> }) {
  const [whole, setWhole] = useState<string>();
  const { run, problem } = useAction(async () => {
    const result = await onReveal();
    if (result.ok) setWhole(result.value);
    return result;
  });
  useEffect(() => {
    const timer = whole === undefined ? undefined : setTimeout(() => setWhole(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [whole]);

  return (
    <div className="space-y-2 rounded-xl border border-line bg-card p-3.5">
      <div className="flex items-center justify-between gap-3">
        <p
          role="status"
          className={whole ? 'min-w-0 text-lg font-medium break-words tabular-nums' : 'text-muted'}
        >
          {whole ?? 'This answer is sensitive.'}
        </p>
        <Button className="shrink-0" onClick={() => (whole ? setWhole(undefined) : run(undefined))}>
          {whole ? <EyeOff /> : <Eye />} {whole ? 'Hide' : 'Reveal'}
        </Button>
      </div>
      <p className="text-xs text-muted">It shows for a minute. Each reveal is recorded with your name.</p>
      <Problem>{problem}</Problem>
    </div>
  );
}
