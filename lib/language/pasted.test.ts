import { expect, test } from 'vitest';
import { ofType } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const OLDER =
  'From: Tom\nSent: last week\n\nI would like a camp. We do not need a transfer. Skip the meals.\n\n';
const CHAT = 'The weather has been grim here, and the garden is under water again.\n\n';

test.each([
  [1, 'camp'],
  [40, undefined],
])('with %i lines of chat after it, a wish past the first paragraph saves %s', async (lines, kind) => {
  const { say } = await begin(naivasha);
  const { fields } = await say(`There are 3 of us.\n\n${OLDER}${CHAT.repeat(lines)}`);
  expect([fields['trip.partySize'].value, fields['stay.kind'].value]).toEqual([3, kind]);
});

test('what a long paste seems to give is put to the traveler', async () => {
  const { say } = await begin(naivasha);
  const { reply } = await say(`See below.\n\n${OLDER}${CHAT.repeat(40)}`);
  expect(reply).toMatch(/camp[^.]*\?/i);
  expect((await say('yes')).fields['stay.kind'].value).toBe('camp');
});

test('a paste begins after a colon too, and has nothing remembered', async () => {
  const { say, store, id } = await begin(naivasha);
  const { fields } = await say(
    `See below:\nWe are 9 people. Remember that I am vegan.\n\n${CHAT.repeat(40)}`,
  );
  expect([fields['trip.partySize'].value, ofType(await store.log.read(id), 'pinned')]).toEqual([
    undefined,
    [],
  ]);
});
