import { Plus } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { useTap } from '@/components/chat/use-tap';
import { Button } from '@/components/ui/button';
import { BOX } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { SensitiveBox } from '@/components/ui/sensitive-box';
import { useFormDraft } from '@/components/ui/use-form-draft';
import type { EntryForm } from '@/lib/core/views/entry-form';

interface Props {
  form: EntryForm;
  /** Names it within its page, for what was entered to outlast a reload. */
  draftKey: string;
  onTap: OnTap;
}

/** Adds an entry to a list. It is saved whole or not at all, and what was typed stays until it has been. */
export function NewEntry({ form: { field, noun, inputs }, draftKey, onTap }: Props) {
  const form = useFormDraft(draftKey);
  const [flaw, setFlaw] = useState<{ key: string; message: string }>();
  const focus = (key = '') => form.current?.querySelector<HTMLElement>(`[name="${key}"]`)?.focus();

  const send: OnTap = async (...tap) => {
    setFlaw(undefined);
    const result = await onTap(...tap);
    const { target = '', message = '' } = result.ok ? {} : result.refusal;
    const key = inputs.find((input) => target !== field && target.endsWith(`.${input.field}`))?.field;
    if (key) {
      setFlaw({ key, message });
      focus(key);
    }
    return result;
  };
  const { run, notice, isPending } = useTap(send, () => {
    form.current?.reset();
    focus(inputs[0]?.field);
  });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const values = inputs.map(({ field: key }) => [key, data.getAll(key).join(', ')]);
    run({ type: 'add-entry', field, values: Object.fromEntries(values) });
  }

  return (
    <form
      ref={form}
      method="dialog"
      onSubmit={submit}
      aria-label={`New ${noun}`}
      aria-busy={isPending}
      className="w-full space-y-3 rounded-xl border border-line bg-card p-3"
    >
      <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2.5">
        {inputs.map((input) => (
          <Part
            key={input.field}
            input={input}
            problem={flaw?.key === input.field ? flaw.message : undefined}
          />
        ))}
      </div>
      {!flaw && notice}
      <Button type="submit">
        <Plus /> Add {noun}
      </Button>
    </form>
  );
}

const NEEDS = { required: '', optional: ' (optional)', conditional: ' (if it applies)' };

function Part({ input, problem }: { input: EntryForm['inputs'][number]; problem?: string }) {
  const { field: name, label, need, choices, multiple, box } = input;
  const id = useId();
  const own = {
    id,
    name,
    required: need === 'required',
    'aria-invalid': problem !== undefined,
    'aria-describedby': problem && `${id}-problem`,
    className: `${BOX} block w-full aria-invalid:border-danger`,
  };
  return (
    <div className="min-w-0 space-y-1">
      <label htmlFor={id} className="block text-xs font-medium">
        {label}
        <span className="font-normal text-muted">{NEEDS[need]}</span>
      </label>
      {box?.type === 'password' ? (
        <SensitiveBox {...own} label={label} />
      ) : box ? (
        <input {...box} {...own} autoComplete="off" step={box.type === 'number' ? 'any' : undefined} />
      ) : (
        <select {...own} multiple={multiple}>
          {!multiple && <option value="">Choose…</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
      <div id={`${id}-problem`}>
        <Problem>{problem}</Problem>
      </div>
    </div>
  );
}
