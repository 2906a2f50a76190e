'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { staffAction } from '@/lib/desk/gate';
import { releaseClaims } from '@/lib/desk/queue';
import { orFault } from '@/lib/server/http/faults';
import { callerId, parseInput, printable } from '@/lib/server/http/inputs';
import { getRuntime } from '@/lib/server/runtime';
import { PASSWORD_LENGTH, ROLES } from '@/lib/server/sessions/members';

type Values = Record<string, string>;

const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('Expected an address such as name@example.com'));
const name = z.string().trim().min(1, 'Expected a name').max(80).pipe(printable);
const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.min, `Expected at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Expected at most ${PASSWORD_LENGTH.max} characters`);
const role = z.enum(ROLES);

export async function signIn(values: Values): Promise<Result<unknown>> {
  const parsed = parseInput(z.object({ email, password: z.string() }), values);
  return parsed.ok
    ? orFault(async () => (await getRuntime()).staff.signIn(parsed.value, await headers()))
    : parsed;
}

/** The link's token is the authority here. */
export async function join(values: Values): Promise<Result<unknown>> {
  const parsed = parseInput(z.object({ token: callerId, name, email, password: newPassword }), values);
  if (!parsed.ok) return parsed;
  const { token, password, ...person } = parsed.value;
  const { staff } = await getRuntime();
  return orFault(async () => {
    const joined = await staff.join(token, password, person);
    return joined.ok ? staff.signIn({ email: joined.value.email, password }, await headers()) : joined;
  });
}

export async function signOut(): Promise<Result<unknown>> {
  return orFault(async () => {
    await (await getRuntime()).staff.signOut(await headers());
    return ok(undefined);
  });
}

export async function changePassword(values: Values): Promise<Result<unknown>> {
  return staffAction(
    'operator',
    z.object({ currentPassword: z.string(), newPassword }),
    values,
    async ({ staff, member }, body) => staff.changePassword(member, body, await headers()),
  );
}

/** Returns the link by which they set their password. */
export async function addMember(values: Values): Promise<Result<string>> {
  return staffAction(
    'admin',
    z.object({ name, email, role }),
    values,
    async ({ staff, settings }, member) => {
      const added = await staff.add(member);
      refresh();
      return added.ok ? ok((settings.publicUrl ?? '') + added.value) : added;
    },
  );
}

const memberChange = z.object({ id: callerId, change: z.enum(['remove', 'reset', ...ROLES]) });

/** A reset returns a new link. No admin can change their own account, so one always remains. */
export async function changeMember(input: z.input<typeof memberChange>): Promise<Result<string | undefined>> {
  return staffAction(
    'admin',
    memberChange,
    input,
    async (call, { id, change }): Promise<Result<string | undefined>> => {
      const { staff, settings, member } = call;
      if (id === member.id) return refused('policy', 'Another admin has to do that for you.');
      if (change === 'reset') {
        const reset = await staff.resetPassword(id);
        return reset.ok ? ok((settings.publicUrl ?? '') + reset.value) : reset;
      }
      const result = await (change === 'remove' ? staff.remove(id) : staff.setRole(id, change));
      if (change === 'remove') await releaseClaims(call, id);
      refresh();
      return result;
    },
  );
}
