import { Phone } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { newId } from '@/components/ops/desk-context';
import { conversationPath } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Form, SelectField, TextField, type Values } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { useKeptState } from '@/components/ui/use-kept';
import type { Result } from '@/lib/core/base/refusal';

export interface StartProps {
  workflows: { id: string; title: string; noun: string; fields: { address: string; label: string }[] }[];
  start: (input: { id: string; workflow: string; answers: Values; note: string }) => Promise<Result<string>>;
}

export function StartDialog(props: StartProps) {
  const title = `Start a ${(props.workflows.length === 1 && props.workflows[0]?.noun) || 'conversation'}`;
  return (
    <Modal
      trigger={
        <Button look="tool">
          <Phone /> {title}
        </Button>
      }
      title={title}
      description="For someone who phoned. Enter what you have, as they said it. The rest goes into the panels, and their private link, if the workflow has links, lets them carry on."
    >
      {() => <StartForm {...props} />}
    </Modal>
  );
}

function StartForm({ workflows, start }: StartProps) {
  const router = useRouter();
  const [id] = useState(newId);
  const [workflow, setWorkflow] = useKeptState('start-workflow', workflows[0]?.id ?? '');

  async function submit({ note = '', ...answers }: Values) {
    const started = await start({ id, workflow, answers, note });
    if (started.ok) router.push(conversationPath(started.value));
    return started;
  }

  return (
    <Form action={submit} draftKey={`start:${workflow}`} className="space-y-3">
      {workflows.length > 1 && (
        <SelectField
          label="Workflow"
          value={workflow}
          onChange={({ target }) => setWorkflow(target.value)}
          options={workflows.map(({ id: value, title: label }) => ({ value, label }))}
        />
      )}
      {workflows
        .find((each) => each.id === workflow)
        ?.fields.map(({ address, label }) => (
          <TextField key={address} label={label} name={address} />
        ))}
      <TextField label="Private note" name="note" />
      <Button type="submit" look="solid">
        Start
      </Button>
    </Form>
  );
}
