import { SignJWT, UnsecuredJWT } from 'jose';
import { afterEach, expect, test, vi } from 'vitest';
import { holderOf, passFor } from './pass';
import { readUserToken } from './user-token';

const SECRET = 'a-secret-of-thirty-two-characters';
const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
const sign = (claims, secret = SECRET) =>
  new SignJWT({ sub: 'u-1', exp: inSeconds(300), ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new TextEncoder().encode(secret));

afterEach(() => vi.useRealTimers());

test('a token names a user, whose id may be a number, and their facts', async () => {
  const facts = [{ key: 'tier', text: 'Gold member', value: 'gold' }];
  expect(await readUserToken(`${await sign({ sub: 42, facts })}\n`, SECRET)).toEqual({
    user: { sub: '42', facts },
  });
});

test.each([
  ['expired', 'has expired', () => sign({ exp: inSeconds(-60) })],
  ['invalid', 'not signed with', () => sign({}, 'another-secret-of-the-same-length')],
  ['invalid', 'within an hour', () => sign({ exp: Date.now() })],
  ['invalid', 'missing required "exp"', () => sign({ exp: undefined })],
  ['invalid', '"sub" has to be', () => sign({ sub: '' })],
  ['invalid', '"facts" has to be a list', () => sign({ facts: { tier: 'gold' } })],
  ['invalid', 'over 4000 characters', () => sign({ filler: 'x'.repeat(4000) })],
  ['invalid', 'HS256', () => new UnsecuredJWT({ sub: 'u-1', exp: inSeconds(300) }).encode()],
  ['invalid', 'HS256', () => 'undefined'],
  ['invalid', 'not signed with', () => passFor({ sub: 'u-1', facts: [] }, SECRET)],
])('a token is refused as %s: %s', async (code, reason, make) => {
  expect(await readUserToken(await make(), SECRET)).toEqual({
    refusal: { code, reason: expect.stringContaining(reason) },
  });
});

test('with no secret set, every token is refused', async () => {
  expect((await readUserToken(await sign({}), undefined)).refusal.reason).toContain('is not set');
});

test('a pass outlasts its token, but not two hours or a change of secret', async () => {
  const pass = await passFor({ sub: 'u-1', facts: [] }, SECRET);
  expect(await holderOf(pass, `${SECRET}-new`)).toBeUndefined();
  vi.setSystemTime(Date.now() + 119 * 60_000);
  expect(await holderOf(pass, SECRET)).toMatchObject({ browser: 'host:u-1' });
  vi.setSystemTime(Date.now() + 2 * 60_000);
  expect(await holderOf(pass, SECRET)).toBeUndefined();
});

test('neither a token nor a user’s name is a pass', async () => {
  for (const pass of [await sign({}), `host:${'u'.repeat(40)}`, 'short'])
    expect(await holderOf(pass, SECRET)).toBeUndefined();
});
