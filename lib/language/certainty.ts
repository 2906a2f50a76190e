import { answerOf, tellsOfPast } from '@/lib/core/definition/workflow';
import type { Json } from '@/lib/core/json';
import { sameValue } from '@/lib/core/json';
import type { State } from '@/lib/core/state';
import { factByKey } from '@/lib/core/state';
import { putsOff } from './acts/decisions';
import { optionHits } from './assign/options';
import type { Clause } from './clauses';
import { hasSubject, informs, speaksOfSelf } from './clauses';
import {
  BEYOND,
  DETERMINERS,
  ELSEWHERE,
  FILLER,
  NEGATIONS,
  NEUTRAL,
  OFFSETS,
  PAST,
  PREDICATES,
  REPLACING,
  REQUESTING,
  SPEAKER,
  THIRD_PERSON,
} from './common-words';
import type { Candidate } from './finding';
import type { Message } from './message';
import { cuesOf, isCorrecting, isPasted, quoteOf } from './message';
import { isNegated } from './negation';
import { isPersonWord } from './people';
import type { Span, Word } from './text';
import { contains, findPhrases, isCapitalised, overlaps, plainOf } from './text';
import { isFullyRead, sentenceOf, strangeWords } from './unread';
import type { KnownField } from './vocabulary/vocabulary';

/** `elsewhere` is for a value that belongs to some other subject, and is not even proposed. */
export type Certainty = 'sure' | 'unsure' | 'elsewhere';

/** With this many strange words, a clause that changes a settled answer is more likely about something else. */
const ANOTHER_TOPIC = 2;

/** Whether to save a value, propose it or let it go. `all` are the message's candidates. */
export function weigh(
  message: Message,
  state: State,
  candidate: Candidate,
  all: readonly Candidate[],
): Certainty {
  const { field, value, mode } = candidate;
  const stored = storedValue(state, field);
  const isAdded = mode === 'add' || field.terms !== undefined;
  // A first message may be about anything, so only a simple one answers what the controls ask.
  const isAsked = message.wanted.includes(field) && (!message.isOpening || isSimple(message, candidate));
  const certainty = isAsked
    ? weighAnswer(message, candidate)
    : stored === undefined || isAdded
      ? weighNew(message, candidate)
      : weighChange(message, candidate, all);
  if (certainty !== 'sure') return sameValue(stored, value) ? 'elsewhere' : certainty;
  const isShaky =
    candidate.unsure ||
    mayBeOffset(candidate) ||
    leavesPeopleOut(message, candidate) ||
    hasRival(candidate, all);
  return isShaky ? 'unsure' : 'sure';
}

/** Its only strange word is the speaker's verb: "we show up on 8 April". */
function isSimple(message: Message, { clause }: Candidate): boolean {
  const [verb, other] = strangeWords(message, clause);
  const before = clause.words.filter(({ end }) => end < (verb?.start ?? 0)).map(({ text }) => text);
  return (
    verb !== undefined &&
    !other &&
    SPEAKER.has(before[0] ?? '') &&
    !before.slice(-2).some((word) => DETERMINERS.has(word))
  );
}

function storedValue(state: State, { address, factKey }: KnownField): Json | undefined {
  const [answer, fact] = [state.answers[address], factByKey(state, factKey)];
  if (answer?.value !== undefined) return answer.status === 'invalid' ? undefined : answer.value;
  return fact?.status === 'tentative' ? undefined : fact?.value;
}

/** A value of the kind that was asked for answers the question, unless its clause is plainly about something else. */
function weighAnswer(message: Message, candidate: Candidate): Certainty {
  const { field, clause, span } = candidate;
  const strange = strangeWords(message, clause);
  if (message.clauses.some(putsOff)) return 'unsure';
  if (strange.length === 0 && (field.notInFuture || field.kind !== 'date' || !isInPast(message, candidate)))
    return 'sure';
  if (field.kind === 'email')
    return strange.some((word) => word.end === span.start - 1 && !isNameLike(message, word))
      ? 'unsure'
      : 'sure';
  if (field.kind === 'headcount') return weighNew(message, candidate);
  if (field.kind === 'boolean') return isEchoOnly(message, candidate) ? 'sure' : 'unsure';
  if (field.kind !== 'date' && field.kind !== 'time') return 'sure';
  // A calendar is full of other days. These tell of one that is over, or of some other thing's.
  const lead = leadOf(message, candidate);
  if (!field.notInFuture && isInPast(message, candidate)) return 'elsewhere';
  const isOfThing = lead[0] && !isPersonWord(lead[0].text) && subjectOf(clause) === lead[0];
  return (isOfThing && !field.notInFuture) ||
    (!field.isUncued &&
      (lead.length > ANOTHER_TOPIC ||
        (!hasCue(candidate) && !speaksOfSelf(clause) && lead.length > 0) ||
        clause.mood === 'hearsay'))
    ? 'unsure'
    : 'sure';
}

