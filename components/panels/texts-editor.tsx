import { X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { ValueInput } from '@/components/ui/value-input';
import type { Tap } from '@/lib/agent/tap';
import type { Input } from '@/lib/core/views/inputs';

/** A plain list of texts: each can be taken out, and more put in. */
export function TextsEditor({
  input,
  items,
  onChange,
}: {
  input: Input;
  items: string[];
  onChange: (tap: Tap) => void;
}) {
  const { field } = input;
  return (
    <>
      <ul className="flex w-full flex-wrap gap-2 empty:hidden">
        {items.map((text) => (
          <li key={text}>
            <Button
              aria-label={`Remove ${text}`}
              onClick={() => onChange({ type: 'answer', field, text, mode: 'remove' })}
            >
              {text} <X />
            </Button>
          </li>
        ))}
      </ul>
      <ValueInput
        input={input}
        draftKey={`texts:${field}`}
        onSubmit={(text) => onChange({ type: 'answer', field, text, mode: 'add' })}
      />
      <p className="text-xs text-muted">To add several at once, put commas between them.</p>
    </>
  );
}
