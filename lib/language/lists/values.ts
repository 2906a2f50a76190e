import type { Json } from '@/lib/core/base/json';
import { anyMoney, times } from '@/lib/core/base/money';
import { capitalise } from '@/lib/core/base/prose';
import { validate } from '@/lib/core/forms/answers';
import { valueFor } from '@/lib/language/assign/values';
import { FILLER, NEGATIONS, words } from '@/lib/language/common-words';
import { cuesOf } from '@/lib/language/message';
import { isPersonWord } from '@/lib/language/people';
import type { Mention } from '@/lib/language/readers/mention';
import { resolveDate } from '@/lib/language/resolve-date';
import { covering, findPhrases, longestOnly, overlaps, type Span } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { isAge, type ListScene, twinValueOf } from './known-list';
import type { Piece } from './pieces';

/** One value that some words give for one part of an entry. */
export interface PartValue extends Span {
  part: KnownField;
  value: Json;
  unsure?: boolean;
  /** It is what no longer holds: "not 9", "from 9". */
  isDenied?: boolean;
}

/** Gives each value in a piece to a part. `asked` is the key of the part that takes a bare number first. */
export function valuesOf(list: ListScene, typed: string, piece: Piece, asked?: string): PartValue[] {
  const found = list.parts.flatMap((part) => wordedValues(list, typed, piece, part));
  const isNumber = (mention: Mention) => Number(mention.kind === 'number');
  for (const mention of piece.mentions.toSorted((a, b) => isNumber(a) - isNumber(b))) {
    if (found.some((other) => overlaps(other, mention))) continue;
    const isDenied = isRuledOut(piece, mention);
    const free = list.parts.filter(
      (part) => isDenied || !found.some((other) => other.part === part && !other.isDenied),
    );
    const rank = (part: KnownField) =>
      4 * Number(isCued(piece, mention, part)) +
      2 * Number(part.key === asked) +
      Number(part.kind !== 'money');
    const [value] = free
      .toSorted((a, b) => rank(b) - rank(a))
      .flatMap((part) => typedValue(list, piece, mention, part) ?? []);
    if (value) found.push({ ...value, isDenied });
  }
  return found;
}

const wordBefore = ({ words }: Piece, { start }: Span, back = 1) =>
  words.filter(({ end }) => end <= start).at(-back);
const wordAfter = ({ words }: Piece, { end }: Span) => words.find(({ start }) => start >= end);

const isCued = (piece: Piece, { start, end }: Span, part: KnownField) =>
  findPhrases(piece.words, cuesOf(part)).some(
    (cue) => cue.start === end + 1 || (cue.end <= start && start - cue.end <= ' is '.length),
  );

function isRuledOut(piece: Piece, span: Span): boolean {
  const before = [3, 2, 1].map((back) => wordBefore(piece, span, back)?.text ?? '').join(' ');
  return (
    /\b(?:not|isnt|arent|wasnt|no longer|instead of|rather than)(?: (?:an?|on|at|actually|really))?$/.test(
      before,
    ) ||
    (/ (?:from|change)$/.test(before) && wordAfter(piece, span)?.text === 'to')
  );
}

/** What may follow a number without being the thing that it counts. */
const AFTER_NUMBER = words(
  'year years yr yrs yo old x each ish today instead not now actually on at to for in is are will then too arrive land come fly',
);

function typedValue(
  list: ListScene,
  piece: Piece,
  mention: Mention,
  part: KnownField,
): PartValue | undefined {
  const { start, end, unsure } = mention;
  const { today } = list.scene;
  if (mention.kind === 'date') {
    const twin = twinValueOf(list, part.key);
    const near = typeof twin === 'string' ? twin : undefined;
    const isPast = part.notInFuture;
    const value = part.kind === 'date' && resolveDate(mention.parts, { today, near, isPast });
    return value ? { start, end, part, value, unsure } : undefined;
  }
  const value = valueFor({ ...list.scene, workflow: list.workflow }, part, mention);
  if (value === undefined || (part.kind === 'code' && !validate(part, value).ok)) return undefined;
  const isEach =
    part.kind === 'money' && /^ (?:each|ea|apiece|a piece|per \w+)\b/.test(wordsFrom(piece, mention));
  if (isEach && list.of === 'things') return { start, end, part, ...forAll(list, piece, mention, value) };
  if (mention.kind !== 'number')
    return { start, end, part, value, unsure: unsure || (mention.kind === 'time' && Boolean(mention.zone)) };

  const next = wordAfter(piece, mention);
  if (isAge(part) && next && /^(?:month|mo|week)s?$/.test(next.text)) {
    const years = Math.floor(mention.value / (next.text.startsWith('w') ? 52 : 12));
    return { start, end: next.end, part, value: years };
  }
  if (part.kind === 'money' && next && /^(?:y(?:ea)?rs?|old|x)$/.test(next.text)) return undefined;
  // "One more flight" and "two flights" count entries.
  if (
    next &&
    (next.text === 'more' ||
      (isAge(part) && isPersonWord(next.text)) ||
      findPhrases([next], [list.field.list.noun]).length > 0)
  )
    return undefined;
  const counts =
    next?.start === end + 1 &&
    !AFTER_NUMBER.has(next.text) &&
    !FILLER.has(next.text) &&
    !list.stems.has(next.stem);
  const isBeforeTerm =
    counts && list.parts.some((other) => termsIn(piece, other).some((term) => overlaps(term, next)));
  // "2 chairs" is no age and no price, but "3 Sofas" may be how many there are.
  const isQuantity = list.of === 'things' && part.kind === 'number' && !isAge(part) && piece.start === start;
  if (counts && !isBeforeTerm && !isQuantity) return undefined;
  return { start, end, part, value: isAge(part) ? Math.floor(mention.value) : value };
}

