import type { Workflow } from '@/lib/core/definition/workflow';

/** Thousands are parted by a comma, a dot, a space or an apostrophe, depending on the language. */
const NUMBER = String.raw`(?:\d{1,3}(?:[,.\p{Zs}'’]\d{3})+(?!\d)|\d+)(?:[.,]\d{1,2}(?!\d))?(?:[kK](?!\p{L}))?`;
const CALENDAR = /\d{4}-\d\d-\d\d|\d\d?:\d\d/g;

function amountOf(number: string): number {
  const digits = number.replace(/[,.\p{Zs}'’](?=\d{3})/gu, '').replace(',', '.');
  return Number.parseFloat(digits) * (/k$/i.test(number) ? 1000 : 1);
}

/** "14 000" may be one number or two, so both readings count. */
export function amountsIn(text: string): number[] {
  const numbers = text.replace(CALENDAR, '').match(new RegExp(NUMBER, 'gu')) ?? [];
  return numbers.flatMap((number) => [number, ...number.split(/\p{Zs}/u)]).map(amountOf);
}

const CURRENCY_CODES = Intl.supportedValuesOf('currency').join('|');
/** The stems that the commonest currencies' names have in most languages. */
const CURRENCY_NAMES = [
  'd[oó]l+ar',
  'dola',
  'euro',
  'pound',
  'pfund',
  's?c?hil+ing',
  'chel[ií]n',
  'rupee',
  'franc',
  'доллар',
  'шиллинг',
];

export function pricesIn(text: string, { currency }: Workflow): { whole: string; amount: number }[] {
  const own = (currency?.cues ?? []).map((cue) => cue.replace(/[^\p{L} ]/gu, '.'));
  const code = String.raw`\p{Sc}|(?<![A-Za-z])(?:${CURRENCY_CODES})(?![A-Za-z])`;
  const unit = String.raw`\p{Sc}|(?<![a-z])(?:${[...own, ...CURRENCY_NAMES.map((stem) => `${stem}\\p{L}{0,2}`)].join('|')})(?![a-z])|[美欧日]?元|円|先令`;
  const beside = (mark: string, flags: string) => [
    ...text.matchAll(
      new RegExp(
        String.raw`(?:${mark})\.?\p{Zs}?(${NUMBER})|(?<![\d.,:])(${NUMBER})\p{Zs}?(?:${mark})(?!\.?\p{Zs}?\d)`,
        flags,
      ),
    ),
  ];
  const found = [...beside(code, 'gu'), ...beside(unit, 'giu')];
  return [...new Map(found.map(([whole, after, before]) => [whole, amountOf(after ?? before ?? '')]))].map(
    ([whole, amount]) => ({ whole, amount }),
  );
}