/** For an empty field, a cue is enough where nothing strange stands between the speaker and the value. */
function weighNew(message: Message, candidate: Candidate): Certainty {
  const { field, clause, span } = candidate;
  const isCued = hasCue(candidate);
  const isCompanion = ({ text }: Word) =>
    isPersonWord(text) && (isOfParty(field) || field.kind === 'headcount');
  // "A rustic lodge" is a lodge, and "ring 0712…" gives a phone.
  const describes = ({ end, text }: Word) =>
    end === span.start - 1 &&
    ['choice', 'list', 'phone'].includes(field.kind) &&
    !isPersonWord(text) &&
    !text.endsWith('s');
  const lead = leadOf(message, candidate).filter(
    (word) => !describes(word) && (field.kind === 'headcount' || !isCompanion(word)),
  );
  const trail = strangeWords(message, clause).filter((word) => word.start >= span.end && !isCompanion(word));
  if (!tellsOfPast(message.workflow) && isInPast(message, candidate))
    return ['date', 'choice', 'list'].includes(field.kind) && !message.isCorrection ? 'elsewhere' : 'unsure';
  // A ticket is full of strange words, and its layout says what each value is.
  if (isPasted(message) && (field.kind === 'code' || field.kind === 'time')) return 'sure';
  // Without an author's cues the readers know few words, so a plain request may have a couple that they don't.
  if (
    field.isUncued &&
    isRequest(message, candidate) &&
    lead.length <= ANOTHER_TOPIC &&
    !lead.some(({ text }) => isPersonWord(text))
  )
    return 'sure';
  if (lead.length > ANOTHER_TOPIC && !isCued) return 'elsewhere';
  if (lead.length > (field.terms && clause.plain.startsWith('my ') ? 1 : 0)) return 'unsure';

  switch (field.kind) {
    case 'boolean':
      return trail.some((word) => !isAfter('from', clause, word)) || turnsAway(message, clause)
        ? 'unsure'
        : 'sure';
    case 'choice':
    case 'list':
      if (
        isOtherSense(candidate) ||
        (trail.length > 0 && subjectOf(clause)?.start === span.start && !isAfter('a', clause, span))
      )
        return 'elsewhere';
      return trail.some((word) => word.start === span.end + 1 || isNameLike(message, word))
        ? 'unsure'
        : 'sure';
    case 'money':
      return trail.length > 0 || clause.words.some(({ text }) => text === 'total' || text === 'whole')
        ? 'unsure'
        : 'sure';
    case 'headcount':
      // "We are four from Ohio" counts them all. "Four of us want to climb" may not.
      return (trail.length > 0 && !hasSubject(clause)) || isSomeOfUs(candidate) ? 'unsure' : 'sure';
    default:
      return isCued || (trail.length === 0 && !followsAnotherSubject(message, candidate)) ? 'sure' : 'unsure';
  }
}

/** A settled answer moves on a mark of correction, or on a fully read sentence about it. */
function weighChange(message: Message, candidate: Candidate, all: readonly Candidate[]): Certainty {
  const { clause, field, span, isRelative } = candidate;
  if (!informs(clause) && !field.isUncued) return 'elsewhere';
  const isMarked =
    message.isCorrection ||
    clause.words.some(({ text }) => REPLACING.has(text)) ||
    namesStored(message, candidate) ||
    (field.isUncued && isRequest(message, candidate)) ||
    isRelative ||
    rulesOutAnother(message, candidate);
  const strange = strangeWords(message, clause).filter((word) => !contains(span, word));
  if (!isMarked && strange.length >= ANOTHER_TOPIC && !field.isUncued) return 'elsewhere';
  const hasStrayValue = clause.mentions.some(
    (mention) =>
      !all.some(({ span }) => overlaps(span, mention)) && !isNegated(message.clauses, clause, mention),
  );
  const isPlain = isMarked || sentenceOf(message, clause).every((each) => isFullyRead(message, each, [span]));
  const isAboutIt = hasCue(candidate) || isRelative || !followsAnotherSubject(message, candidate);
  const isClear = field.isUncued
    ? weighNew(message, candidate) === 'sure'
    : strange.length === 0 && !hasStrayValue && weighNew(message, candidate) === 'sure';
  return isPlain && isAboutIt && isClear ? 'sure' : 'unsure';
}

