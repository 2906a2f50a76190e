import { decimalsOf, type Money } from '@/lib/core/base/money';
import { ok, type Result, refused } from '@/lib/core/base/refusal';

const MOST = 1e12;

/** "24,000.50", "24 000" and "1,20,000"; then "24.000,50" and "12,50". */
const WITH_POINT = /^(?<whole>\d+|[1-9]\d{0,2}(?:[, ']\d{2,3})*[, ']\d{3})(?:\.(?<fraction>\d+))?$/;
const WITH_COMMA = /^(?<whole>\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),(?<fraction>\d{1,2})$/;
const PARTS = /^(?<before>\D*?)\s*(?<digits>\d(?:[\d,.' ]*\d)?)\s*(?<thousands>k\b)?\s*(?<after>\D*)$/i;

function signOf(currency: string): string | undefined {
  return new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    .formatToParts()
    .find(({ type }) => type === 'currency')?.value;
}

/** A price as people type it. What could be read in two ways, such as "24.000", is refused. */
export function readPrice(typed: string, currency: string, cues: readonly string[] = []): Result<Money> {
  const {
    before = '',
    digits = '',
    thousands,
    after = '',
  } = PARTS.exec(typed.replace(/\s/g, ' ').trim())?.groups ?? {};
  const names = ['', '/=', '/-', currency, signOf(currency), ...cues].map((name) => name?.toLowerCase());
  const isOurs = [before, after].every((word) =>
    names.includes(word.toLowerCase().replace(/(?<=\p{L})\.$/u, '')),
  );
  const { whole, fraction = '' } = (WITH_POINT.exec(digits) ?? WITH_COMMA.exec(digits))?.groups ?? {};
  if (!whole || !isOurs)
    return refused('invalid-value', `Enter the price as one amount in ${currency}, such as 24,000.`);

  const decimals = decimalsOf(currency);
  if (fraction.length > decimals + (thousands ? 3 : 0))
    return refused(
      'invalid-value',
      `A price in ${currency} has ${decimals ? `at most ${decimals}` : 'no'} decimals. Write thousands as 24,000.`,
    );
  const amount = Number(`${whole.replace(/\D/g, '')}.${fraction}e${thousands ? 3 : 0}`);
  return amount < MOST ? ok({ amount, currency }) : refused('invalid-value', 'That price is too large.');
}
