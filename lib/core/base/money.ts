import { z } from 'zod';

export type Money = { amount: number; currency: string };

export const currencyCode = z.string().regex(/^[A-Z]{3}$/, 'Expected a code such as GBP');

/** Unlike an answer's amount, it may be nothing, or a discount. */
export const anyMoney = z.object({ amount: z.number(), currency: currencyCode });

const decimals = new Map<string, number>();

/** 2 for pounds, 0 for yen, 3 for dinars. */
export function decimalsOf(currency: string): number {
  const known =
    decimals.get(currency) ??
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ??
    2;
  decimals.set(currency, known);
  return known;
}

/** A half goes away from zero. Fifteen digits drop the error of binary fractions, by which 1.005 would round down. */
const rounded = (number: number) =>
  Math.sign(number) * Math.round(Number(Math.abs(number).toPrecision(15))) || 0;

const inSmallestUnit = ({ amount, currency }: Money) => rounded(amount * 10 ** decimalsOf(currency));

const fromSmallestUnit = (units: number, currency: string): Money => ({
  amount: units / 10 ** decimalsOf(currency),
  currency,
});

/** An amount times a number, rounded to the currency's smallest unit. */
export function times({ amount, currency }: Money, factor: number): Money {
  return fromSmallestUnit(inSmallestUnit({ amount: amount * factor, currency }), currency);
}

/** The exact sum. Undefined for no amounts, or for amounts in several currencies. */
export function sumOf(amounts: readonly Money[] = []): Money | undefined {
  const [currency, other] = new Set(amounts.map((each) => each.currency));
  if (!currency || other) return undefined;
  return fromSmallestUnit(
    amounts.reduce((sum, each) => sum + inSmallestUnit(each), 0),
    currency,
  );
}

/** "KES 24,000", "GBP 12.50". */
export function showMoney({ amount, currency }: Money): string {
  const isWhole = Number.isInteger(amount) || !currencyCode.safeParse(currency).success;
  return `${currency} ${amount.toLocaleString('en-GB', isWhole ? undefined : { minimumFractionDigits: decimalsOf(currency) })}`;
}
