import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { scopeOf } from '@/lib/server/sessions/grants';
import { begin } from '@/lib/testing/begin';
import { temporaryStore } from '@/lib/testing/temporary';
import { openLink } from './links';

const club = (more) =>
  defineWorkflow({
    id: 'club',
    version: 1,
    title: 'The club',
    forms: { stay: { title: 'Stay', fields: { email: { schema: z.email(), label: 'Email' } } } },
    ...more,
  });

test('a token’s facts are recorded as verified, and the workflow’s `facts` sees them and has the last word', async () => {
  const { conversations } = await begin(
    club({
      facts: ({ travelerId, verifiedFacts }) => [
        { key: 'tier', text: `${travelerId} is ${verifiedFacts?.tier}` },
      ],
    }),
  );
  const verified = [
    { key: 'tier', text: 'Gold', value: 'gold' },
    { key: 'since', text: 'Member since 2020', value: 2020 },
  ];
  const { value } = await conversations.start({ workflow: 'club', traveler: 'host:u-1', verified });
  expect(value.state.facts.map(({ text, status }) => [text, status])).toEqual([
    ['Member since 2020', 'verified'],
    ['u-1 is gold', 'stated'],
  ]);
  expect(value.state.setup.facts.since).toBe(2020);
});

test('once a workflow requires a sign-in, only its signed-in traveler gets in, even of those who came by a link', async () => {
  const trip = await begin(club(), { store: await temporaryStore(), traveler: 'host:u-1' });
  const { linkToken } = await trip.load();
  const opens = async (browser) => (await scopeOf(trip, browser, trip.id, 'panel')) !== undefined;
  for (const guest of ['friend', 'host:u-2']) await openLink(trip, linkToken, async () => guest);
  expect(await Promise.all(['host:u-1', 'friend', 'host:u-2'].map(opens))).toEqual([true, true, true]);

  trip.conversations.define([club({ requireSignIn: { url: 'https://example.com/account' } })]);
  expect(await Promise.all(['host:u-1', 'friend', 'host:u-2'].map(opens))).toEqual([true, false, false]);
  expect(await openLink(trip, linkToken, async () => 'another')).toBeUndefined();
});
