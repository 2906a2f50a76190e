import { type Steps, stepwise } from '@/lib/core/base/steps';
import { covering, fold, type Span } from '@/lib/language/text';
import type { ListScene } from './known-list';
import { piecesOf } from './pieces';
import { readPiece, type Saying } from './read-piece';
import type { PartValue } from './values';

/** All that a message says about entries, with the pieces of each entry put together. */
export const sayingsIn = stepwise(function* (
  list: ListScene,
  typed: string,
  asked?: string,
): Steps<Saying[]> {
  const folded = fold(typed);
  const sayings: Saying[] = [];
  for (const piece of piecesOf(list, typed)) {
    yield;
    const saying = readPiece(list, typed, folded, piece, asked);
    const sentence = sayings.slice(
      sayings.findLastIndex((each) => each.piece.sentence !== piece.sentence) + 1,
    );
    if (piece.isIdle || !joinTo(list, typed, sentence, saying)) sayings.push(saying);
  }
  shareOnwards(list, typed, sayings);
  shareBackwards(list, sayings);
  return sayings;
});

export const namingValueOf = ({ naming }: ListScene, { values }: Saying) =>
  values.find(({ part, isDenied }) => part === naming && !isDenied);

export const isNamed = (list: ListScene, saying: Saying) =>
  saying.name.length > 0 || saying.position !== undefined || namingValueOf(list, saying) !== undefined;

const isOnlyName = (list: ListScene, saying: Saying) =>
  isNamed(list, saying) &&
  saying.strange.length === 0 &&
  !saying.verb &&
  saying.values.every(({ part }) => part === list.naming);

const has = ({ values }: Saying, { part }: PartValue) =>
  !part.terms && values.some((value) => value.part === part && !value.isDenied);

function extend(saying: Saying, by: Span, values: PartValue[]): true {
  Object.assign(saying, covering(saying, by), { values: [...saying.values, ...values] });
  return true;
}

/** Gives a piece that names nobody to the entries before it: "Tom, 9", "Tom and Lucy, 9 and 7". */
function joinTo(list: ListScene, typed: string, sentence: Saying[], next: Saying): boolean {
  const last = sentence.at(-1);
  if (!last || last.piece.isIdle || next.strange.length > 0) return false;
  const { values, piece } = next;
  // "Lucy is ill and can't come".
  if (
    next.verb === 'remove' &&
    !isNamed(list, next) &&
    last.name.length > 0 &&
    !/^(?:i|im|we|were|my|our)\b/.test(piece.plain)
  )
    return extend(Object.assign(last, { verb: next.verb }), next, []);
  if (next.verb) return false;
  if (next.name.length > 0)
    return values.length === 0 ? joinWords(list, typed, last, next) : joinNames(list, last, next);
  const [value] = values;
  if (!isNamed(list, next)) last.isHedged ||= next.isHedged;
  if (!value) return false;
  if (isNamed(list, next)) {
    // "Two of us, on KQ101".
    const leads = list.of === 'values' && !isNamed(list, last) && last.values.length > 0;
    return leads && !values.some((each) => has(last, each)) && extend(last, next, values);
  }
  if (list.of !== 'values' && /^were\b|\b(?:i|im|me|we|us)\b/.test(piece.plain)) return false;
  const run = sentence.slice(sentence.findLastIndex((each) => !isNamed(list, each)) + 1);
  if (/\b(?:both|all|each)\b/.test(piece.plain) && run.length > 1) {
    for (const each of piece.plain.includes('both') ? run.slice(-2) : run) extend(each, next, values);
    return true;
  }
  if (values.every((each) => each.isDenied || !has(last, each)))
    return (isNamed(list, last) || last.values.length > 0) && extend(last, next, values);

  // In "Tom and Lucy are 9 and 7", each further value moves the earlier ones back by one.
  const free = run.findLastIndex((each) => !has(each, value));
  if (free === -1 || values.length > 1) return false;
  const owners = run.slice(free);
  const moved = [...owners.flatMap((each) => each.values.filter(({ part }) => part === value.part)), value];
  for (const [index, owner] of owners.entries()) {
    owner.values = owner.values.filter(({ part }) => part !== value.part);
    extend(owner, next, moved.slice(index, index + 1));
  }
  return true;
}

