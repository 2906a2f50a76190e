import { APIError } from 'better-auth';
import { expect, test } from 'vitest';
import { ADDRESS_HEADER } from '@/lib/server/front-door';
import { Rates } from '@/lib/server/rates';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { Guesses } from './guesses';

test('an address that tries many accounts is stopped, and right passwords don’t count against it', async () => {
  const guesses = new Guesses(await Rates.open(await temporaryStore(), {}));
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

test('an account gets ten wrong tries in all, however many processes they are made at, and at once', async () => {
  const folder = temporaryFolder();
  const open = async () => new Guesses(await Rates.open(await temporaryStore(folder), {}));
  const processes = [await open(), await open()];
  let tries = 0;
  const attempt = (n) =>
    processes[n % 2].check(
      'ada@example.com',
      new Headers({ [ADDRESS_HEADER]: `192.0.2.${n}` }),
      'Wrong.',
      () => {
        tries++;
        return Promise.reject(new APIError('UNAUTHORIZED'));
      },
    );
  await Promise.all(Array.from({ length: 30 }, (_, n) => attempt(n)));
  expect(tries).toBe(10);
  await processes[0].forgive('ada@example.com');
  expect((await attempt(1)).refusal.message).toBe('Wrong.');
});
