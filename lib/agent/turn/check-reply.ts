import { literal } from '@/lib/agent/context/sections';
import { latinDigits } from '@/lib/core/base/prose';
import type { Conversation } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';
import { amountsIn, pricesIn } from './figures';

/** Capitals with digits among them, a long run of digits, a numbered ticket, or an email address. */
const REFERENCE =
  /(?<![\w@.-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?=[A-Z\d-]{5})(?=[\d-]*[A-Z])(?=[A-Z-]*\d)[A-Z\d]+(?:-[A-Z\d]+)*|\+\d[\d -]{7,}\d|\d{6,}|#\d{3,})(?!\w)/g;

/**
 * What can be checked of a model's prose in any language: that its prices and references come from
 * what it was given. Each fault is worded for the model.
 */
export function checkFigures(
  conversation: Conversation,
  reply: string,
  sources: readonly string[],
): string[] {
  const { workflow } = conversation;
  const text = latinDigits(reply);
  const prices = pricesIn(text, workflow);
  const references = prices.reduce((rest, { whole }) => rest.replace(whole, ''), text).match(REFERENCE) ?? [];
  if (prices.length + references.length === 0) return [];

  // A catalogue's prices count only once the model has been given them. Among thousands, any figure would be found.
  const cards = [...workflow.fields.values()].flatMap(({ options, catalogueFor }) =>
    [...(catalogueFor ? [] : options.values())].flatMap(({ description = '', details = [] }) => [
      description,
      ...details,
    ]),
  );
  const known = latinDigits([...sources, ...cards, referenceOf(conversation)].join('\n'));
  const amounts = new Set(amountsIn(known));
  const letters = squeeze(known);
  const invented = [
    ...prices.flatMap(({ whole, amount }) => (amounts.has(amount) ? [] : whole)),
    ...references.filter((reference) => !letters.includes(squeeze(reference))),
  ];
  return invented.map(
    (figure) =>
      `${literal(figure)} is not in the record, the guide, the user’s words or what a tool has confirmed. Leave it out, even if you worked it out.`,
  );
}

/** Whether a translation still has each number and reference of its original. */
export function keepsFigures(original: string, translation: string): boolean {
  const kept = squeeze(latinDigits(translation));
  return (original.match(/\d+/g) ?? []).every((digits) => kept.includes(digits.replace(/^0+(?=\d)/, '')));
}

const squeeze = (text: string) => text.replace(/[^\p{L}\d]/gu, '').toLowerCase();
