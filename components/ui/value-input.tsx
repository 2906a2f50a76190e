import { Check } from 'lucide-react';
import { type FormEvent, useId } from 'react';
import type { Input } from '@/lib/core/views/inputs';
import { AllOptions } from './all-options';
import { Button } from './button';
import { Notes, OptionCards } from './option-cards';
import { SensitiveForm } from './sensitive-box';
import { useFormDraft } from './use-form-draft';

interface Props {
  input: Omit<Input, 'field'> & { field?: string };
  /** The present value, as text. */
  value?: string;
  /** Names it within its page, for what was entered to outlast a reload. */
  draftKey: string;
  onSubmit: (text: string) => void;
}

/** The fitting control for a field: cards, chips, tick boxes, or a box of its type. */
export function ValueInput({ input, value = '', draftKey, onSubmit }: Props) {
  const { field = '', label, choices, multiple, box, catalogue } = input;
  const id = useId();
  const form = useFormDraft(draftKey);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    onSubmit(new FormData(event.currentTarget).getAll('value').join(', '));
  }

  if (multiple && choices.length > 0) {
    return (
      <form ref={form} onSubmit={submit} aria-label={label} className="flex flex-wrap gap-2">
        {choices.map((choice) => (
          <label
            key={choice.value}
            className="flex min-h-10 items-center gap-2 rounded-full border border-line bg-card px-4 text-sm has-checked:border-lake has-checked:bg-lake-soft"
          >
            <input
              type="checkbox"
              name="value"
              value={choice.value}
              defaultChecked={value.split(', ').includes(choice.value)}
              className="size-4 accent-lake"
            />
            {choice.label}
          </label>
        ))}
        <Button type="submit" look="solid">
          Save
        </Button>
        <Notes choices={choices} />
      </form>
    );
  }

  const cards = choices.filter(({ description, unmet }) => description || unmet);
  const chips = choices.filter((choice) => !cards.includes(choice));
  return (
    <>
      {cards.length > 0 && <OptionCards choices={cards} chosen={value} onChoose={onSubmit} />}
      {catalogue &&
        (catalogue.total > 0 ? (
          <AllOptions field={field} label={label} total={catalogue.total} onChoose={onSubmit} />
        ) : (
          <p className="w-full text-sm text-muted">There is nothing to choose from yet.</p>
        ))}
      {chips.map((choice) => (
        <Button
          key={choice.value}
          aria-current={choice.value === value || undefined}
          onClick={() => onSubmit(choice.value)}
        >
          {choice.value === value && <Check />}
          {choice.label}
        </Button>
      ))}
      {box?.type === 'password' && <SensitiveForm label={label} onSubmit={submit} />}
      {box && box.type !== 'password' && (
        <form ref={form} onSubmit={submit} className={`flex gap-2 ${NARROW[box.type] ? '' : 'w-full'}`}>
          <label htmlFor={id} className="sr-only">
            {label}
          </label>
          <input
            {...box}
            id={id}
            name="value"
            required
            step={box.type === 'number' ? 'any' : undefined}
            placeholder={choices.length > 0 ? 'Other' : label}
            defaultValue={value}
            className={`h-10 min-w-0 rounded-full border border-edge bg-card px-4 placeholder:text-muted sm:text-sm ${NARROW[box.type] ?? 'flex-1'}`}
          />
          <Button type="submit" className="shrink-0">
            Save
          </Button>
        </form>
      )}
      <Notes choices={chips} />
    </>
  );
}

const NARROW: Record<string, string | undefined> = { number: 'w-24', date: 'w-42', time: 'w-36' };
