import type { Lookup, Query } from '@/lib/language/language';
import type { Passage } from '@/lib/store/store';
import { type Candidate, rank } from './rank';
import { isAspect, tellingWords, termOf } from './terms';
import { indexOf } from './word-index';

const MOST_RELATED = 6;
export const MOST_SUGGESTED = 3;

/** A section is given if it has this share of the question, and this lead over any other that has as much. */
const SURE = { share: 0.75, lead: 1.15 };
/** One is suggested if it has this share, and this much of the best one's score. A remark has to match better. */
const POSSIBLE = { share: 0.15, shareOfRemark: 0.3, ofBest: 0.35 };

/** The section that answers a question or, where that isn't sure, a few that may: none is better than a wrong one. */
export function searchGuide(passages: readonly Passage[], question: Query | string): Lookup {
  const query: Query =
    typeof question === 'string' ? { text: question, terms: tellingWords(question) } : question;
  const { terms, around = [], subject = [], pointsBack, picked } = query;
  const answer =
    picked && passages.find(({ slug, heading }) => slug === picked.slug && heading === picked.heading);
  if (answer) return { related: [answer], answer, suggested: [] };
  if (terms.length === 0) return { related: [], suggested: [] };

  const index = indexOf(passages);
  const leans = terms.every(isAspect);
  const alone = judge(rank(index, terms, [...around, ...(query.isFollowUp ? subject : [])]), query);
  if (subject.length === 0 || !(pointsBack || (leans && query.isFollowUp))) return alone;

  // The "it" of "is it cold at night?" stands for nothing, so the subject counts only where it leads somewhere.
  const together = rank(index, [...terms, ...subject], around);
  const has = ({ words }: Candidate, some: string[]) => words.some((word) => some.includes(word));
  const joined = judge(
    together.filter((each) => has(each, terms) && has(each, subject)),
    query,
  );
  if (joined.answer) return joined;
  const [onSubject] = together.filter((each) => has(each, subject)).map(({ passage }) => passage);
  const standsAlone = !(leans && pointsBack) && !(query.needsSubject && query.isFollowUp);
  if (!onSubject || (alone.answer && standsAlone)) return alone;
  const suggested = new Set(
    [joined.suggested.slice(0, 2), onSubject ?? [], alone.answer ?? [], alone.suggested].flat(),
  );
  return {
    related: [...new Set([...suggested, ...alone.related])],
    suggested: [...suggested].slice(0, MOST_SUGGESTED),
  };
}

function judge(ranked: readonly Candidate[], query: Query): Lookup {
  const [best, next] = ranked;
  if (!best) return { related: [], suggested: [] };
  const related = ranked.slice(0, MOST_RELATED).map(({ passage }) => passage);
  const hasRival = next && next.share >= best.share && next.score * SURE.lead > best.score;
  const isSure = best.share >= SURE.share && best.isAboutIt && !hasRival;
  const answer = related.find((passage) => isTaught(passage, query)) ?? (isSure ? best.passage : undefined);
  if (answer) return { related, answer, suggested: [] };

  const least = query.isRemark ? POSSIBLE.shareOfRemark : POSSIBLE.share;
  const possible = ranked.filter(
    ({ share, score }) => share >= least && score >= best.score * POSSIBLE.ofBest,
  );
  return { related, suggested: possible.slice(0, MOST_SUGGESTED).map(({ passage }) => passage) };
}

/** The question has just the words of the section's own, or of one that an admin has pointed at it. */
function isTaught({ heading, questions = [] }: Passage, { text }: Query): boolean {
  const keyOf = (question: string) => String([...new Set(tellingWords(question).map(termOf))].sort());
  return [...questions, ...(heading.endsWith('?') ? [heading] : [])].some(
    (each) => keyOf(each) === keyOf(text),
  );
}
