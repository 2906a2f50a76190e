'use client';

import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDesk } from '@/components/ops/desk-context';
import { Page, Table } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Form, SelectField, TextField, type Values } from '@/components/ui/form';
import { LinkBox } from '@/components/ui/link-box';
import { Modal } from '@/components/ui/modal';
import { capitalise } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import { type Member, ROLES, type Role } from '@/lib/server/sessions/members';

type LinkAction = (values: Values) => Promise<Result<string | undefined>>;

interface Props {
  members: Member[];
  add: LinkAction;
  change: (input: { id: string; change: 'remove' | 'reset' | Role }) => Promise<Result<string | undefined>>;
}

export function StaffPage({ members, add, change }: Props) {
  const { member: me } = useDesk();
  const adding = (
    <Modal
      trigger={
        <Button look="tool">
          <UserPlus /> Add someone
        </Button>
      }
      title="Add someone"
      description="They choose their own password through a link that you pass on."
    >
      {() => (
        <LinkForm action={add} draftKey="member">
          <TextField label="Name" name="name" required />
          <TextField label="Email" name="email" type="email" required />
          <SelectField
            label="Role"
            name="role"
            options={ROLES.map((value) => ({ value, label: capitalise(value) }))}
          />
          <Button type="submit" look="solid">
            Add
          </Button>
        </LinkForm>
      )}
    </Modal>
  );
  return (
    <Page title="Staff" tools={adding}>
      <p className="text-sm text-muted">
        Operators work the desk. Admins also manage staff, and export or erase a person’s data.
      </p>
      <Table label="Staff" columns={['Name', 'Email', 'Role', 'Actions']}>
        <tbody>
          {members.map((member) => (
            <tr key={member.id}>
              <td className="font-medium">{member.name}</td>
              <td>{member.email}</td>
              <td>{capitalise(member.role)}</td>
              <td className="w-0">
                {member.id === me.id ? (
                  <span className="whitespace-nowrap text-muted">This is you</span>
                ) : (
                  <Changes member={member} change={change} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Page>
  );
}

function Changes({ member: { id, name, role }, change }: { member: Member } & Pick<Props, 'change'>) {
  const otherRole = role === 'admin' ? 'operator' : 'admin';
  return (
    <div className="flex gap-2 whitespace-nowrap">
      <Form action={() => change({ id, change: otherRole })} className="space-y-1">
        <Button type="submit" look="tool">
          Make {otherRole}
        </Button>
      </Form>
      <Modal
        trigger={<Button look="tool">Reset password</Button>}
        title={`Reset the password of ${name}?`}
        description="They are signed out at once, and set a new one through a link that you pass on."
      >
        {() => (
          <LinkForm action={() => change({ id, change: 'reset' })}>
            <Button type="submit" look="solid">
              Reset it
            </Button>
          </LinkForm>
        )}
      </Modal>
      <Modal
        trigger={<Button look="tool">Remove</Button>}
        title={`Remove ${name}?`}
        description="They are signed out at once. What they did stays on the record, under their name."
      >
        {() => (
          <Form action={() => change({ id, change: 'remove' })}>
            <Button type="submit" look="danger">
              Remove them
            </Button>
          </Form>
        )}
      </Modal>
    </div>
  );
}

/** A form that gives way to the link that it made. */
function LinkForm({
  action,
  draftKey,
  children,
}: {
  action: LinkAction;
  draftKey?: string;
  children: ReactNode;
}) {
  const [link, setLink] = useState<string>();
  async function submit(values: Values) {
    const result = await action(values);
    if (result.ok) setLink(result.value);
    return result;
  }
  if (!link)
    return (
      <Form action={submit} draftKey={draftKey}>
        {children}
      </Form>
    );
  return (
    <div role="status" className="text-sm">
      This link works once, for three days, and is not shown again.
      <LinkBox link={link} label="One-time link" />
    </div>
  );
}
