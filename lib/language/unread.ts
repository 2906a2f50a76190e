import { onceEach } from '@/lib/core/base/once-each';
import type { Clause } from './clauses';
import { CHATTER, FILLER, NEGATIONS, NEUTRAL, REMOVAL, SHIFTING, THIRD_PERSON, words } from './common-words';
import type { Message } from './message';
import { correctionsIn, cuesOf } from './message';
import { isPersonWord } from './people';
import { isEnglish } from './spelling/dictionary';
import type { Span, Word } from './text';
import { contains, definedWords, findPhrases } from './text';
import { optionPhrasesNear } from './vocabulary/option-index';
import { indexPhrases } from './vocabulary/phrase-index';
import type { KnownWorkflow } from './vocabulary/vocabulary';

/** All that a definition calls its own things, but for its options. */
function phrasesOf(workflow: KnownWorkflow): string[] {
  const { fields, goals, items, actions, title, noun, description = '', currency } = workflow;
  return [
    ...new Set([
      ...[...fields.values()].flatMap((field) => [...cuesOf(field), ...(field.terms ?? [])]),
      ...[...goals.values()].flatMap(({ declinedBy = [] }) => declinedBy),
      ...[...goals.values(), ...items.values(), ...actions.values()].flatMap((part) => [
        part.title,
        ...(part.cues ?? []),
      ]),
      ...(currency?.cues ?? []),
      // A name inside a cue, such as an airport's, is known by itself too.
      ...[...fields.values()]
        .flatMap(({ cues = [] }) => cues.flatMap(definedWords))
        .flatMap(({ text }) => (isEnglish(text) ? [] : text)),
      ...[
        title,
        noun,
        description,
        ...[...fields.values()].flatMap(({ label, question }) => [label, question]),
      ]
        .flatMap(definedWords)
        .map(({ text }) => text)
        .filter((word) => !FILLER.has(word) && !isPersonWord(word)),
    ]),
  ];
}

const indexOf = onceEach((workflow: KnownWorkflow) =>
  indexPhrases(phrasesOf(workflow), (phrase) => [phrase]),
);

/** Those of a definition's own phrases, its options' among them, that some words may hold. */
export const phrasesNear = (workflow: KnownWorkflow, words: readonly Word[]) => [
  ...indexOf(workflow)(words),
  ...[...workflow.fields.values()].flatMap((field) => optionPhrasesNear(field, words)),
];

const readByClause = new WeakMap<Clause, Span[]>();

/** The values, cues and marks of correction in a clause. */
function readSpans(message: Message, clause: Clause): Span[] {
  const known = readByClause.get(clause);
  if (known) return known;
  const { workflow, text } = message;
  const cues = findPhrases(clause.words, phrasesNear(workflow, clause.words));
  const corrections = correctionsIn(text.slice(clause.start, clause.end)).map(({ start, end }) => ({
    start: clause.start + start,
    end: clause.start + end,
  }));
  // A "double room" is a room.
  const described = [...workflow.goals.values()]
    .flatMap((goal) => findPhrases(clause.words, goal.cues))
    .flatMap(({ start }) => clause.words.filter(({ end }) => end === start - 1));
  const spans = [...clause.mentions, ...cues, ...corrections, ...described];
  readByClause.set(clause, spans);
  return spans;
}

const isEveryday = (word: string) =>
  FILLER.has(word) ||
  NEUTRAL.has(word) ||
  CHATTER.has(word) ||
  NEGATIONS.has(word) ||
  THIRD_PERSON.has(word) ||
  isAdverb(word);

/** "Unfortunately" and "purely" only colour what is said. "Nearly" and "daily" change it. */
const isAdverb = (word: string) =>
  word.endsWith('ly') &&
  isEnglish(word) &&
  isEnglish(word.slice(0, -2)) &&
  word.length > 5 &&
  !MEASURING.has(word);
const MEASURING = words(
  'nearly hardly barely partly mostly formerly originally initially previously usually normally weekly monthly yearly hourly nightly separately',
);

/** The words of a clause that the readers make nothing of. Each may bring in a subject of its own. */
export function strangeWords(message: Message, clause: Clause): Word[] {
  const read = readSpans(message, clause);
  return clause.words.filter(
    (word) => !isEveryday(word.text) && !REMOVAL.has(word.text) && !read.some((span) => contains(span, word)),
  );
}

/** "Before we get into that" has a word that could shift a date, and shifts none. */
const CONNECTIVES = [
  'before we get into that',
  'before that',
  'before I forget',
  'after all',
  'rather than',
  'instead of',
  'go on then',
  'put us down',
  'put me down',
  'turns out',
  'the first one',
];

/**
 * Whether every word of a clause is a value, a cue, a connective or a courtesy, with one negation at
 * most, and with nothing that a field's `ignore` warns of. `texts` are values that no reader marks, such as a name.
 */
export function isFullyRead(message: Message, clause: Clause, texts: readonly Span[] = []): boolean {
  const read = [...texts, ...readSpans(message, clause), ...findPhrases(clause.words, CONNECTIVES, true)];
  const rest = clause.words.filter((word) => !read.some((span) => contains(span, word)));
  // The "no" of "no we don't" is an interjection.
  const negations = clause.words.filter(
    ({ text }, index) => NEGATIONS.has(text) && !(index === 0 && text === 'no'),
  ).length;
  const isWarnedOf = [...message.workflow.fields.values()].some(({ ignore }) =>
    findPhrases(clause.words, ignore, true).some((span) => !read.some((other) => contains(other, span))),
  );
  return (
    !strangeWords(message, clause).some((word) => rest.includes(word)) &&
    !rest.some(({ text }) => SHIFTING.has(text)) &&
    negations <= 1 &&
    !isWarnedOf
  );
}

export const sentenceOf = ({ clauses }: Message, { sentence }: Clause) =>
  clauses.filter((clause) => clause.sentence === sentence);
