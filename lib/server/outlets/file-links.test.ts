import { expect, test } from 'vitest';
import { expiryOf, isLinkTo, linkTo, withFileLinks } from './file-links';

const NOW = '2027-03-03T09:00:00.000Z';
const conversation = { id: 'a', linkToken: 'secret' };
const settings = {
  publicUrl: 'https://trips.example',
  host: '0.0.0.0',
  port: 3000,
  supplier: { url: 'https://supplier.example' },
};

test('a link opens one file of one conversation, until it expires', async () => {
  const { url, expiresAt } = await linkTo(settings, conversation, 'file-1', '2027-03-06T09:00:00.000Z');
  const token = new URL(url).searchParams.get('token');
  expect([url.split('?')[0], expiresAt]).toEqual([
    'https://trips.example/files/a/file-1',
    '2027-03-06T09:00:00.000Z',
  ]);
  expect([
    await isLinkTo(conversation, 'file-1', token, '2027-03-06T08:59:00.000Z'),
    await isLinkTo(conversation, 'file-1', token, expiresAt),
    await isLinkTo(conversation, 'file-2', token, NOW),
    await isLinkTo({ id: 'b', linkToken: 'other' }, 'file-1', token, NOW),
  ]).toEqual([true, false, false, false]);
});

test('a supplier elsewhere is sent no link that it could not reach', async () => {
  await expect(linkTo({ ...settings, publicUrl: undefined }, conversation, 'file-1', NOW)).rejects.toThrow(
    'THROUGHLINE_PUBLIC_URL',
  );
});

test('a file gets its link wherever it stands in a value', async () => {
  const receipt = { id: 'file-1', name: 'a.pdf', type: 'application/pdf', size: 1 };
  const linked = await withFileLinks([{ name: 'Taxi', cost: 0, receipt }], async (id) => ({
    url: id,
    expiresAt: NOW,
  }));
  expect(linked).toEqual([{ name: 'Taxi', cost: 0, receipt: { ...receipt, url: 'file-1', expiresAt: NOW } }]);
});

test('every delivery has the same links, until a late retry needs new ones', async () => {
  const at = (now) => linkTo(settings, conversation, 'file-1', expiryOf(NOW, now));
  expect(await at('2027-03-07T08:00:00.000Z')).toEqual(await at(NOW));
  expect((await at(NOW)).expiresAt).toBe('2027-03-10T09:00:00.000Z');
  expect((await at('2027-03-12T00:00:00.000Z')).expiresAt).toBe('2027-03-18T09:00:00.000Z');
});
