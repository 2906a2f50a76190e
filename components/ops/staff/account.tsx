import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form, TextField, type Values } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import type { Result } from '@/lib/core/base/refusal';
import type { Member } from '@/lib/server/sessions/members';
import { NewPassword } from './entrance';

export interface AccountActions {
  changePassword(values: Values): Promise<Result<unknown>>;
  signOut(): Promise<Result<unknown>>;
}

export function Account({
  member,
  actions,
  trigger,
}: {
  member: Member;
  actions: AccountActions;
  trigger: ReactElement;
}) {
  return (
    <Modal trigger={trigger} title={member.name} description={`${member.email} · ${member.role}`}>
      {() => (
        <>
          {/* A full load, so that nothing of the desk stays in the router's cache. */}
          <Form action={() => actions.signOut()} onDone={() => location.assign('/ops/sign-in')}>
            <Button type="submit" look="solid">
              Sign out
            </Button>
          </Form>
          <ChangePassword action={actions.changePassword} />
        </>
      )}
    </Modal>
  );
}

function ChangePassword({ action }: { action: AccountActions['changePassword'] }) {
  const [isChanged, setIsChanged] = useState(false);
  return (
    <Form
      action={action}
      onDone={() => setIsChanged(true)}
      onInput={() => setIsChanged(false)}
      className="mt-5 space-y-4 border-t border-line pt-5"
    >
      <TextField
        label="Current password"
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        required
      />
      <NewPassword label="New password" name="newPassword" />
      <Button type="submit">Change password</Button>
      <p role="status" className="text-sm font-medium text-lake">
        {isChanged && 'Your password is changed.'}
      </p>
    </Form>
  );
}
