import type { Clause } from '@/lib/language/clauses';
import { fieldsOfKind, type Message } from '@/lib/language/message';
import type { Mention } from '@/lib/language/readers/mention';
import { takesProperNames } from '@/lib/language/readers/proper-names';
import type { KnownField } from '@/lib/language/vocabulary/vocabulary';
import { cueFor, isBare, sideBefore, wantedAmong, wordsBefore } from './choose-field';

const ENDS_A_JOURNEY = /\b(?:to|towards?|into|for)$/;

/** The word before a name says whether it is where one starts, goes or is, or what something is called. */
export function fieldForProperName(
  message: Message,
  clause: Clause,
  mention: Mention,
  taken: KnownField[],
): KnownField | undefined {
  const places = fieldsOfKind(message, 'place');
  const [named] = fieldsOfKind(message, 'text').filter(takesProperNames);
  const before = wordsBefore(clause, mention).replace(/ the$/, '');
  const cue = cueFor(message, clause, mention, places);
  if (cue?.ignores) return undefined;
  const isLocated = /\b(?:in|near|around|within|by|(?:city|town|area) of)$/.test(before);
  const wantsName = named && message.wanted.includes(named) && !taken.includes(named);
  if (named && !isLocated && (/\b(?:called|named|name is)$/.test(before) || wantsName)) return named;
  const wanted = wantedAmong(message, places, taken);
  if (named && /\b(?:at|book|reserve)$/.test(before) && !wanted) return named;

  const goesOn =
    /^ ?(?:to|-|→) /.test(message.text.slice(mention.end)) &&
    clause.mentions.some((other) => other.kind === 'proper' && other.start > mention.start);
  // In "change the origin to…", "to" is no direction.
  const isChange = cue && /\b(?:change|switch|set|update)\b.* to$/.test(before);
  const side = isChange
    ? undefined
    : (sideBefore(clause, mention, ENDS_A_JOURNEY) ?? (goesOn ? 'start' : undefined));
  const [only, other] = places;
  if (!other) {
    if (side === 'start' && only?.side === 'end') return undefined;
    const isPointedAt = isLocated || side || cue || wanted || /\b(?:at|search|try|about|check)$/.test(before);
    return isPointedAt || (message.isCorrection && isBare(message, clause)) ? only : undefined;
  }
  const sided = side && places.find((field) => field.side === side);
  // Where one is, is where one starts.
  const isHere = /\b(?:im|am|were|are|live|based|located)(?: currently| now)? (?:in|at)$/.test(before);
  return sided ?? cue?.field ?? (isHere ? places.find((field) => field.side === 'start') : wanted);
}
