import { Eye, EyeOff, Lock } from 'lucide-react';
import { type ComponentProps, type FormEventHandler, useId, useState } from 'react';
import { Button } from './button';

/** Masks what is typed, and is kept in no draft. It is no password box, which a browser would offer to save. */
export function SensitiveBox({ label, className, ...props }: ComponentProps<'input'> & { label: string }) {
  const [isShown, setIsShown] = useState(false);
  return (
    <div className="relative min-w-0 flex-1">
      <input
        {...props}
        data-sensitive
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        className={`${className} pr-11! text-ellipsis ${isShown ? '' : 'not-placeholder-shown:[-webkit-text-security:disc]'}`}
      />
      <button
        type="button"
        aria-label={`Show what is typed for ${label}`}
        aria-pressed={isShown}
        onClick={() => setIsShown(!isShown)}
        className="absolute inset-y-0 right-1 grid w-10 place-items-center rounded-full text-muted hover:text-ink"
      >
        {isShown ? <EyeOff className="size-4" /> : <Eye className="size-4" />}
      </button>
    </div>
  );
}

/** One sensitive answer's own control. */
export function SensitiveForm({
  label,
  onSubmit,
}: {
  label: string;
  onSubmit: FormEventHandler<HTMLFormElement>;
}) {
  const id = useId();
  return (
    // Until scripts load, this method keeps the value out of the page's address.
    <form method="dialog" onSubmit={onSubmit} className="w-full max-w-md space-y-1.5">
      <div className="flex gap-2">
        <SensitiveBox
          label={label}
          name="value"
          required
          aria-label={label}
          aria-describedby={id}
          placeholder={label}
          className="h-10 w-full rounded-full border border-edge bg-card px-4 placeholder:text-muted sm:text-sm"
        />
        <Button type="submit" className="shrink-0">
          Save
        </Button>
      </div>
      <p id={id} className="flex gap-1.5 px-1 text-xs text-muted">
        <Lock className="mt-0.5 size-3! shrink-0" />
        This stays out of the chat, and is masked once saved. Our team can reveal it, which is recorded.
      </p>
    </form>
  );
}
