import type { Clause } from '@/lib/language/clauses';
import { SPEAKER } from '@/lib/language/common-words';
import { fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import type { Mention } from '@/lib/language/readers/mention';
import type { Span } from '@/lib/language/text';
import { covering, fold, isCapitalised } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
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
  const named = fieldsOfKind(message, 'text').find(({ holds }) => holds === 'name');
  const before = wordsBefore(clause, mention).replace(/ the$/, '');
  const cue = cueFor(message, clause, mention, places);
  if (cue?.ignores) return undefined;
  const isLocated = /\b(?:in|near|around|within|by|(?:city|town|area) of)$/.test(before);
  // "The restaurant is…", where the label is "Restaurant name".
  const isNamedBy = ({ label }: KnownField) => before.endsWith(`${fold(label).replace(/ ?name/, '')} is`);
  const wantsName = named && message.wanted.includes(named) && !taken.includes(named);
  if (
    named &&
    !isLocated &&
    (/\b(?:called|named|name is|looking for the)$/.test(
      wordsBefore(clause, mention).replace(/(?<=called|named) the$/, ''),
    ) ||
      isNamedBy(named) ||
      wantsName)
  )
    return named;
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
  // Beside a name that a preposition marks as a place, one that has none is something else.
  const isMarked = (each: Mention) => /\b(?:in|to|from) $/i.test(message.text.slice(0, each.start));
  if (
    !side &&
    !cue &&
    !isLocated &&
    message.mentions.some((each) => each.kind === 'proper' && isMarked(each)) &&
    places.length === 1
  )
    return undefined;
  const [only, other] = places;
  if (!other) {
    if (side === 'start' && only?.side === 'end') return undefined;
    const isPointedAt =
      isLocated || side || cue || wanted || /\b(?:at|search|try|about|check|in an?)$/.test(before);
    return isPointedAt || (message.isCorrection && isBare(message, clause)) ? only : undefined;
  }
  const sided = side && places.find((field) => field.side === side);
  // Where one is, is where one starts.
  const isHere = /\b(?:im|am|were|are|live|based|located)(?: currently| now)? (?:in|at)$/.test(before);
  return sided ?? cue?.field ?? (isHere ? places.find((field) => field.side === 'start') : wanted);
}

const JOINERS = [' ', ' and ', ' & '];

/** A name that was asked for runs on over the capitals beside it, whatever else they might be: "Sunday Best", "Wick and Willow". */
export function wholeName(message: Message, name: Span): Span {
  const capitals = message.clauses
    .flatMap(({ words }) => words)
    .filter((word) => word.start > 0 && isCapitalised(quoteOf(message, word)) && !SPEAKER.has(word.text));
  const next = capitals.find(({ start, end }) =>
    start >= name.end
      ? JOINERS.includes(message.text.slice(name.end, start))
      : end <= name.start && JOINERS.includes(message.text.slice(end, name.start)),
  );
  return next ? wholeName(message, covering(name, next)) : name;
}
