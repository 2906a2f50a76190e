import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { travelerOfBrowser } from '@/db/devices';
import { openLibsqlStore } from '@/db/libsql-store';
import { addSeconds } from '@/lib/core/base/calendar';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import { eraseTraveler } from '@/lib/memory/erase';
import { accessWatch, scopeOf } from '@/lib/server/sessions/grants';
import { shortDigestOf } from '@/lib/store/identifiers';
import { startStandIn } from '@/lib/testing/libsql-stand-in';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { temporaryStore } from '@/lib/testing/temporary';
import { acceptPairing, devicesOf, offerPairing, readInvitation, removeDevice } from './devices';
import { changeLink, openLink, sharingOf } from './links';
import { exportTraveler } from './privacy';

async function onServer() {
  const store = await openLibsqlStore({
    url: (await startStandIn('http')).url,
    migrationsFolder: 'db/migrations',
  });
  onTestFinished(() => store.close());
  return store;
}

const device = (browser) => ({ browser, name: `The ${browser}` });
const tokenIn = (url) => url.split('/').at(-1);

describe.each([
  ['a file', () => temporaryStore()],
  ['a libSQL server’s stand-in', onServer],
])('on %s', (_, open) => {
  /** The laptop has begun a trip. */
  async function site(said = []) {
    const { store, trip } = await agency(await open());
    const tripOn = async (browser, said) => trip(said, { traveler: await store.devices.travelerOf(browser) });
    const first = await tripOn('laptop', said);
    const invite = async (from) => tokenIn((await offerPairing(first, device(from))).url);
    const sharing = async (browser = 'laptop') =>
      sharingOf(first, browser, await scopeOf(first, browser, first.id, 'panel'));
    return {
      ...first,
      tripOn,
      invite,
      sharing,
      pair: async (from, to) => acceptPairing(first, await invite(from), device(to)),
      remove: async (from, gone) =>
        removeDevice(first, await store.devices.travelerOf(from), shortDigestOf(gone)),
      visit: (browser, token) => openLink(first, token, async () => browser),
      async share() {
        await changeLink(first, first.id, { type: 'share' });
        return tokenIn((await sharing()).share.url);
      },
      async roleOf(browser, id = first.id) {
        const scope = await scopeOf(first, browser, id, 'panel');
        return scope && (scope.actor.isGuest ? 'guest' : 'traveler');
      },
    };
  }

  test('a paired device is the traveler, and brings its trips and memory, of which the newer word stands', async () => {
    const at = await site(WHOLE_TRIP);
    const phone = await at.tripOn('phone');
    phone.clock.now = addSeconds(phone.clock.now, 60);
    for (const text of ['My email is new@example.com', 'Remember that we never take boats'])
      await phone.say(text);
    await phone.settled();
    const token = await at.invite('laptop');
    expect((await readInvitation(at, token, 'phone')).value).toEqual({ from: 'The laptop', brings: 1 });
    expect(await at.roleOf('phone')).toBeUndefined();

    expect((await acceptPairing(at, token, device('phone'))).ok).toBe(true);
    expect([await at.roleOf('phone'), await at.roleOf('laptop', phone.id)]).toEqual(['traveler', 'traveler']);
    expect(await at.store.memory.read(namespaceOfTraveler(travelerOfBrowser('phone')))).toEqual([]);
    const { reply } = await (await at.tripOn('laptop')).say('Hello');
    for (const known of ['Amina Wekesa', 'new@example.com', 'never take boats'])
      expect(reply).toContain(known);
  });

  test('a pairing link works once, for ten minutes, until a newer one is made, and not where it was made', async () => {
    const at = await site();
    const accepts = async (token, browser) => (await acceptPairing(at, token, device(browser))).ok;
    const [older, newer] = [await at.invite('laptop'), await at.invite('laptop')];
    expect([await accepts(older, 'phone'), await accepts(newer, 'laptop')]).toEqual([false, false]);
    const raced = await Promise.all(['phone', 'tablet'].map((browser) => accepts(newer, browser)));
    expect(raced.sort()).toEqual([false, true]);
    const late = await at.invite('laptop');
    at.clock.now = addSeconds(at.clock.now, 600);
    expect(await accepts(late, 'watch')).toBe(false);
    expect(await devicesOf(at, travelerOfBrowser('laptop'))).toHaveLength(2);
  });

  test('a device that is paired already can’t take its traveler to another', async () => {
    const at = await site();
    await at.pair('laptop', 'phone');
    expect(await at.pair('stranger', 'phone')).toMatchObject({ refusal: { code: 'not-possible' } });
    expect(await at.roleOf('stranger')).toBeUndefined();
  });

  test.each([
    ['laptop', 'phone'],
    ['phone', 'laptop'],
  ])('once the %s removes the %s, that has nothing, and can be paired again', async (stays, goes) => {
    const at = await site();
    await at.store.access.grant(goes, at.id);
    await at.pair('laptop', 'phone');
    const unused = await at.invite(goes);
    expect((await at.remove('stranger', goes)).ok).toBe(false);
    expect((await at.remove(stays, goes)).ok).toBe(true);
    expect([await at.roleOf(stays), await at.roleOf(goes)]).toEqual(['traveler', undefined]);
    expect((await acceptPairing(at, unused, device(goes))).ok).toBe(false);
    expect((await at.remove(stays, stays)).ok).toBe(false);

    const apart = await at.tripOn(goes);
    expect(await at.roleOf(stays, apart.id)).toBeUndefined();
    await at.pair(stays, goes);
    expect([await at.roleOf(goes), await at.roleOf(stays, apart.id)]).toEqual(['traveler', 'traveler']);
  });

  test('revoking a link shuts out those who came by it, and nobody else', async () => {
    const at = await site();
    const [shared, { linkToken }] = [await at.share(), await at.load()];
    for (const [browser, token] of Object.entries({ friend: shared, laptop: shared, mailed: linkToken }))
      await at.visit(browser, token);
    const roles = () => Promise.all(['laptop', 'friend', 'mailed'].map((browser) => at.roleOf(browser)));
    expect(await roles()).toEqual(['traveler', 'guest', 'guest']);
    expect(await at.sharing()).toMatchObject({ private: { visitors: 1 }, share: { visitors: 1 } });
    expect(await at.sharing('friend')).toEqual({ isGuest: true, url: `/link/${shared}` });

    await changeLink(at, at.id, { type: 'revoke', link: 'share' });
    expect(await at.share()).not.toBe(shared);
    expect(await at.visit('friend', shared)).toBeUndefined();
    expect(await roles()).toEqual(['traveler', undefined, 'guest']);

    await changeLink(at, at.id, { type: 'revoke', link: 'private' });
    expect(await at.visit('mailed', linkToken)).toBeUndefined();
    expect(await roles()).toEqual(['traveler', undefined, undefined]);
    expect(await at.visit('mailed', (await at.load()).linkToken)).toBe(at.id);
  });

  test.each(['open', 'cancelled'])(
    'streams and calls hear of a revocation in a trip that is %s',
    async (state) => {
      const at = await site(['Hello']);
      await at.visit('friend', await at.share());
      if (state === 'cancelled') await at.tap({ type: 'cancel' }, { confirmed: true });
      expect((await at.load()).state.ended?.as ?? 'open').toBe(state);
      const lost = [];
      for (const browser of ['laptop', 'friend'])
        onTestFinished(
          accessWatch(at, browser, await scopeOf(at, browser, at.id, 'panel'))(() => lost.push(browser)),
        );
      await changeLink(at, at.id, { type: 'revoke', link: 'share' });
      await vi.waitFor(() => expect(lost).toEqual(['friend']));
    },
  );

  test('a revocation that a stream did not hear of is found when it opens, or at the next message', async () => {
    const at = await site(['Hello']);
    await at.visit('friend', await at.share());
    const scope = await scopeOf(at, 'friend', at.id, 'panel');
    const lost = new Set();
    onTestFinished(accessWatch(at, 'friend', scope)(() => lost.add('open')));
    await at.say('Three of us');
    expect(lost.size).toBe(0);
    // As if its process had died before the commit that announces it.
    vi.spyOn(at.conversations, 'commit').mockResolvedValueOnce(undefined);
    await changeLink(at, at.id, { type: 'revoke', link: 'share' });
    onTestFinished(accessWatch(at, 'friend', scope)(() => lost.add('late')));
    await vi.waitFor(() => expect([...lost]).toEqual(['late']));
    await at.say('Four of us');
    await vi.waitFor(() => expect([...lost]).toEqual(['late', 'open']));
  });

  test('an export tells of devices and links without their secrets, and an erasure ends them all', async () => {
    const at = await site();
    await at.pair('laptop', 'phone');
    const [shared, unused, traveler] = [
      await at.share(),
      await at.invite('phone'),
      travelerOfBrowser('laptop'),
    ];
    await at.visit('friend', shared);
    const others = await at.tripOn('stranger');
    await at.visit('phone', (await others.load()).linkToken);
    const exported = await (await exportTraveler(at, traveler, { withNotes: false })).text();
    expect(JSON.parse(exported)).toMatchObject({
      devices: [{ name: 'The laptop' }, { name: 'The phone' }],
      pairingLinks: [{ madeOn: 'The phone' }],
      conversations: [{ links: { isShared: true, visitors: { private: 0, share: 1 } } }],
    });
    for (const secret of [shared, unused, (await at.load()).linkToken])
      expect(exported).not.toContain(secret);

    await eraseTraveler(at, traveler);
    expect(await at.store.devices.recordsOf(traveler)).toEqual({ devices: [], pairingLinks: [] });
    expect(await at.store.devices.travelerOf('phone')).toBe(travelerOfBrowser('phone'));
    expect([await at.roleOf('phone', others.id), await at.roleOf('stranger', others.id)]).toEqual([
      undefined,
      'traveler',
    ]);
  });
});
