import { expect, test } from 'vitest';
import { newsEmail } from './news-email';

const mail = { from: 'trips@example.com', publicUrl: 'https://trips.example.com' };
const trip = (more) => ({
  id: 'c',
  linkToken: 'secret',
  workflow: { id: 'lake', title: 'The lake', noun: 'trip', ...more },
});
const brand = {
  name: 'Tom & Co',
  logo: 'our logo.png',
  accent: 'navy',
  privacyUrl: 'https://example.com/privacy',
};

test('a branded email has the name, logo, colour and privacy link, and words stay text', () => {
  const { from, subject, text, html } = newsEmail(trip({ brand }), 'Ref <b>1</b>', mail);
  expect(from).toEqual({ name: 'Tom & Co', address: 'trips@example.com' });
  expect(subject).toMatch(/^Tom & Co: news about your trip/);
  expect(text).toMatch(
    /^Ref <b>1<\/b>.*\/link\/secret.*Tom & Co\nPrivacy policy: https:\/\/example.com\/privacy$/s,
  );
  for (const part of [
    'https://trips.example.com/pictures/lake/our%20logo.png',
    '#000080',
    brand.privacyUrl,
    'Tom &#38; Co',
  ])
    expect(html).toContain(part);
  expect(html).not.toContain('<b>');
});

test('a sender that has a name keeps it', () => {
  const from = 'Bookings <trips@example.com>';
  expect(newsEmail(trip({ brand }), 'News', { ...mail, from }).from).toBe(from);
});

test('where a sign-in is required, the email leads to the host’s page and has no private link', () => {
  const email = newsEmail(
    trip({ brand, requireSignIn: { url: 'https://example.com/account' } }),
    'News',
    mail,
  );
  expect(email.text).toContain('https://example.com/account');
  expect(JSON.stringify(email)).not.toContain('secret');
});
