import { Check, Info, TriangleAlert } from 'lucide-react';
import { capitalise } from '@/lib/core/base/prose';
import type { Choice } from '@/lib/core/views/inputs';
import { Button } from './button';

interface Props {
  choices: Choice[];
  chosen?: string;
  onChoose: (value: string) => void;
}

/** Side by side where there is room, and else one under another with small pictures. */
export function OptionCards({ choices, chosen, onChoose }: Props) {
  return (
    <div className="@container w-full">
      <div className="grid gap-2.5 @md:grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))]">
        {choices.map((choice) => (
          <OptionCard
            key={choice.value}
            choice={choice}
            isChosen={choice.value === chosen}
            onChoose={onChoose}
          />
        ))}
      </div>
    </div>
  );
}

function OptionCard({
  choice,
  isChosen,
  onChoose,
}: { choice: Choice; isChosen: boolean } & Pick<Props, 'onChoose'>) {
  const { value, label, description, details, picture, unmet } = choice;
  return (
    <Button
      look="bare"
      aria-current={isChosen || undefined}
      onClick={() => onChoose(value)}
      className="flex flex-col gap-1.5 rounded-2xl border border-line bg-card p-3.5 text-left shadow-xs hover:border-lake aria-current:border-lake aria-current:ring-1 aria-current:ring-lake"
    >
      <span className="flex w-full items-center justify-between gap-2.5 @md:flex-col-reverse @md:items-stretch">
        <span className="flex items-center gap-1.5 font-serif text-lg leading-tight text-lake">
          {isChosen && <Check />}
          {label}
        </span>
        <Picture at={picture} className="w-22 shrink-0 @md:w-auto" />
      </span>
      {description && <span className="pb-1 text-sm leading-snug">{description}</span>}
      {details?.map((detail, index) => (
        <span key={detail} className={index === 0 ? 'text-sm font-semibold' : 'text-xs text-muted'}>
          {detail}
        </span>
      ))}
      <Unmet unmet={unmet} />
      <Notes choices={[choice]} />
    </Button>
  );
}

/** A background and not an `img`: where the file is missing, a plain tint is left and not a broken image. */
export function Picture({ at, className = '' }: { at?: string; className?: string }) {
  if (!at) return null;
  return (
    <span
      data-testid="picture"
      style={{ backgroundImage: `url(${JSON.stringify(at)})` }}
      className={`block aspect-3/2 rounded-lg bg-lake-soft bg-cover bg-center ${className}`}
    />
  );
}

export function Unmet({ unmet = [] }: Pick<Choice, 'unmet'>) {
  return unmet.map((miss) => (
    <span key={miss} className="flex items-start gap-1.5 text-xs font-medium leading-snug text-amber">
      <TriangleAlert className="mt-px size-3.5!" />
      {capitalise(miss)}
    </span>
  ));
}

export function Notes({ choices }: { choices: Choice[] }) {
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
