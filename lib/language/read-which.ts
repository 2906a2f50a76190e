import type { Workflow } from '@/lib/core/definition/workflow';
import type { Which } from './language';
import { optionsIn } from './options-in';
import { MONTH, monthOf } from './readers/calendar-words';
import { fold } from './text';

const SEASONS: Record<string, number> = { christmas: 12, xmas: 12 };
const NAMED_MONTH = new RegExp(
  String.raw`(?<!^\W*)\b(?:${MONTH}|${Object.keys(SEASONS).join('|')})\b(?! (?:i|we)\b)`,
);
const RELATIVE = /\b(last|this|next) (month|year)\b/;
const YEAR = /\b(?:19|20)\d\d\b/;
const PLACES = [
  ['before last', /\bbefore (?:last|that)\b/],
  ['first', /\b(?:first|earliest)\b/],
  ['next', /\b(?:next|upcoming|are we|am i|will we)\b/],
] as const;

/** Which plan a question picks out, and the question without those words. */
export function readWhich(
  workflow: Workflow,
  question: string,
  today?: string,
): { which: Which; rest: string } {
  const text = fold(question);
  const [name, year] = [NAMED_MONTH.exec(text)?.[0], YEAR.exec(text)?.[0]];
  // "When did we stay at…" asks about a plan, and "when did I choose…" about the choosing.
  const options = /\b(?:stay\w*|were|was i|go|went|c[ao]me|visit\w*)\b/.test(text)
    ? optionsIn({ workflow }, question).filter(({ field }) =>
        Object.values(workflow.memory?.entities ?? {}).some(({ from }) => from === field),
      )
    : [];
  const which: Which = {
    month: name ? (SEASONS[name] ?? monthOf(name)) : undefined,
    year: year ? Number(year) : undefined,
    place: PLACES.find(([, pattern]) => pattern.test(text))?.[0],
    options,
    ...(today && relativeIn(text, today)),
  };
  const rest = [NAMED_MONTH, RELATIVE, YEAR, ...PLACES.map(([, pattern]) => pattern)].reduce(
    (left, pattern) => left.replace(pattern, ''),
    text,
  );
  return { which, rest: options.length > 0 ? '' : rest };
}

function relativeIn(text: string, today: string): Which {
  const [, way, unit] = RELATIVE.exec(text) ?? [];
  if (!way) return {};
  const step = ['last', 'this', 'next'].indexOf(way) - 1;
  const day = new Date(`${today.slice(0, 7)}-01`);
  day.setUTCMonth(day.getUTCMonth() + step * (unit === 'year' ? 12 : 1));
  return { year: day.getUTCFullYear(), ...(unit === 'month' && { month: day.getUTCMonth() + 1 }) };
}
