import { matchesOf, spanOf } from '@/lib/language/text';
import { shortNamesOf } from './currency-names';
import type { Reader } from './mention';
import { AMOUNT, IN_WORDS, toNumber } from './numbers';

const NAMES = {
  USD: ['$', 'us$', 'dollar', 'dollars', 'bucks'],
  EUR: ['€', 'euro', 'euros'],
  GBP: ['£', 'pound', 'pounds', 'quid'],
  CAD: ['ca$', 'c$', 'canadian dollars'],
  AUD: ['au$', 'a$', 'australian dollars'],
  NZD: ['nz$'],
  HKD: ['hk$'],
  SGD: ['sg$', 's$'],
  INR: ['₹', 'rupees'],
};
const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));
const UNIT = String.raw`(?:[a-z]{0,2}\$|[€£₹]|(?:[a-z]+ian )?[a-z]{2,9})`;
const MONEY = new RegExp(
  `(?:(?<![a-z])(${UNIT})\\.? ?)?(?<![\\d.,])(${AMOUNT}|\\b(?:${IN_WORDS})\\b)(?=( ?${UNIT}(?![a-z]))?)`,
  'g',
);

export const readMoney: Reader = (text, { workflow }, original) => {
  const { code = 'USD', cues = [] } = workflow.currency ?? {};
  const takesMoney = [...workflow.fields.values()].some(({ kind }) => kind === 'money');
  const isDollar = Object.entries(NAMES).some(([iso, [sign]]) => iso === code && sign?.endsWith('$'));
  const names: [string, readonly string[]][] = [
    [code, [...cues, ...shortNamesOf(code), ...(isDollar ? ['$', 'dollar', 'dollars'] : [])]],
    ...Object.entries(NAMES),
  ];
  // Other ISO codes count in capitals only, since "all" and "try" are among them.
  const currencyOf = (unit: string) =>
    names.find(([iso, words]) => iso.toLowerCase() === unit || words.includes(unit))?.[0] ??
    [unit.toUpperCase()].find(
      (iso) => ISO_CODES.has(iso) && original.includes(iso) && original !== original.toUpperCase(),
    );

  return matchesOf(text, MONEY).flatMap((match) => {
    const [, before = '', amount = '', after = ''] = match;
    const { start, end } = spanOf(match);
    // With no amount to give, pounds are a weight.
    if (!takesMoney && after.includes('pound')) return [];
    const isSlang = takesMoney && (amount.endsWith('k') || amount.endsWith('grand'));
    const currency = currencyOf(before) ?? currencyOf(after.trim()) ?? (isSlang && workflow.currency?.code);
    if (!currency) return [];
    const span = currencyOf(before)
      ? { start, end }
      : { start: end - amount.length, end: end + (currencyOf(after.trim()) ? after.length : 0) };
    return { kind: 'money', ...span, value: { amount: toNumber(amount), currency } };
  });
};
