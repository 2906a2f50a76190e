import { Pencil, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { newId } from '@/components/ops/desk-context';
import { Button } from '@/components/ui/button';
import { Form, TextField, type Values } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import type { Result } from '@/lib/core/base/refusal';
import type { OptionChange } from '@/lib/desk/catalogue/change';
import type { CatalogueView, OptionRow } from '@/lib/desk/catalogue/view';

export interface EditProps {
  catalogue: CatalogueView;
  row: OptionRow;
  change: (input: OptionChange) => Promise<Result<unknown>>;
}

export function OptionDialog(props: EditProps) {
  const { label } = props.row;
  return (
    <Modal
      trigger={
        <Button look="tool" aria-label={`Change ${label}`}>
          <Pencil /> Change
        </Button>
      }
      title={label}
      description="While it is closed, offers say so, and it can’t be requested. Both days of a range are included."
    >
      {(close) => <OptionForm {...props} close={close} />}
    </Modal>
  );
}

function OptionForm({ catalogue, row: latest, change, close }: EditProps & { close: () => void }) {
  const { workflow, field, currency, per } = catalogue;
  // The page is drawn again as colleagues work. What is saved is judged against what this admin saw.
  const [row] = useState(latest);
  const [ranges, setRanges] = useState(() => row.typed.closed.map((range) => ({ ...range, key: newId() })));

  function submit({ price = '', intent, ...days }: Values) {
    const closed = ranges.map(({ key }) => ({
      from: days[`from-${key}`] ?? '',
      to: days[`to-${key}`] ?? '',
    }));
    const typed = intent === 'reset' ? undefined : { price, closed };
    return change({ workflow, field, option: row.id, revision: row.revision, typed });
  }

  return (
    <Form action={submit} onDone={close}>
      {currency ? (
        <TextField
          label="Price"
          hint={`In ${currency}${per ? `, ${per}` : ''}`}
          name="price"
          defaultValue={row.typed.price}
        />
      ) : (
        <p className="text-sm text-muted">
          A price can’t be set, as neither the file nor the workflow names a currency.
        </p>
      )}
      {ranges.map(({ key, from, to }, index) => (
        <fieldset
          key={key}
          aria-label={`Closed range ${index + 1}`}
          className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2 sm:grid-cols-[1fr_1fr_auto]"
        >
          <TextField label="Closed from" type="date" name={`from-${key}`} defaultValue={from} />
          <div className="max-sm:order-1">
            <TextField label="To" type="date" name={`to-${key}`} defaultValue={to} />
          </div>
          <Button
            look="quiet"
            aria-label="Remove these dates"
            onClick={() => setRanges(ranges.toSpliced(index, 1))}
          >
            <X />
          </Button>
        </fieldset>
      ))}
      <Button look="tool" onClick={() => setRanges([...ranges, { from: '', to: '', key: newId() }])}>
        <Plus /> Close dates
      </Button>
      {row.overridden.map(({ text }) => (
        <p key={text} className="text-xs text-muted">
          {text}
        </p>
      ))}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" look="solid">
          Save
        </Button>
        {row.overridden.length > 0 && (
          <Button type="submit" look="quiet" name="intent" value="reset" formNoValidate>
            Back to the file’s values
          </Button>
        )}
      </div>
    </Form>
  );
}
