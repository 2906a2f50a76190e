import { RotateCw } from 'lucide-react';
import { use } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { AnswerButton } from '@/components/chat/answer-button';
import { useTap } from '@/components/chat/use-tap';
import { Button } from '@/components/ui/button';
import { Quote } from '@/components/ui/quote';
import type { FieldRow } from '@/lib/core/views/field-rows';
import { Entry } from './entries';
import { Detail, PanelContext, Row } from './panel';

export function AnswerRow({
  field,
  label,
  status,
  shown,
  why,
  required,
  isAsked,
  inferred,
  isPrepared,
  isRemembered,
  notes,
  entries,
  derived,
}: FieldRow) {
  const absent = derived?.absent ?? (isAsked ? 'Asking now' : required ? 'Add' : 'Optional');
  const look =
    status === 'invalid' && !entries
      ? 'line-through'
      : shown
        ? `font-medium ${inferred ? 'italic text-amber' : ''}`
        : isAsked
          ? 'text-xs font-medium text-lake'
          : 'text-xs text-muted';
  return (
    <Row
      subject={{ field }}
      shows={shown ? `${status} ${shown} ${why}` : ''}
      below={
        entries ? (
          <FirstEntries field={field} entries={entries} />
        ) : (
          derived && <Derived field={field} derived={derived} />
        )
      }
    >
      <span className="text-muted">{label}</span>
      <span className={`ml-auto text-right ${look}`}>{shown ?? absent}</span>
      {why && <Detail>{status === 'held' ? `Held: ${why}` : why}</Detail>}
      {derived && !derived.quote && <Detail>{derived.note}</Detail>}
      {isPrepared && !why && (
        <Detail>{isRemembered ? 'Remembered from an earlier visit' : 'Filled in from a fact'}</Detail>
      )}
      {notes?.map((note) => (
        <Detail key={note}>Please note: {note}</Detail>
      ))}
      {inferred && <Detail>Inferred from your words. Please check it.</Detail>}
    </Row>
  );
}

const NESTED = 'mb-1 ml-2 border-l-2 border-line';

function FirstEntries({ field, entries: { first, more } }: Required<Pick<FieldRow, 'field' | 'entries'>>) {
  return (
    <ul className={`${NESTED} pl-1`}>
      {first.map((entry) => (
        <Entry key={entry.field} {...entry} />
      ))}
      {more > 0 && (
        <Row subject={{ field }} shows="">
          <span className="text-xs font-medium text-lake">and {more} more</span>
        </Row>
      )}
    </ul>
  );
}

function Derived({ field, derived: { quote, hasFailed } }: Required<Pick<FieldRow, 'field' | 'derived'>>) {
  const { onTap } = use(PanelContext);
  if (hasFailed && onTap) return <Retry field={field} onTap={onTap} />;
  if (!quote) return null;
  return (
    <div className={`${NESTED} space-y-2 pr-2 pl-3 text-[0.8125rem]`}>
      <Quote quote={quote} hasTotal={false} />
      {onTap && <AnswerButton answer={quote.takeUp} onTap={onTap} />}
    </div>
  );
}

function Retry({ field, onTap }: { field: string; onTap: OnTap }) {
  const { run, notice } = useTap(onTap);
  return (
    <div className="px-2">
      <Button look="link" onClick={() => run({ type: 'look-up-again', field })}>
        <RotateCw className="size-3.5!" /> Retry
      </Button>
      {notice}
    </div>
  );
}
