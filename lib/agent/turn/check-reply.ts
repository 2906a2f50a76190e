import { literal } from '@/lib/agent/context/sections';
import { latinDigits } from '@/lib/core/base/prose';
import type { Conversation } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';
import type { GuideIndex, Passage } from '@/lib/store/store';
import { amountsIn, pricesIn } from './figures';

const CITATION = /\(From our guide: ((?:[^()]|\([^()]*\))*)\)/g;
const GUIDE_LINK = /\]\(\/guide\/[^/)]+\/([^)#]+)/g;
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
  // A catalogue's prices count only once the model has been given them. Among thousands, any figure would be found.
  const cards = [...workflow.fields.values()].flatMap(({ options, catalogueFor }) =>
    [...(catalogueFor ? [] : options.values())].flatMap(({ description = '', details = [] }) => [
      description,
      ...details,
    ]),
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
