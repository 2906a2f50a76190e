import { AllOptions } from '@/components/ui/all-options';
import { OptionCards } from '@/components/ui/option-cards';
import { Quote } from '@/components/ui/quote';
import type { ExhibitView } from '@/lib/core/views/exhibits';
import type { OnTap } from './actions';
import { AnswerButton } from './answer-button';
import { ComparisonTable } from './comparison';
import { useTap } from './use-tap';

interface Props<Kind = ExhibitView['is']> {
  exhibit: Extract<ExhibitView, { is: Kind }>;
  onTap: OnTap;
}

/** A card under a reply. */
export function Exhibit({ exhibit, onTap }: Props) {
  return (
    <div data-testid="exhibit" className="space-y-2 sm:pl-10">
      {exhibit.is === 'past' && <p className="text-xs text-muted max-sm:pl-10">{exhibit.told}</p>}
      {exhibit.is === 'options' && <Options exhibit={exhibit} onTap={onTap} />}
      {exhibit.is === 'quote' && <Quoted exhibit={exhibit} onTap={onTap} />}
    </div>
  );
}

function Options({ exhibit: { told, input, chosen, comparison }, onTap }: Props<'options'>) {
  const { run, notice } = useTap(onTap);
  const { field, label, choices, catalogue } = input;
  const onChoose = (text: string) => run({ type: 'answer', field, text });
  return (
    <>
      {comparison ? (
        <ComparisonTable
          caption={told}
          choices={choices}
          rows={comparison}
          chosen={chosen}
          onChoose={onChoose}
        />
      ) : (
        <OptionCards choices={choices} chosen={chosen} onChoose={onChoose} />
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {catalogue && <AllOptions field={field} label={label} total={catalogue.total} onChoose={onChoose} />}
        <p className="text-xs text-muted">
          These details are kept up to date, and may be newer than the reply.
        </p>
      </div>
      {notice}
    </>
  );
}

/** Today's quote is never laid under a reply that spoke of another, unless it is asked for. */
function Quoted({ exhibit: { told, quote, isUpdated }, onTap }: Props<'quote'>) {
  const card = (
    <article
      aria-label={quote.title}
      className="max-w-lg space-y-2 rounded-2xl border border-line bg-card px-4 py-3 text-sm"
    >
      <h2 className="font-serif text-lg">{quote.title}</h2>
      <Quote quote={quote} />
      <AnswerButton answer={quote.takeUp} look="solid" onTap={onTap} />
    </article>
  );
  if (!isUpdated) return card;
  return (
    <details className="space-y-2">
      <summary className="min-h-6 cursor-pointer text-xs text-muted max-sm:ml-10">
        {told} <span className="font-medium text-lake">See it as it is now</span>
      </summary>
      {card}
    </details>
  );
}
