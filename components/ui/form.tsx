'use client';

import { type ComponentProps, type FormEvent, type ReactNode, useId } from 'react';
import type { Result } from '@/lib/core/base/refusal';
import { Problem } from './problem';
import { useAction } from './use-action';
import { useFormDraft } from './use-form-draft';

export type Values = Record<string, string>;

interface Props extends Omit<ComponentProps<'form'>, 'action'> {
  /** Gets the named controls, and the button that was pressed. */
  action: (values: Values) => Promise<Result<unknown>>;
  onDone?: () => void;
  /** Names the form within its page, for what was entered to outlast a reload. */
  draftKey?: string;
}

/** Shows a refusal and keeps what was typed. It is cleared only once it has worked. */
export function Form({ action, onDone, draftKey, children, className = 'space-y-4', ...props }: Props) {
  const { run, problem, isPending } = useAction(action);
  const ref = useFormDraft(draftKey);

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(
      form,
      event.nativeEvent instanceof SubmitEvent ? event.nativeEvent.submitter : null,
    );
    if (
      !(await run(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join(', ')]))))
    )
      return;
    form.reset();
    onDone?.();
  }

  return (
    // Until scripts load, this method keeps a password out of the address bar.
    <form {...props} ref={ref} method="dialog" onSubmit={submit} aria-busy={isPending} className={className}>
      {children}
      <Problem>{problem}</Problem>
    </form>
  );
}

export const BOX =
  'min-h-9 rounded-lg border border-edge bg-card px-3 py-1.5 placeholder:text-muted sm:text-sm';

export function Labelled({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: (props: { id: string; className: string; 'aria-describedby'?: string }) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {children({ id, className: `${BOX} block w-full`, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  ...props
}: ComponentProps<'input'> & { label: string; hint?: string }) {
  return (
    <Labelled label={label} hint={hint}>
      {(own) => <input autoComplete="off" {...own} {...props} />}
    </Labelled>
  );
}

export function TextArea({
  label,
  hint,
  ...props
}: ComponentProps<'textarea'> & { label: string; hint?: string }) {
  return (
    <Labelled label={label} hint={hint}>
      {(own) => <textarea dir="auto" {...own} {...props} />}
    </Labelled>
  );
}

export function SelectField({
  label,
  options,
  ...props
}: ComponentProps<'select'> & { label: string; options: { value: string; label: string }[] }) {
  return (
    <Labelled label={label}>
      {(own) => (
        <select {...own} {...props}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
