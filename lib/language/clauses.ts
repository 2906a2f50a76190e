import { FILLER, PAST, SPEAKER, THIRD_PERSON, words } from './common-words';
import { isHedged, isTag, type Mood, moodOf } from './moods';
import type { Mention } from './readers/mention';
import { fold, mask, matchesOf, overlaps, type Span, type Word, within, wordsOf } from './text';

export interface Clause extends Span {
  sentence: number;
  words: Word[];
  /** The words joined by spaces, without an opening "ok so": what patterns are matched against. */
  plain: string;
  mentions: Mention[];
  mood: Mood;
  hedged: boolean;
  /** Follows "and" or "or" with no subject of its own, so it carries on the clause before. */
  continues: boolean;
  /** Follows "so" or "but". */
  turns: boolean;
}

const SENTENCE_END =
  /(?<!\b(?:mr|mrs|ms|dr|prof|st|mt|[a-z]))\.+(?=\s|$|(?:i|we|please|can|make|what)\b)|[!?;]+|\n/g;
const CLAUSE_BREAK =
  /,|\s-+\s|\s&\s|\b(?:and|(?<!any(?:thing|where) )but|(?<!(?:think|hope|guess) )(?<!(?:be|been|being|is|are|was|im|'m) )so(?! (?:far|much|many))|as long as|because|though|although|however)\b|(?<=\binstead of #+ )(?=we\b)|(?<=\w )(?=(?:what'?s|what is|how (?:much|far|long)|is there|are there|c(?:an|ould) (?:you|i|we)|do you) \w)(?<!\b(?:what|where|when|why|how|which)(?: \w+){0,2} )/g;

const OPENER =
  /^(?:(?:ok|okay|so+|o+h|ah|um|hmm|hi|hello|he+y+|hiya|wait|sorry|oops|also|actually|btw|then|please|well(?= (?:i|we|im|then|that|yes|no)\b)|haha|lol|quick question|by the way) )+/;
const SUBJECT =
  /^(?:i|im|id|ill|ive|we|were|wed|well|weve|its|it|there|theres|this|my|our|they|he|hes|she|shes|(?:which|that) makes|making)\b/;
const COMMAND = /^(?:book|reserve) (?:me|us|it|the|a|for)\b/;
/** A clause with more is a pasted table, not speech. Weighing its values against each other would stall the server. */
const MOST_VALUES = 12;

export function splitClauses(text: string, mentions: Mention[], isOfPast = false): Clause[] {
  const folded = fold(text);
  // A comma in "March 5, 2027" or an "and" in "two adults and a child" breaks nothing.
  const masked = mask(folded, mentions);
  const allWords = wordsOf(folded);
  const clauses: Clause[] = [];

  for (const [sentence, bounds] of piecesOf(masked, { start: 0, end: text.length }, SENTENCE_END).entries()) {
    const isLabelledLine =
      /^\s*[a-z][a-z ]{1,24}: /.test(masked.slice(bounds.start, bounds.end)) && /\n/.test(text);
    const pieces = (isLabelledLine ? [bounds] : piecesOf(masked, bounds, CLAUSE_BREAK))
      .map((piece) => ({ ...piece, words: within(piece, allWords) }))
      .filter(({ words }) => words.length > 0);
    const isAsked = /^[!?]*\?/.test(masked.slice(bounds.end));
    const own: Clause[] = [];
    for (const { start, end, words } of pieces) {
      const plain = words
        .map((word) => word.text)
        .join(' ')
        .replace(OPENER, '');
      const previous = own.at(-1);
      const isFragment = previous !== undefined && !SUBJECT.test(plain) && !COMMAND.test(plain);
      const continues = isFragment && /\band\b|&/.test(masked.slice(previous.end, start));
      const found = mentions.filter((mention) => overlaps(mention, { start, end }));
      const inside = found.length > MOST_VALUES ? [] : found;
      const turns = /\b(?:so|but)\b|^\W*please\b/.test(masked.slice(previous?.end, words[0]?.end));
      const shown = moodOf(
        plain,
        masked.slice(start, end),
        continues || (previous !== undefined && !isAsked),
        isOfPast,
      );
      // "He" and "she" are whoever was last spoken of. With nobody, they are what the conversation is about.
      const isSamePerson =
        THIRD_PERSON.has(words[0]?.text ?? '') &&
        [clauses, own].some((earlier) => earlier.some((other) => other.mood === 'hearsay'));
      const isJoining =
        shown === 'hearsay' && inside.some((mention) => mention.kind === 'headcount' && mention.relative);
      const mood = settleMood(
        isJoining ? 'statement' : (shown ?? (isSamePerson ? 'hearsay' : undefined)),
        previous,
        {
          isFragment,
          turns,
        },
      );
      const hedged = (mood !== 'wish' && isHedged(plain)) || (continues && previous.hedged);
      own.push({ start, end, sentence, words, plain, mentions: inside, mood, hedged, continues, turns });
    }
    if (isAsked) markQuestion(own);
    spreadLoneHedges(own);
    clauses.push(...own);
  }
  return clauses;
}

function piecesOf(text: string, bounds: Span, separator: RegExp): Span[] {
  const pieces: Span[] = [];
  let start = bounds.start;
  for (const match of matchesOf(text.slice(bounds.start, bounds.end), separator)) {
    pieces.push({ start, end: bounds.start + match.index });
    start = bounds.start + match.index + match[0].length;
  }
  return [...pieces, { start, end: bounds.end }];
}

/** "If it rains, we'll drive" is all supposition. Other moods pass only to a clause with no subject, and hearsay not across "so" or "but". */
function settleMood(
  shown: Mood | undefined,
  previous: Clause | undefined,
  { isFragment, turns }: Record<'isFragment' | 'turns', boolean>,
): Mood {
  if (previous?.mood === 'supposition' && !turns)
    return shown === 'question' || shown === 'wish' || shown === 'request' ? 'question' : 'supposition';
  const inherits = previous && isFragment && !(turns && previous.mood === 'hearsay');
  return shown ?? (inherits ? previous.mood : 'statement');
}

/** A question mark after a statement makes it a question. A bare value ("12 March?") is still an answer. */
function markQuestion(sentence: Clause[]): void {
  const last = sentence.at(-1);
  if (last && sentence.length > 1 && isTag(last.plain)) return;
  if (
    !last ||
    (sentence.some(({ mood }) => ['question', 'wish', 'request'].includes(mood)) &&
      !last.plain.startsWith('it is '))
  )
    return;
  // A wish stays one with a question mark after it.
  if (/^(?:i|im|id|we|were|wed)(?: \w+)? (?:looking for|need|want|like)\b(?! to know)/.test(last.plain))
    return;
  if (last.mentions.length === 0 || contentWords(last).length > 0)
    last.mood = /^(?:got |know )?(?:any|some)(?:where|thing|place)?\b/.test(last.plain) ? 'wish' : 'question';
}

const HEDGING = words(
  'certain final definite confirmed hold quote reckon suspect expect suppose imagine though hopefully roughly tentatively provisionally stone set 100',
);

const isOnlyHedge = (clause: Clause) =>
  clause.words.every(({ text }) => FILLER.has(text) || HEDGING.has(text));

/** In "five of us, I think" the hedge belongs to its neighbour. */
function spreadLoneHedges(sentence: Clause[]): void {
  const lone = sentence.filter((clause) => clause.hedged && isOnlyHedge(clause));
  for (const hedge of lone) {
    const index = sentence.indexOf(hedge);
    const neighbour = sentence[index - 1] ?? sentence[index + 1];
    if (neighbour) neighbour.hedged = true;
    // Its "not certain" puts nothing off.
    if (neighbour && hedge.plain.startsWith('not ')) sentence.splice(index, 1);
  }
}

/** The words that are neither filler nor part of a value. */
export function contentWords(clause: Clause, alsoSkip: readonly Span[] = []): Word[] {
  const skipped = [...clause.mentions, ...alsoSkip];
  return clause.words.filter(
    (word) => !FILLER.has(word.text) && !skipped.some((span) => overlaps(span, word)),
  );
}

export const informs = ({ mood }: Clause) => mood === 'statement' || mood === 'request';
export const hasSubject = ({ plain }: Clause) => SUBJECT.test(plain);

/** "My son is allergic to nuts" is no plan of someone else's, but tells of the party as it is now. */
export const describesCompanion = ({ mood, plain, words }: Clause) =>
  mood === 'hearsay' &&
  ['my', 'our'].includes(plain.split(' ')[0] ?? '') &&
  !words.some(({ text }) => text === 'was' || PAST.has(text));

/** What leads up to a statement: "please remember that I…". */
const PREAMBLE = /^.*?\b(?:remember|in mind|note|from now on)(?: that)? /;

/** About the traveler's own doings, with nothing of theirs as the topic. */
export const speaksOfSelf = ({ plain, words }: Clause) =>
  [plain, plain.replace(PREAMBLE, '')].some((text) => SPEAKER.has(text.split(' ')[0] ?? '')) &&
  !words.some(({ text }) => text === 'my' || text === 'our');

/** "Is there one with parking?" and "any others on Friday?" describe what is wanted, as a statement would. */
export function isSearch({ mood, plain }: Clause): boolean {
  const isOpenEnded =
    /\b(?:any|some)(?:thing|where|place)\b(?! (?:\w+ )?to (?!stay|sleep))|\b(?:others?|another|else|ones?|any)\b|\b(?:with|that|which|either)\b/.test(
      plain,
    );
  return mood === 'wish' && isOpenEnded;
}
