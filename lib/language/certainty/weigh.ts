import { sameValue } from '@/lib/core/base/json';
import { answerOf, tellsOfPast } from '@/lib/core/definition/workflow';
import { valueOnRecord } from '@/lib/core/forms/contact';
import type { State } from '@/lib/core/state';
import { putsOff } from '@/lib/language/acts/decisions';
import { namedItems } from '@/lib/language/acts/named-items';
import { WANTING } from '@/lib/language/assign/booleans';
import { isStalling } from '@/lib/language/assign/open-question';
import { optionHits } from '@/lib/language/assign/option-hits';
import type { Clause } from '@/lib/language/clauses';
import { hasSubject, informs } from '@/lib/language/clauses';
import { FILLER, OFFSETS, REMOVAL, REPLACING, SPEAKER } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isPersonWord } from '@/lib/language/people';
import { contains, isCapitalised, overlaps } from '@/lib/language/text';
import { isFullyRead, sentenceOf, strangeWords } from '@/lib/language/unread';
import { isSomeOfUs, leavesPeopleOut } from './party';
import { hasCue, isInPast, isOfSpeaker, isOtherSense, isRequest, mayBeOfAnother } from './subjects';
import { leadOf, thingsIn } from './things';

/** `elsewhere` is for a value that belongs to some other subject, and is not even proposed. */
export type Certainty = 'sure' | 'unsure' | 'elsewhere';

/** With this many things named beside it, a clause that would change an answer is about those things. */
const ANOTHER_TOPIC = 2;

/** Whether to save a value, propose it or let it go. `all` are the message's candidates. */
export function weigh(
  message: Message,
  state: State,
  candidate: Candidate,
  all: readonly Candidate[],
): Certainty {
  const { field, value, mode } = candidate;
  const stored = state.answers[field.address]?.status === 'invalid' ? undefined : valueOnRecord(state, field);
  const isEmpty = stored === undefined || mode === 'add' || field.terms !== undefined;
  const certainty = isAnswerToQuestion(message, candidate)
    ? weighAnswer(message, candidate, all)
    : isEmpty
      ? weighNew(message, candidate, all)
      : weighChange(message, candidate, all);
  if (certainty !== 'sure') return sameValue(stored, value) ? 'elsewhere' : certainty;
  return couldBeOtherwise(message, candidate, all) || mayBeExcuse(message, state, candidate)
    ? 'unsure'
    : 'sure';
}

/** A first message may be about anything, so it answers what the controls ask only if it names nothing else. */
function isAnswerToQuestion(message: Message, { field, clause, span }: Candidate): boolean {
  // In "my brakes squeal", the value is the speaker's own, and all the rest is said of it.
  const isOwnSubject =
    field.isUncued && clause.plain.startsWith('my ') && clause.words[1]?.start === span.start;
  const isSimple = () =>
    strangeWords(message, clause).length <= 2 &&
    (isOwnSubject || (thingsIn(message, clause).length === 0 && isOfSpeaker(message, clause)));
  return message.wanted.includes(field) && (!message.isOpening || isSimple());
}

/** A value of the kind that was asked for answers the question, unless its clause is plainly about something else. */
function weighAnswer(message: Message, candidate: Candidate, all: readonly Candidate[]): Certainty {
  const { field, clause, span } = candidate;
  if (message.clauses.some(putsOff) && !isFullyRead(message, clause)) return 'unsure';
  switch (field.kind) {
    case 'headcount':
    case 'boolean':
      return weighNew(message, candidate, all);
    case 'email':
      // In "ines varga@example.com", the space may be a slip.
      return strangeWords(message, clause).some(
        (word) => word.end === span.start - 1 && !isCapitalised(quoteOf(message, word)),
      )
        ? 'unsure'
        : 'sure';
    case 'date':
    case 'time': {
      // A calendar is full of other days: those that are over, and those of other things.
      if (field.notInFuture) return 'sure';
      if (isInPast(message, candidate)) return 'elsewhere';
      const lead = leadOf(message, candidate);
      const things = lead.things.filter(({ text }) => !isPersonWord(text));
      const isOfThing = things.some(
        (thing) => thing.start <= (clause.words[2]?.start ?? 0) && !hasSubject(clause),
      );
      const isWary = !field.isUncued && !hasCue(candidate) && lead.words.length > 0;
      return isOfThing || (isWary && (things.length > 1 || !isOfSpeaker(message, clause)))
        ? 'unsure'
        : 'sure';
    }
    default:
      return 'sure';
  }
}

const isReminiscence = (message: Message, candidate: Candidate) =>
  !tellsOfPast(message.workflow) && isInPast(message, candidate);

/** For an empty field a cue is enough, unless the value may be another subject's. */
function weighNew(message: Message, candidate: Candidate, all: readonly Candidate[]): Certainty {
  if (isReminiscence(message, candidate))
    return message.isCorrection || candidate.field.kind === 'headcount' ? 'unsure' : 'elsewhere';
  if (isOtherSense(message, candidate)) return 'elsewhere';
  // Some of a party are never all of it if they are one, or fewer than it is known to be.
  const { field, value } = candidate;
  const known = Number(answerOf(message.answers, field.address) ?? 2);
  if (
    field.kind === 'headcount' &&
    Number(value) < known &&
    !message.isCorrection &&
    isSomeOfUs(message, candidate)
  )
    return 'elsewhere';
  if (!mayBeOfAnother(message, candidate, all)) return 'sure';
  return leadOf(message, candidate).things.length > ANOTHER_TOPIC && !hasCue(candidate)
    ? 'elsewhere'
    : 'unsure';
}

