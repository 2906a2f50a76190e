'use client';

import Link from 'next/link';
import { useState } from 'react';
import { Button, buttonClasses } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { Form, TextField, type Values } from '@/components/ui/form';
import type { Result } from '@/lib/core/base/refusal';
import { type Member, PASSWORD_LENGTH } from '@/lib/server/sessions/members';

type Action = (values: Values) => Promise<Result<unknown>>;

export function SignIn({ hasAdmin, signIn, next }: { hasAdmin: boolean; signIn: Action; next: string }) {
  if (!hasAdmin) {
    return (
      <DeadEnd
        title="The desk has no admin yet"
        text="The terminal that started this server shows a one-time link that creates one. If you have lost it, start the server again for a new link."
      />
    );
  }
  return (
    <DeadEnd
      title="Sign in to the desk"
      text="If you have forgotten your password, an admin can give you a link to set a new one."
    >
      <Form action={signIn} onDone={() => location.replace(next)} className="w-full space-y-4">
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <Button type="submit" look="solid">
          Sign in
        </Button>
      </Form>
    </DeadEnd>
  );
}

export function Join({
  token,
  link: given,
  join,
}: {
  token: string;
  link?: { member?: Member };
  join: Action;
}) {
  // Joining spends the link and renders this page again, a moment before the desk opens.
  const [link] = useState(given);
  if (!link) {
    return (
      <DeadEnd
        title="This link has been used, or has expired"
        text="If you have set your password, sign in. Otherwise ask an admin for a new link."
      >
        <Link href="/ops/sign-in" prefetch={false} className={buttonClasses('solid')}>
          Sign in
        </Link>
      </DeadEnd>
    );
  }
  const { member } = link;
  return (
    <DeadEnd
      title={member ? 'Set your password' : 'Create the desk’s admin'}
      text="This link works once. People see your name when you write to them."
    >
      <Form
        action={(values) => join({ ...values, token })}
        onDone={() => location.replace('/ops')}
        className="w-full space-y-4"
      >
        <TextField
          label="Name"
          name="name"
          autoComplete="name"
          defaultValue={member?.name}
          readOnly={member !== undefined}
          required
        />
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={member?.email}
          readOnly={member !== undefined}
          required
        />
        <NewPassword label="Password" name="password" />
        <Button type="submit" look="solid">
          Open the desk
        </Button>
      </Form>
    </DeadEnd>
  );
}

export function NewPassword(props: { label: string; name: string }) {
  return (
    <TextField
      {...props}
      type="password"
      autoComplete="new-password"
      minLength={PASSWORD_LENGTH.min}
      hint={`At least ${PASSWORD_LENGTH.min} characters.`}
      required
    />
  );
}
