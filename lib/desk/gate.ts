import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { z } from 'zod';
import { type Result, refused } from '@/lib/core/base/refusal';
import type { Engine } from '@/lib/engine/engine';
import { PATH_HEADER } from '@/lib/server/front-door';
import { orFault } from '@/lib/server/http/faults';
import { parseInput } from '@/lib/server/http/inputs';
import { failure, refusal } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { getRuntime, type Runtime } from '@/lib/server/runtime';
import { hasRole, type Member, type Role } from '@/lib/server/sessions/members';
import { signInFor } from '@/lib/server/sessions/way-back';
import { type Conversation, NOT_FOUND, type Scope } from '@/lib/store/conversation';

export type StaffCall = Runtime & { member: Member };

const SIGNED_OUT = 'You are signed out. Sign in again to go on.';
const ADMINS_ONLY = refused('forbidden', 'Only an admin can do that.');

/** Read from the database for every request, so a removal or a change of role counts at once. */
export const currentMember = cache(async () => {
  const given = await headers();
  return (await getRuntime()).staff.current(given);
});

/** The gate of every page. A layout is no gate: a page can be rendered without it. */
export async function staffPage(role: Role = 'operator'): Promise<StaffCall> {
  const member = (await currentMember()) ?? redirect(signInFor((await headers()).get(PATH_HEADER)));
  if (!hasRole(member, role)) redirect('/ops');
  return { ...(await getRuntime()), member };
}

/** The gate of every action. */
export async function staffAction<Input, Value>(
  role: Role,
  schema: z.ZodType<Input>,
  input: unknown,
  act: (call: StaffCall, input: Input) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return orFault(async () => {
    const member = await currentMember();
    if (!member) return refused('forbidden', SIGNED_OUT);
    if (!hasRole(member, role)) return ADMINS_ONLY;
    const parsed = parseInput(schema, input);
    return parsed.ok ? act({ ...(await getRuntime()), member }, parsed.value) : parsed;
  });
}

/** The gate of every stream, export and other route. */
export function staffRoute<Context>(
  role: Role,
  handle: (call: StaffCall & { request: Request }, context: Context) => Promise<Response>,
) {
  return route<Context>(async (call, context) => {
    const member = await call.staff.current(call.request.headers);
    if (!member) return failure(401, 'unauthorized', SIGNED_OUT);
    return hasRole(member, role) ? handle({ ...call, member }, context) : refusal(ADMINS_ONLY);
  });
}

export function staffConversationRoute<Param extends string = never>(
  role: Role,
  handle: (
    call: StaffCall & { request: Request },
    conversation: Conversation,
    params: Record<Param, string>,
  ) => Promise<Response>,
) {
  return staffRoute(role, async (call, context: { params: Promise<Record<Param | 'id', string>> }) => {
    const params = await context.params;
    const conversation = await call.conversations.load(params.id);
    return conversation ? handle(call, conversation, params) : refusal(NOT_FOUND);
  });
}

export const actingAs = ({ id, name }: Member): Omit<Scope, 'conversationId'> => ({
  actor: { kind: 'operator', id, name },
  channel: 'desk',
});

/** The gate of a playground chat's routes. */
export function playgroundRoute<Param extends string = never>(
  handle: (
    call: { request: Request; engine: Engine },
    conversation: Conversation,
    params: Record<Param, string>,
  ) => Promise<Response>,
) {
  return staffRoute(
    'admin',
    async ({ request, playground }, context: { params: Promise<Record<Param | 'id', string>> }) => {
      const params = await context.params;
      const loaded = await playground.load(params.id);
      return loaded.ok
        ? handle({ request, engine: playground.engine }, loaded.value, params)
        : refusal(loaded);
    },
  );
}
