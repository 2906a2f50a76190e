import { addSeconds } from '@/lib/core/base/calendar';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type Memory, namespaceOfTraveler } from '@/lib/core/memory/memory';
import { shareFacts } from '@/lib/memory/share';
import type { Runtime } from '@/lib/server/runtime';
import { announceAccessChange } from '@/lib/server/sessions/grants';
import type { Device } from '@/lib/server/sessions/session';
import type { Conversation } from '@/lib/store/conversation';
import { digestOf, newLinkToken, shortDigestOf } from '@/lib/store/identifiers';
import type { MemoryChange } from '@/lib/store/store';

type Parts = Pick<Runtime, 'store' | 'conversations'>;

export interface DeviceRow {
  id: string;
  name: string;
  pairedAt: string;
  isThis: boolean;
}

export interface PairingLink {
  /** A path, where the site has no public address. */
  url: string;
  minutes: number;
}

/** What a browser is told before it agrees to be paired. */
export interface Invitation {
  /** The name of the device that made the link. */
  from: string;
  /** How many conversations this browser would bring with it. */
  brings: number;
}

const PAIRING_MINUTES = 10;

const SPENT = refused(
  'not-found',
  'A pairing link works once, for ten minutes, and only until a newer one is made. Make another on your other device, under “Your data”.',
);

/** Empty for a traveler with one device. */
export async function devicesOf({ store }: Parts, traveler: string, browser?: string): Promise<DeviceRow[]> {
  const rows = await store.devices.of(traveler);
  return (rows.length > 1 ? rows : []).map((row) => ({
    id: shortDigestOf(row.browser),
    name: row.name,
    pairedAt: row.pairedAt,
    isThis: row.browser === browser,
  }));
}

export async function offerPairing(
  { store, conversations }: Parts,
  device: Device,
  origin = '',
): Promise<PairingLink> {
  const [token, now] = [newLinkToken(), conversations.now()];
  const traveler = await store.devices.travelerOf(device.browser);
  const expiresAt = addSeconds(now, PAIRING_MINUTES * 60);
  await store.devices.offer({ ...device, traveler, digest: digestOf(token), expiresAt }, now);
  return { url: `${origin}/link/pair/${token}`, minutes: PAIRING_MINUTES };
}

/** Changes nothing, so a link that is only opened, or previewed by a messaging app, is not used up. */
export async function readInvitation(parts: Parts, token: string, browser = ''): Promise<Result<Invitation>> {
  const checked = await checkPairing(parts, token, browser);
  if (!checked.ok) return checked;
  return ok({ from: checked.value.pairing.name, brings: checked.value.brought.length });
}

/** Makes the browser the link's traveler. Its own conversations and memory become theirs, in the same batch. */
export async function acceptPairing(parts: Parts, token: string, device: Device): Promise<Result<undefined>> {
  const { store, conversations } = parts;
  while (true) {
    const checked = await checkPairing(parts, token, device.browser);
    if (!checked.ok) return checked;
    const { pairing, former, brought } = checked.value;
    if ((await Promise.all(brought.map((id) => conversations.load(id)))).some(isBusy))
      return refused('not-possible', 'We are still answering on this device. Please try again in a moment.');
    const memory = await mergeOf(store, former, pairing.traveler);
    const joining = { ...device, now: conversations.now(), former, memory };
    if ((await store.devices.pair(pairing, joining)) === 'conflict') continue;
    if (memory.put?.length || brought.length > 0) await shareFacts(conversations, pairing.traveler);
    return ok(undefined);
  }
}

/** The conversations stay the traveler's, also those that the removed device began. */
export async function removeDevice(
  { store, conversations }: Parts,
  traveler: string,
  id: string,
): Promise<Result<undefined>> {
  const find = async () =>
    (await store.devices.of(traveler)).find(({ browser }) => shortDigestOf(browser) === id);
  const device = await find();
  if (!device) return refused('not-found', 'That device is no longer paired.');
  await store.devices.remove(traveler, device.browser);
  if (await find()) return refused('not-possible', 'This is your only device, so it can’t be removed.');
  // Oldest first, which keeps them in their order.
  for (const conversation of (await store.log.conversationsOf(traveler)).toReversed())
    await announceAccessChange(conversations, conversation);
  return ok(undefined);
}

async function checkPairing({ store, conversations }: Parts, token: string, browser: string) {
  const pairing = await store.devices.findPairing(digestOf(token), conversations.now());
  if (!pairing) return SPENT;
  const former = await store.devices.travelerOf(browser);
  if (former === pairing.traveler)
    return refused('not-possible', 'This device has all of it already. Open the link on your other one.');
  if ((await store.devices.of(former)).length > 1)
    return refused(
      'not-possible',
      'This device is paired with others. To add one more, make the link here and open it there. To leave them, remove this one under “Your data”.',
    );
  return ok({ pairing, former, brought: await store.log.conversationsOf(former) });
}

/** Work under way would write to the memory that the conversation is leaving. */
const isBusy = (conversation: Conversation | undefined) =>
  conversation?.state.turns.length || conversation?.state.effects.some(({ claim }) => claim);

/** Where both remember the same thing, the later word stands, as it would have on one device. */
async function mergeOf({ memory }: Parts['store'], from: string, into: string): Promise<MemoryChange> {
  const namespace = namespaceOfTraveler(into);
  const basedOn = await memory.version(namespace);
  const timeOf = ({ source, corrected = source }: Memory) => corrected.at;
  const known = new Map((await memory.read(namespace)).map((each) => [each.id, timeOf(each)]));
  const brought = await memory.read(namespaceOfTraveler(from));
  return {
    namespace,
    basedOn,
    put: brought.filter((each) => timeOf(each) > (known.get(each.id) ?? '')).toReversed(),
  };
}
