import { CHATTER, FILLER, NEGATIONS, NEUTRAL, words } from '@/lib/language/common-words';
import { isPersonWord } from '@/lib/language/people';
import { NUMBER_WORDS } from '@/lib/language/readers/numbers';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import {
  covering,
  findPhrases,
  isCapitalised,
  matchesOf,
  overlaps,
  type Span,
  type Word,
} from '@/lib/language/text';
import type { ListScene } from './known-list';
import type { Piece } from './pieces';
import { type PartValue, valuesOf } from './values';

/** What some words say of one entry, before it is known which entry that is. */
export interface Saying extends Span {
  piece: Piece;
  /** The words that could be a name. Empty where entries are called by a value. */
  name: Word[];
  values: PartValue[];
  verb?: 'add' | 'remove';
  /** "The second guest" is 2, and "the last one" is -1. */
  position?: number;
  /** The words that are none of this, and not grammar either. */
  strange: Word[];
  /** It says something of an entry ("Tom is 9"), and doesn't only list it ("Tom 9"). */
  isStatement: boolean;
  /** The list is named, here or earlier in the sentence or in a heading. */
  namesList: boolean;
  isHedged: boolean;
}

/** Grammar that leaves an entry's values meaning what they seem to. */
const GLUE = words(`
  a about actually after again aged ah all already also altogether am an another anymore apparently approx are around
  as at away be been both btw by called came can change come comes coming correct correction cost costing costs could
  definitely do does down each else extra fact fix following follows for forgot from further get gets goes got had has
  have he her here hers hi his i id im in instead is it its ive just let like longer make maybe me meant more my named
  namely need new now of oh ok okay old on one only oops other others our perhaps please pls possibly priced probably put
  really remaining rest right roughly same set she should sorry still thank thanks that the their them then there these
  they theyre think this to too turned turning turns update us valued wait want was we well were weve which who
  will with worth would x yeah year years yep yes yo you yr yrs than rather attends
  apiece myself eat eats unfortunately sadly afraid full whole final
`);
const ADDING =
  /\b(?:add|adding|include|including|bring|bringing|join|joins|joining|another|forgot|(?:coming|comes?) (?:too|as well|along|with us|after all|instead)|(?:also|now) coming)\b/g;
const REMOVING = new RegExp(
  [
    String.raw`\b(?:remove|delete|drop|scratch|scrap|strike|cancel|forget(?: about)?|exclude|minus|get rid of|leave out|(?:take|cross|knock|leave)(?=.* (?:off|out)\b))\b`,
    String.raw`\b(?:(?:isn'?t|aren'?t|not|no longer|won'?t be) (?:be )?(?:coming|joining|going|travell?ing|attending|needed|happening|there|with us|able to (?:come|make it|join))|(?:can'?t|cannot|can no longer|won'?t|will not|couldn'?t) (?:come|make it|join|attend|go)|(?:drop(?:ped|ping)?|pull(?:ed|ing)?|back(?:ed)?) out|cancell?ed|(?:is|are|'s) out$|staying (?:at )?home|staying behind|turned up)\b`,
    String.raw`\b(?:don'?t|do not|no longer) (?:need|want|take|use)\b|\bstopped (?:taking|using)\b`,
  ].join('|'),
  'g',
);
/** Of a thing, this may mean that it doesn't belong on the list. */
const UNHARMED = /\b(?:(?:is|are|was) (?:actually )?(?:fine|ok|okay|alright)|works(?: fine)?)\b/g;
const REMOVAL_GLUE = words('off out not no list');
const JOURNEY = words('fly flying flies second third separate different later two');
export const PARTICLES = words('van von de den der la le bin al wa');
const COPULA = words('is are was were be turned turns has had cost costs goes');
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Ordinary words that are also people. With a capital, they are taken for people. */
const ALSO_NAMES = words('will may hope ok');

/** In "it ruined the fridge" and "they stole my bike", the verb is no part of the name. */
const isDoneTo = ({ text }: Word, next?: Word) =>
  /...ed$|^(?:broke|stole|took|hit|burnt|lost|tore|wet|blew)$/.test(text) &&
  /^(?:the|my|our|an?|his|her|their|both)$/.test(next?.text ?? '');