/** A settled answer moves on a mark of correction, or on a fully read sentence about it. */
function weighChange(message: Message, candidate: Candidate, all: readonly Candidate[]): Certainty {
  const { clause, field, span } = candidate;
  if (!informs(clause) && !field.isUncued) return field.kind === 'boolean' ? 'unsure' : 'elsewhere';
  // Without cues, a request is all that marks a change, unless the message is busy answering the question.
  const isBusy =
    all.some(
      (other) => other.field !== field && other.clause !== clause && message.wanted.includes(other.field),
    ) && strangeWords(message, clause).length > 0;
  const isMarked =
    isMarkedAsChange(message, candidate) || (field.isUncued && !isBusy && isRequest(message, candidate));
  const things = thingsIn(message, clause).filter((word) => !contains(span, word));
  const isOthersDay =
    (field.kind === 'date' || field.kind === 'time') && leadOf(message, candidate).things.length > 0;
  const isOwn = weighNew(message, candidate, all);
  const isAside = things.length >= ANOTHER_TOPIC || isOthersDay || isReminiscence(message, candidate);
  if (isOwn === 'elsewhere' || (!isMarked && isAside)) return 'elsewhere';
  const hasStrayValue = clause.mentions.some(
    (mention) =>
      !all.some((other) => overlaps(other.span, mention)) && !isNegated(message.clauses, clause, mention),
  );
  const isClear = isMarked
    ? field.isUncued ||
      (!hasStrayValue &&
        !strangeWords(message, clause).some(({ start }) => start >= span.end && field.kind === 'boolean') &&
        !things.some(({ start }) => start >= span.end))
    : !hasStrayValue && statementOf(message, candidate).every((each) => isFullyRead(message, each, [span]));
  return isClear ? isOwn : 'unsure';
}

/** After "so", a clause that names its own field is a sentence by itself, and what came before only its reason. */
const statementOf = (message: Message, { clause, field }: Candidate) =>
  clause.turns && (field.kind === 'boolean' || field.kind === 'choice')
    ? [clause]
    : sentenceOf(message, clause);

/** "Make it Saturday", "we land at seven now", "one more night", "not Friday, Saturday". */
function isMarkedAsChange(message: Message, candidate: Candidate): boolean {
  const { clause, field, span, isRelative } = candidate;
  const rulesOut = (each: Clause) =>
    each.mentions.some((mention) => isNegated(message.clauses, each, mention)) ||
    optionHits(message, each).some((hit) => hit.negated && hit.field === field);
  return (
    message.isCorrection ||
    isRelative === true ||
    isNegated(message.clauses, clause, span) ||
    clause.words.some(({ text }) => REPLACING.has(text) || REMOVAL.has(text)) ||
    sentenceOf(message, clause).some(rulesOut) ||
    message.text.includes(`not ${answerOf(message.answers, field.address)}`)
  );
}

/** In "one sec, I'm driving" and "it's in the van, can I do that later?", the rest is only the reason for the wait. */
function mayBeExcuse(message: Message, state: State, candidate: Candidate): boolean {
  const { clause, span } = candidate;
  const isWaiting = sentenceOf(message, clause).some(
    (each) => isStalling(each) && !namedItems(message, state, each, 'loosely'),
  );
  const isTyped = clause.mentions.some((mention) => overlaps(mention, span));
  return (
    isWaiting &&
    !(
      isFullyRead(message, clause, [span]) &&
      (isTyped || WANTING.test(clause.plain) || isNegated(message.clauses, clause, span))
    )
  );
}

/** Something unread could change the value: a second candidate, an offset, or people who are not counted. */
function couldBeOtherwise(message: Message, candidate: Candidate, all: readonly Candidate[]): boolean {
  const { field, value, mode, unsure } = candidate;
  const hasRival =
    mode === undefined && all.some((other) => other.field === field && !sameValue(other.value, value));
  return (
    unsure === true ||
    hasRival ||
    hasLooseFigure(message, candidate, all) ||
    mayBeOffset(candidate) ||
    (field.kind === 'headcount' && leavesPeopleOut(message, candidate))
  );
}

/** "20k is too much, 12k is our limit": a later figure that no field took may be the real one. */
function hasLooseFigure(
  message: Message,
  { field, clause, span }: Candidate,
  all: readonly Candidate[],
): boolean {
  if (field.kind !== 'money' && field.kind !== 'headcount') return false;
  return sentenceOf(message, clause).some((each) =>
    each.mentions.some((mention) => {
      const next = each.words.find(({ start }) => start >= mention.end);
      const countsThing = next !== undefined && !FILLER.has(next.text);
      const isFigure =
        mention.kind === field.kind ||
        (mention.kind === 'number' && !countsThing && (each.turns || message.isCorrection));
      const isTaken = all.some((other) => overlaps(other.span, mention));
      return isFigure && mention.start > span.start && !isTaken && !isNegated(message.clauses, each, mention);
    }),
  );
}

function mayBeOffset({ field, clause, span }: Candidate): boolean {
  if (field.kind !== 'date' && field.kind !== 'time') return false;
  const [earlier, before] = clause.words
    .filter(({ end, text }) => end <= span.start && text !== 'the')
    .slice(-2);
  const [after, further] = clause.words.filter(({ start }) => start >= span.end);
  // In "we're after the 11th", it is what they want.
  const leads = OFFSETS.has((before ?? earlier)?.text ?? '') && !(before && SPEAKER.has(earlier?.text ?? ''));
  return leads || (OFFSETS.has(after?.text ?? '') && !further);
}
