import type { PrintedLine } from 'throughline/define';
import { landingOf, legsOf, type OnLine } from './legs';
import { waysOf } from './route';

const CALLED_OFF = /\bcancell?ed\b|\bno longer operat/i;
/** As in the small print. */
const SUPPOSING = /\b(?:if|may|can(?:not)?|unless|in case|when|will be|delayed or)\b/i;

/** The flight that brings them to Nairobi. Where there could be two, or any is cancelled, there is none. */
export function flightIn(lines: readonly PrintedLine[]): Partial<Record<'flight' | 'time' | 'day', OnLine>> {
  if (lines.some(({ text }) => CALLED_OFF.test(text) && !SUPPOSING.test(text))) return {};
  const legs = legsOf(lines);
  const ways = waysOf(legs, lines);
  // Someone whose first flight leaves Nairobi is not arriving on this ticket.
  const isArriving = ways.find((way) => way === 'in' || way === 'out') !== 'out';
  const wanted = ways.includes('in') ? 'in' : ways.includes('elsewhere') ? undefined : 'unknown';
  const candidates = legs.filter(
    (_, index) => ways[index] === wanted && (isArriving || wanted === 'unknown'),
  );
  // A subject line or a summary may name the same flight, with less about it.
  const [leg] = candidates.toSorted((a, b) => b.times.length - a.times.length);
  if (!leg || candidates.some(({ flight }) => flight?.value !== leg.flight?.value)) return {};
  return { flight: leg.flight, ...landingOf(leg, lines) };
}