export function readPiece(
  list: ListScene,
  typed: string,
  folded: string,
  piece: Piece,
  asked?: string,
): Saying {
  const values = valuesOf(list, typed, piece, asked);
  const said = folded.slice(piece.start, piece.end);
  const spansOf = (pattern: RegExp) =>
    matchesOf(said, pattern).map(({ 0: { length }, index }) => ({
      start: piece.start + index,
      end: piece.start + index + length,
    }));
  const unharmed = list.of === 'things' && values.length === 0 ? spansOf(UNHARMED) : [];
  const [adding, removing] = [
    spansOf(ADDING),
    [...spansOf(REMOVING), ...unharmed, ...denialOfLabel(list, piece)],
  ];
  const place = positionIn(list, piece);
  const own = values.filter((value) => !place || !overlaps(value, place));
  const read = [...own, ...adding, ...removing, ...(place ? [place] : [])];
  const hasDenial = own.some(({ isDenied }) => isDenied);

  const isGrammar = (word: Word, index: number) => {
    const { text, stem } = word;
    if (list.of === 'people' && ALSO_NAMES.has(text) && /^\p{Lu}\p{Ll}/u.test(typed.slice(word.start)))
      return ['i', 'we', 'you', 'be'].includes(piece.words[index + 1]?.text ?? '') || text === 'ok';
    return (
      GLUE.has(text) ||
      // "Our two boys", "six guests".
      (list.of === 'people' && NUMBER_WORDS.includes(text)) ||
      list.stems.has(stem) ||
      (list.of === 'things' && isDoneTo(word, piece.words[index + 1])) ||
      (list.of !== 'things' && isPersonWord(text)) ||
      (list.of === 'values' && (NEUTRAL.has(text) || JOURNEY.has(text))) ||
      (removing.length > 0 && REMOVAL_GLUE.has(text)) ||
      (NEGATIONS.has(text) && (hasDenial || (index === 0 && text === 'no' && own.length > 0))) ||
      text === 'list'
    );
  };
  const rest = piece.words.filter(
    (word, index) => !read.some((span) => overlaps(span, word)) && !isGrammar(word, index),
  );
  const name = list.of === 'values' ? [] : nameAmong(list, typed, piece, rest);
  const isNegatedVerb = (span: Span) => /(?:n'?t|not|never) $/.test(folded.slice(piece.start, span.start));
  const isUndone = [...adding, ...removing].some(isNegatedVerb);
  return {
    ...covering(piece),
    piece,
    name,
    values: own,
    verb: isUndone ? undefined : removing.length > 0 ? 'remove' : adding.length > 0 ? 'add' : undefined,
    position: place?.position,
    strange: [...rest.filter((word) => !name.includes(word)), ...(isUndone ? piece.words : [])],
    isStatement:
      piece.words.some(({ text, start }) => COPULA.has(text) && start > (name[0]?.start ?? 0)) ||
      /^['’]s\b/.test(typed.slice(name.at(-1)?.end)) ||
      /\b(?:change|update|make|set|correct)\b/.test(piece.plain),
    namesList: namesList(list, piece),
    isHedged: piece.isHedged || unharmed.length > 0,
  };
}

/** A singular noun alone names no list: "the guest name is Dana" is about the traveler. */
export function namesList({ field }: ListScene, { words, plain }: Piece): boolean {
  const { label, cues = [], list } = field;
  // In some countries, "my names are" gives one person's.
  if (/\bmy (?:full )?names\b/.test(plain)) return false;
  const plurals = [label, `${list.noun}s`, `${list.noun} list`, ...cues];
  return (
    findPhrases(words, plurals, true).length > 0 ||
    (findPhrases(words, [list.noun]).length > 0 &&
      /\b(?:add|another|next|more|other|extra|remove|delete)\b/.test(plain))
  );
}

/** With a list of "Damaged items", "the TV wasn't damaged" takes one off it. */
function denialOfLabel({ field }: ListScene, { words }: Piece): Span[] {
  const participles = field.label.split(' ').filter((word) => word.endsWith('ed'));
  return findPhrases(words, participles, true).flatMap((span) => {
    const negation = words.find(({ text, end }) => end < span.start && NEGATIONS.has(text));
    return negation ? covering(negation, span) : [];
  });
}

function positionIn(
  { field, of, entries }: ListScene,
  { words }: Piece,
): (Span & { position: number }) | undefined {
  for (const [index, word] of words.entries()) {
    const [previous, next] = [words[index - 1], words[index + 1]];
    const isNoun = (each?: Word) => each && findPhrases([each], [field.list.noun, 'entry']).length > 0;
    const position =
      word.text === 'last'
        ? -1
        : ORDINALS.indexOf(word.text) + 1 || Number(/^(\d+)(?:st|nd|rd|th)$/.exec(word.text)?.[1]);
    if (position && previous?.text === 'the' && next && (isNoun(next) || next.text === 'one'))
      return { ...covering(word, next), position };
    if (
      of !== 'values' &&
      isNoun(word) &&
      word.text === word.stem &&
      next &&
      Number(next.text) <= entries.length
    )
      return { ...covering(word, next), position: Number(next.text) };
  }
  return undefined;
}

const NEVER_NAMES = words(
  'nobody everyone everybody anybody anyone someone somebody myself rest same if unless',
);
const isNameless = ({ text }: Word) =>
  NEGATIONS.has(text) ||
  NEVER_NAMES.has(text) ||
  CHATTER.has(text) ||
  (FILLER.has(text) && !ALSO_NAMES.has(text));

/** The first words that stand together. A thing's name may have grammar inside it: "chest of drawers". */
function nameAmong({ of, stems }: ListScene, typed: string, piece: Piece, rest: Word[]): Word[] {
  const candidates = rest.filter((word) => !isNameless(word));
  const [first] = candidates;
  if (!first) return [];
  const name = [first];
  const following = piece.words.slice(piece.words.indexOf(first) + 1);
  for (const [index, word] of following.entries()) {
    const gap = typed.slice(name.at(-1)?.end, word.start);
    const isInner =
      of === 'things' &&
      (['of', 'the'].includes(word.text) || stems.has(word.stem)) &&
      candidates.some((other) => other === following[index + 1]);
    const isJoined = /^(?:\.? |[-.]|["”] )$/.test(gap) || (of === 'things' && /^['’]s $/.test(gap));
    // After a name with a capital, an ordinary word without one begins what is said of it.
    const isSaidOf =
      of === 'people' &&
      isCapitalised(typed.slice(first.start)) &&
      /^\p{Ll}/u.test(typed.slice(word.start)) &&
      isEnglish(word.text) &&
      !PARTICLES.has(word.text);
    if (!isJoined || isSaidOf || !(candidates.includes(word) || isInner)) break;
    name.push(word);
  }
  return name;
}
