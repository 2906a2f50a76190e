import { Button } from '@/components/ui/button';
import { Form, Labelled, SelectField, TextField } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import type { Result } from '@/lib/core/base/refusal';
import type { MemoryEdit } from '@/lib/traveler/memory/changes';
import type { MemoryInput, MemoryRow } from '@/lib/traveler/memory/view';

export interface Controls {
  change: (change: MemoryEdit) => Promise<Result<unknown>>;
  /** What a correction, and a forgetting, does to each kind. */
  explain: (row: MemoryRow) => Record<'correcting' | 'forgetting', string>;
}

export function MemoryTools({ row, controls: { change, explain } }: { row: MemoryRow; controls: Controls }) {
  const { id, title, inputs, namesakes } = row;
  const { correcting, forgetting } = explain(row);
  const trigger = (verb: string) => (
    <Button look="link" aria-label={`${verb}: ${title}`}>
      {verb}
    </Button>
  );
  return (
    <div className="flex shrink-0 gap-3">
      {inputs.length > 0 && (
        <Modal trigger={trigger('Correct')} title="Correct this" description={correcting}>
          {(close) => (
            <Form
              action={(values) => change({ type: 'correct', id, values })}
              draftKey={`memory:${id}`}
              onDone={close}
            >
              {inputs.map((input) => (
                <Input key={input.name} {...input} />
              ))}
              <Button type="submit" look="solid">
                Save
              </Button>
            </Form>
          )}
        </Modal>
      )}
      {namesakes.length > 0 && (
        <Modal
          trigger={trigger('Merge')}
          title={`Merge ${title}`}
          description="For two entries that are the same. The one that you choose takes over this one’s connections and timeline."
        >
          {() => (
            <Form action={({ into = '' }) => change({ type: 'merge', id, into })}>
              <SelectField
                label="Is the same as"
                name="into"
                options={namesakes.map((other) => ({ value: other.id, label: other.title }))}
              />
              <Button type="submit" look="solid">
                Merge them
              </Button>
            </Form>
          )}
        </Modal>
      )}
      <Modal trigger={trigger('Forget')} title="Forget this?" description={forgetting}>
        {() => (
          <Form action={() => change({ type: 'forget', id })}>
            <p className="rounded-xl border border-line bg-card px-4 py-3 font-medium">{title}</p>
            <Button type="submit" look="danger">
              Forget it
            </Button>
          </Form>
        )}
      </Modal>
    </div>
  );
}

function Input({ name, label, value, type }: MemoryInput) {
  return type === 'document' ? (
    <Labelled label={label}>
      {(own) => <textarea {...own} name={name} defaultValue={value} rows={12} />}
    </Labelled>
  ) : (
    <TextField label={label} name={name} type={type} defaultValue={value} />
  );
}

export function AddPin({
  label,
  placeholder,
  draftKey = 'pin',
  change,
}: { label: string; placeholder: string; draftKey?: string } & Pick<Controls, 'change'>) {
  return (
    <Form
      className="flex flex-wrap items-end gap-2"
      draftKey={draftKey}
      action={({ text = '', until }) => change({ type: 'pin', text, until })}
    >
      <div className="min-w-0 flex-1 basis-60">
        <TextField label={label} name="text" placeholder={placeholder} required />
      </div>
      <TextField label="Until (optional)" name="until" type="date" />
      <Button type="submit">Add</Button>
    </Form>
  );
}

const FORGETTING: Partial<Record<MemoryRow['kind'], string>> = {
  pin: 'Its words are blotted out of every chat too, and a remembered detail that says the same is forgotten with it.',
  entity:
    'Its connections and any note that names it go too, and a person’s name is blotted out of every chat, except where it could be a date, a place or an ordinary word.',
  fact: 'Plans that had it from memory lose it, and ask again. One in which it was given keeps it as its own answer. A note that says the same is forgotten with it.',
};

/** For a traveler's memory, whoever is changing it. */
export const explainOwn: Controls['explain'] = ({ kind }) => ({
  correcting:
    kind === 'fact'
      ? 'New plans use this, and those that are still ahead offer the change.'
      : 'The correction stands: our concierge won’t write over it.',
  forgetting: `${FORGETTING[kind] ?? 'The plan that it tells of stays as it is.'} This can’t be undone.`,
});
