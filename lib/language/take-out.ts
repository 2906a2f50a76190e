import { capitalise } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import { NEUTRAL, words } from './common-words';
import type { TakenOut } from './language';
import { overlapOf, subjectWordsOf } from './overlap';
import { inFull, type Part, splitIntoParts, termsIn } from './parts';
import { fold, longestOnly } from './text';

const FRAMING = words(`
  memory record records notes profile file future next anymore longer address requirement requirements preference
  preferences details bit part stuff used stopped forget remember remembering remove delete erase said told
`);
const FORGETS =
  /\b(?:forget|remembering|(?:n'?t|not|longer|need to) remember|remove|delete|erase|wipe|drop)\b/;
const KEEPS =
  /\b(?:keep|except|leave|apart from|because|(?<!(?:n'?t|not|longer|need to) )remember|not (?:the|my|our|that)|(?:don'?t|not|never) forget)\b.*/;
/** "Remember that I'm no longer vegan" keeps nothing of being vegan. */
const OUTGROWN = /^.*\b(?:remember|keep in mind) (?=.*\b(?:no longer|any ?more)\b)/;
const STATES = /\b(?:i|we|he|she|it|is|are|still|stays?|stands?|remains?)\b/;
/** In "nut and sesame allergy", the last word belongs to both. */
const SHARED_ENDING = /\S[ -](?:allerg\w+|intoleran\w+|free)$/i;

/** What some words are about, apart from forgetting. */
export const subjectOf = (text: string) =>
  subjectWordsOf(text)
    .flatMap((word) => (FRAMING.has(word.text) ? [] : word.text))
    .join(' ');

/** The things that a request wants forgotten. Its reasons, and what it says to keep, are not among them. */
function thingsIn(request: string): string[] {
  const clauses = fold(request).split(/[,;.!?] *| but /);
  const asking = clauses.map((clause) => clause.replace(OUTGROWN, '').replace(KEEPS, ''));
  const opening = asking.findIndex((clause) => FORGETS.test(clause) && subjectOf(clause));
  const from = opening >= 0 ? opening : asking.findIndex(subjectOf);
  const end = clauses.findIndex(
    (clause, index) =>
      index > from &&
      (KEEPS.test(clauses[index - 1] ?? '') ||
        (STATES.test(clause) && !FORGETS.test(clause) && !/^and (?!.*still)/.test(clause))),
  );
  return asking
    .slice(Math.max(from, 0), end < 0 ? undefined : end)
    .flatMap((clause) => clause.split(/ (?:and|or|&|with) /))
    .filter((thing) => !/\bstill\b/.test(thing))
    .map(subjectOf)
    .filter(Boolean);
}

/** The parts that fit a thing best. Several are a doubt: "the allergy", where there are two. */
function partsNamedBy(thing: string, parts: Part[]): Part[] {
  const scores = parts.map((part) => {
    const [named, whole] = [overlapOf(thing, inFull(part)), overlapOf(part.text, thing) === 1];
    return named > 0.5 || whole ? named + Number(whole) : 0;
  });
  return parts.filter((_, index) => scores[index] && scores[index] === Math.max(...scores));
}

/** Takes out of a note or a text answer the parts that a request to forget names. */
export function takeOut(workflow: Workflow, text: string, request: string): TakenOut {
  const parts = splitIntoParts(workflow, text);
  const things = thingsIn(request);
  const named = things.map((thing) => partsNamedBy(thing, parts));
  const gone = parts.filter((part) => named.flat().includes(part));
  if (gone.length === 0 && things.length > 0) return { is: 'unnamed' };
  // "Forget that, but keep the allergy" must not take the whole.
  if (gone.length === 0) return { is: overlapOf(subjectOf(request), text) > 0 ? 'unclear' : 'pointed-at' };

  const saysMore = ({ text }: Part) => {
    const terms = longestOnly(termsIn(workflow, text)).map(({ start, end }) => text.slice(start, end));
    return terms.length > 1 && terms.some((term) => overlapOf(term, things.join(' ')) < 1);
  };
  const kept = parts.filter((part) => !gone.includes(part));
  const needsEnding = (part: Part) => {
    const next = parts[parts.indexOf(part) + 1];
    const isBare = termsIn(workflow, part.text).length === 0;
    return next && isBare && gone.includes(next) && SHARED_ENDING.test(next.text);
  };
  const rest = joined(kept, parts);
  if (rest === undefined || named.some(({ length }) => length > 1)) return { is: 'unclear' };
  if (gone.some(saysMore) || kept.some(needsEnding)) return { is: 'unclear' };
  const hasSubstance = subjectWordsOf(rest).some((word) => !NEUTRAL.has(word.text));
  return { is: 'named', gone: gone.map(inFull), rest: hasSubstance ? capitalise(rest) : '' };
}

/** Undefined where a part would be left without words that it needs. */
function joined(kept: Part[], all: Part[]): string | undefined {
  const pieces = kept.map((part, index) => {
    const previous = kept[index - 1];
    if (previous && previous === all[all.indexOf(part) - 1]) return part.joint + part.text;
    if (part.lead === undefined) return undefined;
    if (!previous) return inFull(part);
    const isInSameList = all
      .slice(all.indexOf(previous) + 1, all.indexOf(part))
      .every(({ lead }) => lead === part.lead);
    return part.joint + (isInSameList ? part.text : inFull(part));
  });
  return pieces.includes(undefined) ? undefined : pieces.join('');
}
