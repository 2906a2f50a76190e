import { showMoney } from '@/lib/core/base/money';
import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import {
  type Match,
  MOST_OFFERED,
  type Order,
  rank,
  rulesOut,
  type Shortfall,
} from '@/lib/core/catalogues/search';
import type { CatalogueOption, Wishes } from '@/lib/core/definition/catalogues';
import type { Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/forms/display';
import { searchOptions } from '@/lib/core/views/options';
import type { Scene } from '@/lib/core/views/scene';
import type { SearchEnquiry } from './enquiry';
import { bullets, optionWords, pluralOf, type Told } from './option-words';
import { isByPrice, leadersOf, placeIn } from './orders';

const MOST_LISTED = 10;
/** A list is not cut to leave out one or two. */
const MOST_UNCUT = 5;

export const DEGREES: Record<Order, { more: string; most: string }> = {
  cheapest: { more: 'cheaper', most: 'cheapest' },
  dearest: { more: 'more expensive', most: 'most expensive' },
  largest: { more: 'bigger', most: 'biggest' },
  smallest: { more: 'smaller', most: 'smallest' },
};

/** The question alone decides which options are found. The traveler's earlier wishes order them, and are told where unmet. */
export function tellSearch(scene: Scene, field: Field, catalogue: Catalogue, enquiry: SearchEnquiry): Told {
  const { wishes: asked, order, extent, than } = enquiry;
  const { noun, options } = catalogue;
  const { fitting, closest, wishes, isNarrowed } = find(scene, field, catalogue, enquiry);
  const hasSize = asked.people !== undefined || (order !== undefined && !isByPrice(order));
  const { priced, line, caveat } = optionWords(scene, field, { wishes, hasSize });
  const shown = (text: string, ids: string[]) => ({
    text,
    exhibit: { field: field.address, options: ids, wishes },
  });

  if (order && ![...options.values()].some((option) => placeIn(order, option) !== undefined))
    return {
      text: `I have no ${isByPrice(order) ? 'prices' : 'sizes'} for the ${pluralOf(noun)}, so I can’t tell.`,
    };
  const scope = asMarkdown(
    termsOf(scene, catalogue, asked)
      .map((term) => ` ${term}`)
      .join(','),
  );
  const limit = isNarrowed ? ' that can take you' : '';
  const beyond = than && order ? ` ${DEGREES[order].more} than ${priced(than)}` : '';
  const other = enquiry.except?.length ? 'other ' : '';

  if (fitting.length === 0) {
    const none = `I have no ${other}${noun}${beyond}${scope}${limit}.`;
    return closest.length > 0 && !than
      ? shown(`${none} The closest:\n\n${bullets(closest.map(line))}`, closest)
      : { text: none };
  }
  if (extent === 'first' && order) {
    const leaders = leadersOf(catalogue, fitting, order).slice(0, MOST_OFFERED);
    const [first, tied] = leaders;
    const lead = `The ${DEGREES[order].most} ${tied ? pluralOf(noun) : noun}${scope}${limit}`;
    if (tied) return shown(`${lead}:\n\n${bullets(leaders.map(line))}`, leaders);
    if (first) return shown(`${lead} is ${priced(first)}.${caveat(first)}`, leaders);
  }
  const ids = fitting.slice(
    0,
    extent === 'all' ? MOST_LISTED : fitting.length > MOST_UNCUT ? MOST_OFFERED : undefined,
  );
  const count = fitting.length.toLocaleString('en-GB');
  const lead = `I have ${fitting.length === 1 ? `one ${other}${noun}` : `${count} ${other}${pluralOf(noun)}`}${beyond}${scope}${limit}`;
  const cut =
    ids.length < fitting.length
      ? `. Here are ${order && !than ? `the ${ids.length} ${DEGREES[order].most}` : ids.length}`
      : '';
  const advice =
    cut && extent === 'all' ? '\n\nTell me a budget or what it has to have, and I’ll narrow them down.' : '';
  return shown(`${lead}${cut}:\n\n${bullets(ids.map(line))}${advice}`, ids);
}

/** One ranking serves for all of it, as a catalogue may have thousands of options. */
function find(scene: Scene, field: Field, catalogue: Catalogue, enquiry: SearchEnquiry) {
  const { wishes: asked, order, extent, than, except = [] } = enquiry;
  const place = (option?: CatalogueOption) => (order && placeIn(order, option)) ?? Number.MAX_VALUE;
  const bar = than ? place(catalogue.options.get(than)) : Number.POSITIVE_INFINITY;
  const { wishes } = searchOptions(scene, field, { ...asked, order });
  const ranking = rank(catalogue, wishes, order).filter(
    ({ option }) => !except.includes(option.id) && place(option) < bar,
  );

  const meeting = ranking.filter(({ shortfalls }) => !shortfalls.some((each) => goesAgainst(asked, each)));
  if (order && !than) meeting.sort((a, b) => place(a.option) - place(b.option));
  const fitting = extent === 'all' ? meeting : meeting.filter(({ shortfalls }) => !shortfalls.some(rulesOut));
  const idsOf = (matches: Match[]) => matches.map(({ option }) => option.id);
  return {
    fitting: idsOf(fitting),
    closest: idsOf((meeting.length > 0 ? meeting : ranking).slice(0, MOST_OFFERED)),
    wishes,
    /** The traveler's own dates or headcount left out some that the question would have found. */
    isNarrowed: extent === 'first' ? meeting[0] !== fitting[0] : meeting.length > fitting.length,
  };
}

/** A budget in another currency rules nothing out, and each option says so. */
function goesAgainst({ budget, people, from, features = [] }: Wishes, shortfall: Shortfall): boolean {
  if (shortfall.is === 'lacking') return features.includes(shortfall.feature);
  const wishes: Partial<Record<Shortfall['is'], unknown>> = { dear: budget, small: people, closed: from };
  return wishes[shortfall.is] !== undefined;
}

export function showDays({ today }: Scene, { from = '', until }: Wishes): string {
  return until && until > from
    ? `from ${showDate(from, today)} to ${showDate(until, today)}`
    : `on ${showDate(from, today)}`;
}

export const featureWords = ({ features }: Catalogue, keys: Wishes['features'] = []) =>
  keys.flatMap((key) => {
    const label = features.get(key ?? '')?.label;
    return label ? `“${midSentence(label)}”` : [];
  });

function termsOf(scene: Scene, catalogue: Catalogue, wishes: Wishes): string[] {
  const { budget, people, from, features } = wishes;
  return [
    features?.length && `matching ${listOf(featureWords(catalogue, features))}`,
    people && `for ${people}`,
    budget && `at up to ${showMoney(budget)}`,
    from && showDays(scene, wishes),
  ]
    .filter((term) => typeof term === 'string')
    .filter(Boolean);
}
