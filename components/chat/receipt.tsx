import { Redo2, Undo2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import type { Receipt } from '@/lib/core/views/receipt';
import type { OnTap } from './actions';
import { useTap } from './use-tap';

interface Props {
  receipt: Receipt;
  change: string;
  /** A tap has no message, so its receipt stands as the traveler's side of the exchange. */
  isAlone: boolean;
  onTap: OnTap;
}

export function ReceiptLine({ receipt, change, isAlone, onTap }: Props) {
  const { run, notice } = useTap(onTap);
  const { lines, offer } = receipt;
  return (
    <div className="flex flex-col items-end gap-1">
      <p
        data-testid="receipt"
        className={`flex flex-wrap items-center justify-end gap-x-3 text-right text-[0.8125rem] text-muted ${isAlone ? 'rounded-3xl rounded-br-lg bg-lake-soft px-4 py-2' : ''}`}
      >
        {lines.map(({ verb, parts }) => (
          <span key={verb} className={offer === 'redo' ? 'line-through' : undefined}>
            <span className="font-medium text-ink">{verb}:</span> {parts.join(' · ')}{' '}
          </span>
        ))}
        {offer && (
          <Button look="link" className="text-[0.8125rem]!" onClick={() => run({ type: offer, change })}>
            {offer === 'undo' ? <Undo2 className="size-3.5!" /> : <Redo2 className="size-3.5!" />}
            {offer === 'undo' ? 'Undo' : 'Redo'}
          </Button>
        )}
      </p>
      {notice}
    </div>
  );
}
