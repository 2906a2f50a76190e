import { Check, Info } from 'lucide-react';
import { type FormEvent, useId } from 'react';
import type { Choice, Input } from '@/lib/core/views/controls';
import { Button } from './button';
import { useFormDraft } from './use-form-draft';

interface Props {
  input: Omit<Input, 'field'>;
  /** The present value, as text. */
  value?: string;
  /** Names it within its page, for what was entered to outlast a reload. */
  draftKey: string;
  onSubmit: (text: string) => void;
}

/** The fitting control for a field: cards, chips, tick boxes, or a box of its type. */
export function ValueInput({ input, value = '', draftKey, onSubmit }: Props) {
  const { label, choices, multiple, box } = input;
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

  const buttons = choices.map((choice) => (
    <ChoiceButton
      key={choice.value}
      choice={choice}
      isChosen={choice.value === value}
      onClick={() => onSubmit(choice.value)}
    />
  ));
  if (choices.some(({ description }) => description)) {
    return (
      <div className="grid w-full grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))] gap-2.5">
        {buttons}
        <Notes choices={choices.filter(({ description }) => !description)} />
      </div>
    );
  }
  return (
    <>
      {buttons}
      {box && (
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
      <Notes choices={choices} />
    </>
  );
}

const NARROW: Record<string, string | undefined> = { number: 'w-24', date: 'w-42', time: 'w-36' };

function Notes({ choices }: { choices: Choice[] }) {
  return [...new Set(choices.flatMap(({ notes = [] }) => notes))].map((note) => (
    <span
      key={note}
      className="flex w-full items-start gap-1.5 text-sm leading-snug text-amber [overflow-wrap:anywhere]"
    >
      <Info className="mt-0.5 size-4 shrink-0" />
      {note}
    </span>
  ));
}

function ChoiceButton({
  choice,
  isChosen,
  onClick,
}: {
  choice: Choice;
  isChosen: boolean;
  onClick: () => void;
}) {
  const { label, description, details } = choice;
  const current = isChosen || undefined;
  if (!description) {
    return (
      <Button aria-current={current} onClick={onClick}>
        {isChosen && <Check />}
        {label}
      </Button>
    );
  }
  return (
    <Button
      look="bare"
      aria-current={current}
      onClick={onClick}
      className="flex flex-col gap-1.5 rounded-2xl border border-line bg-card p-4 text-left shadow-xs hover:border-lake aria-current:border-lake"
    >
      <span className="flex items-center gap-1.5 font-serif text-lg leading-tight text-lake">
        {isChosen && <Check />}
        {label}
      </span>
      <span className="flex-1 pb-1 text-sm leading-snug">{description}</span>
      {details?.map((detail, index) => (
        <span key={detail} className={index === 0 ? 'text-sm font-semibold' : 'text-xs text-muted'}>
          {detail}
        </span>
      ))}
      <Notes choices={[choice]} />
    </Button>
  );
}
