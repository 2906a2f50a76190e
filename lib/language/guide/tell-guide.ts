import { asMarkdown, citationOf, clip, listOf } from '@/lib/core/base/prose';
import { type GuideTalk, LONGEST_GAP } from '@/lib/core/turns/events';
import { nameOfSection } from '@/lib/guide/places';
import type { Lookup, Query } from '@/lib/language/language';
import type { Passage } from '@/lib/store/store';
import { MOST_SUGGESTED } from './search';
import { isAspect, tellingWords, termOf } from './terms';

const NO_ANSWER = 'I couldn’t find that in our guide, and I’d rather not guess.';

export interface GuideAnswer {
  /** Markdown: each passage with its citation. */
  given: string[];
  pages: Passage[];
  /** What is said of the questions that got none. A suggestion is no answer, so it cites nothing. */
  unsure?: string;
  talk?: GuideTalk;
}

/** `queries` are the message's questions. With none, the one lookup is of a topic that it names, which is owed no answer. */
export function tellGuide(queries: readonly Query[], lookups: readonly Lookup[]): GuideAnswer {
  const pages = [...new Set(lookups.flatMap(({ answer }) => answer ?? []))];
  const open = lookups.flatMap((lookup, index) =>
    lookup.answer ? [] : { ...lookup, query: queries[index] },
  );
  const gaps = open.flatMap(({ query }) => (query ? { text: clip(query.text, LONGEST_GAP) } : []));
  const suggested = inTurn(open.map((lookup) => lookup.suggested))
    .filter((passage) => !pages.includes(passage))
    .slice(0, MOST_SUGGESTED)
    .map(({ slug, title, heading }) => ({ slug, title, heading }));
  const names = listOf(
    suggested.map((place) => `“${asMarkdown(nameOfSection(place))}”`),
    'or',
  );
  const suggestion = `I’m not sure that our guide answers that. ${suggested.length > 1 ? 'One of these' : 'This'} may help: ${names}.`;

  const last = lookups.findLastIndex(({ answer }) => answer);
  const talk: GuideTalk = {
    subject: subjectOf(queries[last] ?? queries.at(-1), lookups[last]?.answer ?? open.at(-1)?.suggested[0]),
    ...(suggested.length > 0 && { suggested }),
    ...(gaps.length > 0 && { gaps }),
    ...(queries[last]?.picked && { isTakenUp: true }),
  };
  return {
    given: pages.map(({ title, text }) => `${text} ${citationOf(title)}`),
    pages,
    unsure: suggested.length > 0 ? suggestion : gaps.length > 0 ? NO_ANSWER : undefined,
    talk: pages.length + suggested.length + gaps.length > 0 ? talk : undefined,
  };
}

/** Each list's first, then each one's second. */
const inTurn = <Item>(lists: Item[][]) => [
  ...new Set(
    Array.from({ length: MOST_SUGGESTED }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat(),
  ),
];

/** The guide's own words for what was asked about, so that none of the traveler's are kept here. */
function subjectOf(query: Query | undefined, passage: Passage | undefined): string[] | undefined {
  if (!passage) return undefined;
  const topical = (text: string) => tellingWords(text).filter((word) => !isAspect(word));
  const among = (said: readonly string[] = [], text: string) =>
    topical(text).filter((word) => said.map(termOf).includes(termOf(word)));
  const named = `${passage.title} ${passage.heading}`;
  const carried = query?.pointsBack ? among(query.subject, named) : [];
  const candidates = [
    [...carried, ...among(query?.terms, `${named} ${passage.keywords} ${passage.text}`)],
    among(query?.subject, named),
    topical(passage.heading),
  ];
  return [...new Set(candidates.find(({ length }) => length > 0))].slice(0, 3);
}
