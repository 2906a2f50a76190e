import { SentFiles } from '@/components/files/sent-files';
import type { Send } from '@/components/ops/desk-context';
import { LABEL } from '@/components/ops/page-parts';
import { SelectField, TextField } from '@/components/ui/form';
import { usePeople } from '@/components/ui/people';
import { Lines } from '@/components/ui/quote';
import { Entries, tellChange } from '@/components/ui/rows';
import type { FlagCase, Side } from '@/lib/core/views/flag-case';
import { type Choosing, Decision, type Way } from './decision';

export function FlagCaseView({
  flagId,
  flag,
  canAsk,
  send,
  choosing,
}: {
  flagId: string;
  flag: FlagCase;
  canAsk: boolean;
  send: Send;
  choosing: Choosing;
}) {
  const { traveler, supplier } = usePeople();
  const { explanation, confirmation, isAsked, rows, dependents, editors } = flag;
  const words = {
    label: 'Reason',
    isPrivate: true,
    hint: `The ${traveler} is told the result. They see this reason only if they export their data.`,
  };
  const resolve = { type: 'resolve-flag', flagId } as const;
  const choices = (['keep', 'accept', 'cancel'] as const).map((resolution): Way | false => {
    const label = flag[resolution];
    return (
      label !== undefined && {
        label,
        words,
        act: (reason) => send({ ...resolve, resolution, reason }),
      }
    );
  });
  const ways: (Way | false)[] = [
    ...choices,
    editors.length > 0 && {
      label: 'Edit to another value',
      words: flag.cancel
        ? { ...words, hint: `This records that the ${supplier} has the new value. ${words.hint}` }
        : words,
      extra: editors.map((editor) => <Editor key={editor.input.field} {...editor} />),
      act: (reason, values) => send({ ...resolve, resolution: 'accept', reason, values }),
    },
    canAsk && {
      label: `Ask the ${traveler}`,
      words: { label: 'Your question', hint: 'You take over the chat until this flag is resolved.' },
      act: (text) => send({ type: 'say', text, flagId }),
    },
  ];
  return (
    <>
      <p className="text-sm leading-relaxed">{explanation}</p>
      {confirmation && <p className="text-sm text-muted">On record: {confirmation}</p>}
      {isAsked && (
        <p className="text-sm text-muted">The {traveler} has been asked about this, in the chat.</p>
      )}
      {rows.map(({ label, before, after, changes }) => (
        <div key={label} className="space-y-2">
          <h3 className={LABEL}>{label}</h3>
          {changes && (
            <div className="text-sm font-medium">
              <Entries entries={changes.map(tellChange)} />
            </div>
          )}
          <div className="grid gap-2 sm:grid-cols-2">
            <SideView name="Old" side={before} className="border-line bg-card" />
            <SideView name="New" side={after} className="border-amber/40 bg-amber-soft/50" />
          </div>
        </div>
      ))}
      <Decision choosing={choosing} ways={ways.filter((way) => way !== false)} />
      {dependents.length > 0 && (
        <div className="space-y-2">
          <h3 className={LABEL}>What depends on it</h3>
          <ul className="list-disc space-y-0.5 pl-5 text-sm marker:text-muted">
            {dependents.map((dependent) => (
              <li key={dependent}>{dependent}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function SideView({
  name,
  side: { shown, origin, quote, entries, files, priced },
  className,
}: {
  name: string;
  side: Side;
  className: string;
}) {
  return (
    <figure aria-label={name} className={`flex flex-col gap-1.5 rounded-xl border p-3 text-sm ${className}`}>
      <p className="text-xs text-muted">{name}</p>
      <p className="text-lg font-medium leading-tight">{shown ?? 'Nothing'}</p>
      <SentFiles files={files} />
      {priced && <Lines quote={priced} hasTotal={false} />}
      {entries && (
        <details>
          <summary className="min-h-6 cursor-pointer text-xs text-muted">Show them</summary>
          <Entries entries={entries} />
        </details>
      )}
      {quote && (
        <blockquote dir="auto" className="text-muted">
          “{quote.lead}
          <mark className="rounded bg-glow text-ink">{quote.quote}</mark>
          {quote.tail}”
        </blockquote>
      )}
      {origin && <figcaption className="mt-auto text-xs text-muted">{origin}</figcaption>}
    </figure>
  );
}

function Editor({ input: { field, label, choices, multiple, box }, value }: FlagCase['editors'][number]) {
  if (box)
    return (
      <TextField
        {...box}
        label={label}
        name={field}
        defaultValue={value}
        autoComplete="off"
        step={box.type === 'number' ? 'any' : undefined}
        required
      />
    );
  return (
    <SelectField
      label={label}
      name={field}
      options={choices}
      multiple={multiple}
      defaultValue={multiple ? value.split(', ') : value}
    />
  );
}