/** The strange words before a value, back to the "we" or "I" that its phrase starts from. */
function leadOf(message: Message, { clause, span, field }: Candidate): Word[] {
  const cues = findPhrases(clause.words, cuesOf(field));
  const isLabel = ({ end }: Span) => message.text[end] === ':';
  const heading = cues.some(({ start }) => start < span.start)
    ? clause.words.findLast((word) => isLabel(word) && cues.every(({ start }) => start > word.end))
    : undefined;
  const speaker = clause.words.findLast(({ text, start }) => start <= span.start && SPEAKER.has(text));
  const from = Math.max(speaker?.start ?? 0, heading?.end ?? 0);
  // After a cue and its colon, the rest of a line is all that cue's.
  const to = Math.min(span.start, cues.find(isLabel)?.end ?? span.start);
  return strangeWords(message, clause).filter(({ start }) => start >= from && start < to);
}

/** The noun in "my passport expires" or "the wedding is". */
const subjectOf = ({ words }: Clause) => (DETERMINERS.has(words[0]?.text ?? '') ? words[1] : undefined);

/** "We emailed on Monday", "there were going to be eight". "I was hoping for Friday" is only polite. */
function isInPast(message: Message, { clause, span }: Candidate): boolean {
  const before = clause.words.filter(({ end }) => end <= span.start);
  return before.some(({ text }, index) => {
    const [previous = '', next = ''] = [before[index - 1]?.text, before[index + 1]?.text];
    if (text === 'was' || (text === 'were' && previous === 'there'))
      return (
        next === 'going' ||
        !((next.endsWith('ing') && (FILLER.has(next) || NEUTRAL.has(next))) || message.isCorrection)
      );
    const isVerb = text.endsWith('ed') && !text.endsWith('eed') && ['i', 'we'].includes(previous);
    return PAST.has(text) || (isVerb && !NEUTRAL.has(text) && !isCorrecting(text));
  });
}

/** The speaker asks for something, or says of themselves what a cue names. */
function isRequest(message: Message, candidate: Candidate): boolean {
  const { clause } = candidate;
  const head =
    sentenceOf(message, clause).findLast(
      (each) => each.start <= clause.start && (hasSubject(each) || each.mood !== 'statement'),
    ) ?? clause;
  const said = [...head.words, ...clause.words].map(({ text }) => text);
  if (said.some((word) => THIRD_PERSON.has(word) && word !== 'them' && word !== 'they')) return false;
  return (
    head.mood !== 'statement' ||
    said.some((word) => REQUESTING.has(word)) ||
    (said.some((word) => SPEAKER.has(word)) && hasCue(candidate))
  );
}

/** "To lodge a complaint" and "I've been quiet" ask for nothing. */
function isOtherSense({ clause: { words }, span }: Candidate): boolean {
  const before = words.filter(({ end }) => end <= span.start).map(({ text }) => text);
  const next = words.find(({ start }) => start >= span.end)?.text ?? '';
  return (
    before.includes('been') || before.includes('being') || (before.at(-1) === 'to' && DETERMINERS.has(next))
  );
}

const isAfter = (word: string, { words }: Clause, { start }: Span) =>
  words.some(({ text, end }) => text === word && end === start - 1);

const isNameLike = (message: Message, word: Word) => isCapitalised(quoteOf(message, word));

/** A diet, a wish or a lift may be any companion's. */
const isOfParty = ({ terms, kind }: KnownField) =>
  terms !== undefined || kind === 'list' || kind === 'boolean';

function hasCue({ field, clause, span }: Candidate): boolean {
  const isSelfNaming = ['choice', 'list', 'boolean', 'name', 'text'].includes(field.kind);
  return isSelfNaming || findPhrases(clause.words, cuesOf(field)).some((cue) => !contains(span, cue));
}

/** In "please cc my assistant, tom@example.com", a bare value belongs to the clause before it. */
function followsAnotherSubject(message: Message, { clause, field }: Candidate): boolean {
  const previous = message.clauses[message.clauses.indexOf(clause) - 1];
  if (
    !previous ||
    hasSubject(clause) ||
    clause.words.some(({ text }) => text === 'is') ||
    (previous.sentence !== clause.sentence && !message.isCorrection)
  )
    return false;
  if (hasSubject(previous) && findPhrases(previous.words, cuesOf(field)).length > 0) return false;
  return strangeWords(message, previous).some((word) => !isNameLike(message, word));
}