const wordsFrom = ({ words }: Piece, { end }: Span) =>
  words.flatMap(({ text, start }) => (start >= end ? ` ${text}` : [])).join('');

/** "Two chairs at £60 each" cost £120, unless an entry keeps its quantity apart. */
function forAll({ parts }: ListScene, piece: Piece, price: Mention, value: Json) {
  if (parts.some((part) => part.kind === 'number' && !isAge(part))) return { value };
  const count = piece.mentions.find((each) => each.kind === 'number' && each.end <= price.start);
  const money = anyMoney.safeParse(value).data;
  return money && count?.kind === 'number' ? { value: times(money, count.value) } : { value, unsure: true };
}

/** Options, terms, and a text that its label introduces. */
function wordedValues(list: ListScene, typed: string, piece: Piece, part: KnownField): PartValue[] {
  const at = (span: Span, value: Json) => ({ ...span, part, value, isDenied: isRuledOut(piece, span) });
  const said = (span: Span) => typed.slice(span.start, span.end);
  if (part.kind === 'boolean')
    return findPhrases(piece.words, [part.label])
      .slice(0, 1)
      .map((span) => {
        const negation = piece.words.find(({ text, end }) => end <= span.start && NEGATIONS.has(text));
        return { ...covering(span, negation ?? span), part, value: !negation };
      });
  if (part.options.size > 0)
    return longestOnly(
      [...part.options].flatMap(([key, { label, cues = [] }]) =>
        findPhrases(piece.words, [label, ...cues]).map((span) =>
          at(span, part.kind === 'list' ? [key] : key),
        ),
      ),
    );
  if (part === list.naming || !['text', 'place', 'name'].includes(part.kind)) return [];
  const terms = termsIn(piece, part);
  if (terms.length > 0) return terms.map((span) => at(span, capitalise(said(span))));

  const [label] = findPhrases(piece.words, [part.label]);
  if (!label) return [];
  const [link, ...rest] = piece.words.filter(({ start }) => start >= label.end);
  if (link && rest.length > 0 && ['is', 'to'].includes(link.text))
    return [{ ...covering(label, ...rest), part, value: said(covering(...rest)) }];
  // "Goes to Oak Park School" has the label as its last word.
  const lead = piece.words.findLast(
    ({ text, end }) => end < label.start && ['to', 'at', 'attends'].includes(text),
  );
  const name = piece.words.filter(({ start, end }) => start > (lead?.end ?? -1) && end <= label.end);
  const isName = !link && name.length > 1 && name.every(({ text }) => !FILLER.has(text));
  return isName ? [at(covering(...name), said(covering(...name)))] : [];
}

/** A term runs on over what it needs: "allergic to nuts", "nut allergy". */
function termsIn(piece: Piece, { terms }: KnownField): Span[] {
  return longestOnly(findPhrases(piece.words, terms)).map((span) => {
    const last = piece.words.find(({ end }) => end === span.end);
    if (last?.text === 'to') return covering(span, ...piece.words.slice(-1));
    const article = piece.words.findLast(({ text, end }) => end < span.start && ['a', 'an'].includes(text));
    const before = wordBefore(piece, span);
    const isQualified =
      last?.text.endsWith('y') && before?.end === span.start - 1 && !FILLER.has(before.text);
    if (!isQualified) return span;
    return covering(span, (article && wordAfter(piece, article)) ?? before);
  });
}