/** Words that are no new entry: the rest of "allergic to nuts and eggs", or a text in an entry's brackets or line. */
function joinWords(list: ListScene, typed: string, last: Saying, next: Saying): boolean {
  const term = last.values.find(({ part, end }) => part.terms && end === last.end);
  if (term && / to /.test(String(term.value)) && /^\p{Ll}/u.test(typed.slice(next.start))) {
    Object.assign(term, { end: next.end, value: `${term.value}${typed.slice(term.end, next.end)}` });
    return extend(last, next, []);
  }
  const isInBrackets = /\([^)]*$/.test(typed.slice(last.start, next.start));
  const isInRow = typed.includes('\n') && last.values.length > 0 && next.piece.gap.trim() === ',';
  const part = list.parts.find(
    (each) =>
      each !== list.naming &&
      ['text', 'place'].includes(each.kind) &&
      (isInBrackets || !each.terms) &&
      !last.values.some((value) => value.part === each),
  );
  const endsHere = /^\)|^[ \t.]*(?:\r?\n|$)/.test(typed.slice(next.end));
  if (!part || !endsHere || !(isInBrackets || isInRow)) return false;
  const value = typed.slice(next.start, next.end);
  return extend(last, next, [{ ...covering(next), part, value, unsure: part.terms !== undefined }]);
}

/** "Table and chairs £300" is one thing, as it has one price. */
function joinNames(list: ListScene, last: Saying, next: Saying): boolean {
  const isPair =
    list.of === 'things' && /^ (?:and|&) $/.test(next.piece.gap) && next.name[0]?.start === next.start;
  if (!isPair || !isOnlyName(list, last) || next.isStatement || last.name.at(-1)?.end !== last.end)
    return false;
  last.name = [...last.name, ...next.name];
  return extend(last, next, next.values);
}

/** A heading, or a verb that opens a sentence, holds for the names after it: "remove Tom and Lucy". */
function shareOnwards(list: ListScene, typed: string, sayings: Saying[]): void {
  for (const [index, saying] of sayings.entries()) {
    const previous = sayings[index - 1];
    if (!previous || previous.piece.isIdle) continue;
    const isNextLine = /[\n;]/.test(typed.slice(previous.end, saying.start));
    if (previous.piece.sentence !== saying.piece.sentence && !isNextLine) continue;
    const isListing = previous.strange.length === 0 || previous.values.length > 0;
    saying.namesList ||= previous.namesList && isListing;
    const opensWithVerb = !previous.isStatement && (previous.verb === 'add' || isOnlyName(list, saying));
    if (opensWithVerb && !saying.isStatement && previous.strange.length === 0) saying.verb ??= previous.verb;
  }
}

/** What is said after several names is said of each: "Tom and Lucy aren't coming". */
function shareBackwards(list: ListScene, sayings: Saying[]): void {
  let said: Saying | undefined;
  for (const saying of sayings.toReversed()) {
    if (said?.piece.sentence === saying.piece.sentence && isOnlyName(list, saying) && !saying.isStatement) {
      const { verb, isHedged, strange } = said;
      Object.assign(saying, covering(saying, said), {
        verb,
        isHedged,
        strange,
        values: said.values,
        isStatement: true,
      });
      continue;
    }
    const { piece, name, verb, isStatement } = saying;
    const isLast = /and|&/.test(piece.gap) && name[0]?.start === piece.start;
    const isPlural = !/\b(?:is|isnt|has|was|wasnt)\b/.test(piece.plain) && (isStatement || verb === 'remove');
    said = isLast && isPlural ? saying : undefined;
  }
}