/** "An uber back", "a car there for a day": the cue is for some other leg, or some other time. */
function turnsAway(message: Message, clause: Clause): boolean {
  const { workflow } = message;
  const isForAWhile = clause.mentions.some(({ kind }) => kind === 'duration');
  const cues = [...workflow.fields.values()].flatMap((field) => findPhrases(clause.words, cuesOf(field)));
  return (
    isForAWhile ||
    clause.words.some(
      (word, index) =>
        ELSEWHERE.has(word.text) &&
        !(word.text === 'back' && clause.words[index + 1]?.text === 'on') &&
        !cues.some((cue) => contains(cue, word)),
    )
  );
}

/** A clause that says more than yes or no may say the opposite: "a transfer would be a waste". */
const isEchoOnly = (message: Message, { clause, span }: Candidate) =>
  isNegated(message.clauses, clause, span) ||
  (strangeWords(message, clause).every(({ start }) => start < span.end) && !turnsAway(message, clause));

/** "Not Friday, Saturday" corrects without saying so. */
const rulesOutAnother = (message: Message, { clause, field }: Candidate) =>
  sentenceOf(message, clause).some(
    (each) =>
      each.mentions.some((mention) => isNegated(message.clauses, each, mention)) ||
      optionHits(message, each).some((hit) => hit.negated && hit.field === field),
  );

const namesStored = ({ answers, text }: Message, { field }: Candidate) =>
  text.includes(`not ${answerOf(answers, field.address)}`);

function mayBeOffset({ field, clause, span }: Candidate): boolean {
  if (field.kind !== 'date' && field.kind !== 'time') return false;
  const before = clause.words.findLast(({ end, text }) => end <= span.start && text !== 'the');
  const after = clause.words.find(({ start }) => start >= span.end);
  const isLast = after === clause.words.at(-1);
  return [before, isLast ? after : undefined].some((word) => OFFSETS.has(word?.text ?? ''));
}

/** "Two of us are vegetarian" counts some of the party. */
function isSomeOfUs({ clause, span }: Candidate): boolean {
  const rest = clause.words.filter(({ start }) => start >= span.end);
  const isSubject =
    plainOf(clause.words.filter(({ end }) => end <= span.end)).endsWith('of us') &&
    clause.mentions.length === 1;
  return (
    isSubject &&
    !clause.plain.startsWith('there') &&
    PREDICATES.has(rest[0]?.text ?? '') &&
    rest.some(({ text }) => !FILLER.has(text) && !NEUTRAL.has(text))
  );
}

/** People whom the sentence names, and the count may lack: "three of us plus the nanny". */
function leavesPeopleOut(message: Message, { field, clause, span }: Candidate): boolean {
  if (field.kind !== 'headcount') return false;
  const mention = clause.mentions.find((each) => contains(each, span));
  const isTotal = mention?.kind !== 'headcount' || mention.isTotal;
  const others = (isTotal ? sentenceOf(message, clause) : message.clauses.filter(informs)).flatMap((each) =>
    each.words.flatMap((word) =>
      each.mentions.some((other) => other.kind === 'headcount' && contains(other, word))
        ? []
        : { word, each },
    ),
  );
  const isChangedLater = message.mentions.some(
    (each) => each.kind === 'headcount' && each.start > span.start && (each.relative || !isTotal),
  );
  if (
    isChangedLater ||
    others.some(
      ({ word, each }) =>
        BEYOND.has(word.text) && (each === clause ? word.start > span.start : each.start > clause.start),
    )
  )
    return true;
  // What "and" or "with" joins to the count is someone too, if it is no value, cue or clause of its own.
  const [before, after] = [-1, 1].map((step) => message.clauses[message.clauses.indexOf(clause) + step]);
  const isListed = (other?: Clause) =>
    other?.sentence === clause.sentence &&
    !hasSubject(other) &&
    other.words.length <= 4 &&
    !other.words.some(({ text }) => NEGATIONS.has(text)) &&
    strangeWords(message, other).some(
      (word) =>
        isPersonWord(word.text) ||
        isNameLike(message, word) ||
        other.mentions.some(({ kind }) => kind === 'number'),
    );
  if (isTotal) return after?.continues === true && isListed(after);
  return (
    isListed(before) ||
    (isListed(after) && after?.continues === true) ||
    others.some(
      ({ word, each }) =>
        isPersonWord(word.text) &&
        each.sentence >= clause.sentence &&
        strangeWords(message, each).includes(word) &&
        !isNegated(message.clauses, each, word) &&
        each.mood !== 'hearsay',
    )
  );
}

const hasRival = (candidate: Candidate, all: readonly Candidate[]) =>
  candidate.mode === undefined &&
  all.some((other) => other.field === candidate.field && !sameValue(other.value, candidate.value));
