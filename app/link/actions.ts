'use server';

import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { parseInput } from '@/lib/server/http/inputs';
import { refreshed } from '@/lib/server/http/refreshed';
import { getRuntime } from '@/lib/server/runtime';
import { requiresSignIn } from '@/lib/server/sessions/grants';
import {
  currentBrowser,
  ensureDevice,
  limited,
  signedInUser,
  travelerScope,
} from '@/lib/server/sessions/session';
import { NOT_FOUND } from '@/lib/store/conversation';
import { acceptPairing, offerPairing, type PairingLink, removeDevice } from '@/lib/traveler/devices';
import { changeLink, type LinkChange, linkChange } from '@/lib/traveler/links';

/** A paired browser would stay theirs after they had signed out. */
const NO_PAIRING = refused('not-possible', 'There is no need to pair: sign in on your other device.');

const key = z.string().max(200);

export async function changeLinks(conversationId: string, input: LinkChange): Promise<Result<unknown>> {
  return limited('changes', (await currentBrowser()) ?? '', async () => {
    const scope = await travelerScope(conversationId, 'panel');
    if (!scope) return NOT_FOUND;
    if (scope.actor.isGuest) return refused('forbidden', 'Only whoever began this can change its links.');
    if (await requiresSignIn((await getRuntime()).conversations, conversationId))
      return refused('forbidden', 'This opens only when you are signed in, so it has no links.');
    const parsed = parseInput(linkChange, input);
    if (!parsed.ok) return parsed;
    return ok(await changeLink(await getRuntime(), conversationId, parsed.value));
  });
}

export async function makePairingLink(): Promise<Result<PairingLink>> {
  if (await signedInUser()) return NO_PAIRING;
  const [runtime, device] = [await getRuntime(), await ensureDevice()];
  return limited('changes', device.browser, async () =>
    ok(await offerPairing(runtime, device, runtime.settings.publicUrl)),
  );
}

export async function pairThisDevice(token: string): Promise<Result<unknown>> {
  if (await signedInUser()) return NO_PAIRING;
  const parsed = parseInput(key, token);
  if (!parsed.ok) return parsed;
  const device = await ensureDevice();
  return limited('changes', device.browser, async () =>
    acceptPairing(await getRuntime(), parsed.value, device),
  );
}

/** Whose device it is comes from the cookie alone. */
export async function removeMyDevice(id: string): Promise<Result<unknown>> {
  const parsed = parseInput(key, id);
  if (!parsed.ok) return parsed;
  const [runtime, browser = ''] = [await getRuntime(), await currentBrowser()];
  return limited('changes', browser, async () =>
    refreshed(await removeDevice(runtime, await runtime.store.devices.travelerOf(browser), parsed.value)),
  );
}
