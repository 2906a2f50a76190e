import { Plus } from 'lucide-react';
import type { Send } from '@/components/ops/desk-context';
import { Button } from '@/components/ui/button';
import { Form, SelectField, TextField } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { usePeople } from '@/components/ui/people';
import { Warning } from '@/components/ui/warning';
import type { Dossier } from '@/lib/desk/dossier';

export function AddFact({
  evidenceKeys,
  awaited,
  send,
}: Pick<Dossier, 'evidenceKeys' | 'awaited'> & { send: Send }) {
  const { traveler, supplier } = usePeople();
  const kinds = [
    { value: 'stated', label: 'Something we were told' },
    { value: 'verified', label: 'Something I have verified' },
    ...evidenceKeys.map(({ key, title }) => ({
      value: `verified:${key}`,
      label: `Verified evidence for “${title}”`,
    })),
  ];
  return (
    <Modal
      trigger={
        <Button look="tool">
          <Plus /> Add a fact
        </Button>
      }
      title="Add a fact"
      description={`The ${traveler} and the concierge both see it. For anything else, write a private note.`}
    >
      {(close) => (
        <Form
          draftKey="fact"
          onDone={close}
          action={({ text = '', kind = '' }) =>
            send({
              type: 'fact',
              text,
              key: /:(.*)/.exec(kind)?.[1],
              status: kind === 'stated' ? 'stated' : 'verified',
            })
          }
        >
          <TextField label="Fact" name="text" required />
          <SelectField label="It is" name="kind" options={kinds} />
          <Warning
            lead={`These wait for the ${supplier}, and no fact completes them meanwhile. Record the ${supplier}’s answer in the queue instead.`}
            entries={awaited}
          />
          <Button type="submit" look="solid">
            Add it
          </Button>
        </Form>
      )}
    </Modal>
  );
}
