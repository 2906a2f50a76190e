'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import { staffAction } from '@/lib/desk/gate';
import { addBrowser, browserInput, type Choices, choicesInput, sendTrial } from '@/lib/desk/notifications';

const destination = z.object({ id: z.string().max(100) });
type Named = z.input<typeof destination>;

export async function chooseNotifications(input: Choices): Promise<Result<unknown>> {
  return staffAction('operator', choicesInput, input, async ({ store, member }, choices) =>
    ok(await store.destinations.choose(member.id, choices).finally(refresh)),
  );
}

export async function addPushBrowser(input: unknown): Promise<Result<unknown>> {
  return staffAction('operator', browserInput, input, (call, browser) =>
    addBrowser(call, browser).finally(refresh),
  );
}

export async function removePushBrowser(input: Named): Promise<Result<unknown>> {
  return staffAction('operator', destination, input, async ({ store, member }, { id }) =>
    ok(await store.destinations.removeBrowser(member.id, id).finally(refresh)),
  );
}

export async function testNotification(input: Named): Promise<Result<unknown>> {
  return staffAction('operator', destination, input, (call, { id }) => sendTrial(call, id).finally(refresh));
}
