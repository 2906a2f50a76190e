import { price } from '@/lib/core/definition/catalogues';
import { words as wordSet } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';
import { findPhrases, fold, overlaps, wordsOf } from '@/lib/language/text';
import type { Enquiry } from './enquiry';
import { figuresIn } from './figures';
import { ordersIn } from './orders';
import { type Asked, COMPARING, comparisonIn, optionsIn, othersIn, searchIn } from './question-shapes';
import { type Choice, keysOf, referencesIn, soleOf, unreadAmong } from './references';
import type { Utterance } from './utterances';

/** What a question about options may say beside naming them. Any other word makes it another question. */
const KNOWN = wordSet(`
  accommodate accommodates alternatives among another anybody anyone anything anywhere availability available based
  below beneath better big bit book booked budget capacity charge charges choices closed come comes compare compared
  comparison cost costs dates day differ difference differences different each enough every everyone everything
  family fee fees find fit fits free full fully give group guests hold holds include includes large least less list
  little many max maximum night nightly none neither offer ones open option options other others party people per price prices
  pricing range rate rates recommend seat seats see show side sleep sleeping sleeps slightly somebody someone something somewhere space
  stay suggest take takes tell under vacancies vacancy versus view vs weekend whole within
`);

/** What an utterance asks of one catalogue, if that accounts for every word of it. */
export function readSearch(message: Message, choice: Choice, utterance: Utterance): Enquiry | undefined {
  const { words, mentions } = utterance;
  const references = referencesIn(message, choice, words);
  const { options, features, subjects } = references;
  const values = mentions.filter(
    (each) => each.kind !== 'proper' && !options.some((hit) => overlaps(hit, each)),
  );
  const orders = ordersIn(words).filter((hit) => !options.some((name) => overlaps(name, hit)));
  const { holds, per = '' } = choice.catalogue;
  const own = findPhrases(words, [
    'no more than',
    ...wordsOf(fold(`${holds} ${per}`)).map(({ text }) => text),
  ]);
  const read = [...options, ...features, ...subjects, ...values, ...orders, ...own];
  if (
    unreadAmong(words, read, KNOWN).length > 0 ||
    /\bget there\b|\b(?:costs?|is it) to (?!stay|book)/.test(utterance.plain)
  )
    return undefined;
  const figures = figuresIn(message, choice, words, values);
  if (!figures || new Set(orders.map(({ order }) => order)).size > 1) return undefined;

  const wishes = { ...figures, ...(features.length > 0 && { features: keysOf(features) }) };
  const asked: Asked = { ...references, utterance, choice, wishes, order: orders[0] };
  if (!utterance.isAsking) return asked.order && options.length === 0 ? searchIn(asked) : othersIn(asked);
  const comparison = comparisonIn(asked);
  if (comparison || COMPARING.test(utterance.plain)) return comparison;
  return optionsIn(asked) ?? othersIn(asked) ?? searchIn(asked);
}

/** "We can't go above 15k, what have you got?" asks for options, and not for a summary. */
export function readOpenOffer(
  message: Message,
  choice: Choice,
  { plain, clauses: [own] }: Utterance,
): Enquiry | undefined {
  if (!/^what (?:have you got|do you have|is there|can (?:we|i) get)$/.test(plain)) return undefined;
  const before = message.clauses.filter(
    ({ sentence, start }) => sentence === own?.sentence && start < own.start,
  );
  const amounts = before.flatMap(({ mentions }) =>
    mentions.flatMap((each) => (each.kind === 'money' ? each : [])),
  );
  const budget = price.safeParse(soleOf(amounts)?.value).data;
  return budget && { about: 'search', field: choice.field.address, wishes: { budget } };
}
