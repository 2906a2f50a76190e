import { expect, test } from 'vitest';
import { readSettings } from '@/lib/server/settings/settings';
import { checkEndpoint } from './push-origins';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://web.push.apple.com/abc',
])('a browser’s own push service needs no setting: %s', (endpoint) => {
  expect(checkEndpoint(endpoint, [])).toBeUndefined();
});

test.each([
  'https://push.example.com/abc',
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.com/abc',
  'https://name:secret@fcm.googleapis.com/abc',
  'blob:https://fcm.googleapis.com/abc',
  'not an address',
])('no other address is taken: %s', (endpoint) => {
  expect(checkEndpoint(endpoint, [])).toMatch(/push service/);
});

test('the settings can add an origin, and nothing wider', () => {
  const { pushOrigins } = readSettings({
    THROUGHLINE_PUSH_ORIGINS: 'https://Push.example.com/, ',
  }).notifications;
  expect(checkEndpoint('https://push.example.com/abc', pushOrigins)).toBeUndefined();
  expect(checkEndpoint('https://push.example.com:8443/abc', pushOrigins)).toContain(
    'THROUGHLINE_PUSH_ORIGINS',
  );
  expect(() => readSettings({ THROUGHLINE_PUSH_ORIGINS: 'push.example.com' })).toThrow('has to be origins');
});
