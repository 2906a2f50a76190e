import { literal } from '@/lib/agent/context/sections';
import { latinDigits } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Conversation } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';
import type { GuideIndex, Passage } from '@/lib/store/store';

const CITATION = /\(From our guide: ((?:[^()]|\([^()]*\))*)\)/g;
const GUIDE_LINK = /\]\(\/guide\/[^/)]+\/([^)#]+)/g;
/** Thousands are parted by a comma, a dot, a space or an apostrophe, depending on the language. */
const NUMBER = String.raw`(?:\d{1,3}(?:[,.\p{Zs}'’]\d{3})+(?!\d)|\d+)(?:[.,]\d{1,2}(?!\d))?(?:[kK](?!\p{L}))?`;
const CALENDAR = /\d{4}-\d\d-\d\d|\d\d?:\d\d/g;
/** Capitals with digits among them, a long run of digits, a numbered ticket, or an email address. */
const REFERENCE =
  /(?<![\w@.-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?=[A-Z\d-]{5})(?=[\d-]*[A-Z])(?=[A-Z-]*\d)[A-Z\d]+(?:-[A-Z\d]+)*|\+\d[\d -]{7,}\d|\d{6,}|#\d{3,})(?!\w)/g;

/**
 * What can be checked of a model's prose in any language: that the pages which it cites exist, and that
 * its prices and references come from somewhere. Each fault is worded for the model.
 */
export async function checkReply(
  index: GuideIndex,
  conversation: Conversation,
  reply: string,
  sources: readonly string[],
): Promise<{ faults: string[]; pages: Passage[] }> {
  const { workflow } = conversation;
  const titles = [...reply.matchAll(CITATION)].map(([, title = '']) => title);
  const slugs = [...reply.matchAll(GUIDE_LINK)].map(([, slug]) => slug);
  const text = latinDigits(reply);
  const prices = pricesIn(text, workflow);
  const references = prices.reduce((rest, { whole }) => rest.replace(whole, ''), text).match(REFERENCE) ?? [];
  if (titles.length + slugs.length + prices.length + references.length === 0)
    return { faults: [], pages: [] };

  const guide = await index.passages(workflow.id);
  const cards = [...workflow.fields.values()].flatMap(({ options }) =>
    [...options.values()].flatMap(({ description = '', details = [] }) => [description, ...details]),
  );
  const known = latinDigits(
    [...sources, ...guide.map((passage) => passage.text), ...cards, referenceOf(conversation)].join('\n'),
  );
  const amounts = new Set(amountsIn(known));
  const letters = squeeze(known);
  const invented = [
    ...prices.flatMap(({ whole, amount }) => (amounts.has(amount) ? [] : whole)),
    ...references.filter((reference) => !letters.includes(squeeze(reference))),
  ];
  const missing = [
    ...titles.filter((title) => !guide.some((page) => page.title === title)),
    ...slugs.filter((slug) => !guide.some((page) => page.slug === slug)),
  ];
  const pages = [...new Set(guide.map(({ title }) => literal(title)))].join(', ') || 'none';
  return {
    faults: [
      ...missing.map(
        (page) =>
          `The guide has no page ${literal(page)}. Cite one exact title in each pair of brackets. Its pages are: ${pages}.`,
      ),
      ...invented.map(
        (figure) =>
          `${literal(figure)} is not in the record, the guide, the user’s words or what a tool has confirmed. Leave it out, even if you worked it out.`,
      ),
    ],
    pages: guide.filter(({ title }) => titles.includes(title)),
  };
}

/** Whether a translation still has each number and reference of its original. */
export function keepsFigures(original: string, translation: string): boolean {
  const kept = squeeze(latinDigits(translation));
  return (original.match(/\d+/g) ?? []).every((digits) => kept.includes(digits.replace(/^0+(?=\d)/, '')));
}

const squeeze = (text: string) => text.replace(/[^\p{L}\d]/gu, '').toLowerCase();

function amountOf(number: string): number {
  const digits = number.replace(/[,.\p{Zs}'’](?=\d{3})/gu, '').replace(',', '.');
  return Number.parseFloat(digits) * (/k$/i.test(number) ? 1000 : 1);
}

/** "14 000" may be one number or two, so both readings count. */
function amountsIn(text: string): number[] {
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

function pricesIn(text: string, { currency }: Workflow): { whole: string; amount: number }[] {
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
