import { APIError } from 'better-auth';
import { expect, test } from 'vitest';
import { ADDRESS_HEADER } from '@/lib/server/front-door';
import { Guesses } from './guesses';

test('an address that tries many accounts is stopped, and right passwords don’t count against it', async () => {
  const guesses = new Guesses();
  const attempt = async (email, address, isRight = false) => {
    const answer = () => (isRight ? Promise.resolve() : Promise.reject(new APIError('UNAUTHORIZED')));
    const result = await guesses.check(email, new Headers({ [ADDRESS_HEADER]: address }), 'Wrong.', answer);
    return result.ok ? 'In.' : result.refusal.message;
  };
  for (let n = 0; n < 60; n++) expect(await attempt('ada@example.com', '192.0.2.1', true)).toBe('In.');
  for (let n = 0; n < 50; n++) expect(await attempt(`${n}@example.com`, '192.0.2.1')).toBe('Wrong.');
  expect(await attempt('next@example.com', '192.0.2.1')).toContain('Too many tries');
  expect(await attempt('next@example.com', '192.0.2.2')).toBe('Wrong.');
});
