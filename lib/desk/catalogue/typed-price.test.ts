import { expect, test } from 'vitest';
import { readPrice } from './typed-price';

test.each([
  ['24,000', 'KES', 24_000],
  [' 24 000 ', 'KES', 24_000],
  ['24000.50', 'KES', 24_000.5],
  ['kes 24,000', 'KES', 24_000],
  ['Ksh. 24,000/=', 'KES', 24_000],
  ['8.15k', 'KES', 8150],
  ['24000 KES', 'KES', 24_000],
  ['1,20,000', 'INR', 120_000],
  ['£45', 'GBP', 45],
  ['12,50', 'EUR', 12.5],
  ['1.200,50 €', 'EUR', 1200.5],
  ['1.250', 'KWD', 1.25],
  ['0', 'KES', 0],
])('“%s” in %s is %d', (typed, currency, amount) => {
  expect(readPrice(typed, currency, ['ksh']).value).toEqual({ amount, currency });
});

test.each([
  '',
  'free',
  '-500',
  '24.000',
  '24,0000',
  '$200',
  'USD 200',
  '10-12',
  '12 14',
  '.5',
  '1e5',
  '9'.repeat(20),
])('“%s” is not taken for a price in shillings', (typed) =>
  expect(readPrice(typed, 'KES').refusal.code).toBe('invalid-value'),
);
