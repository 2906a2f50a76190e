import { WANTING } from '@/lib/language/assign/booleans';
import { cuesIn } from '@/lib/language/assign/choose-field';
import type { Clause } from '@/lib/language/clauses';
import { hasSubject } from '@/lib/language/clauses';
import {
  DETERMINERS,
  ELSEWHERE,
  FILLER,
  NEUTRAL,
  PAST,
  REQUESTING,
  SPEAKER,
  THIRD_PERSON,
  words,
} from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, fieldsOfKind, isCorrecting, isPasted, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isPersonWord } from '@/lib/language/people';
import type { Span, Word } from '@/lib/language/text';
import { contains, findPhrases, fold, isCapitalised, plainOf, stemOf } from '@/lib/language/text';
import { sentenceOf, strangeWords } from '@/lib/language/unread';
import { isSomeOfUs } from './party';
import { leadOf, PREPOSITIONS, thingsIn } from './things';

const WISHING = new Set(['want', 'need', 'like', 'love', 'prefer', 'fancy', 'insist'].map(stemOf));
/** An amount said with these may be for more than its field covers. */
const IN_ALL = ['total', 'whole', 'all in', 'altogether', 'overall', 'entire', 'for both', 'for all'];
/** Between a verb and a day, these are its object: "leave it with you till Monday". */
const OBJECTS = words('it you them him her work');

export function hasCue({ field, clause, span }: Candidate): boolean {
  const namesItself = ['choice', 'list', 'boolean', 'name', 'text'].includes(field.kind);
  return namesItself || findPhrases(clause.words, cuesOf(field)).some((cue) => !contains(span, cue));
}

/** The clause with the subject that this one shares. */
const headOf = (message: Message, clause: Clause) =>
  sentenceOf(message, clause).findLast(
    (each) => each.start <= clause.start && (hasSubject(each) || each.mood !== 'statement'),
  ) ?? clause;

/** It is said of the speaker or their party, or has no subject at all. */
export function isOfSpeaker(message: Message, clause: Clause): boolean {
  const [first = ''] = (clause.continues ? headOf(message, clause) : clause).plain.split(' ');
  return (
    clause.words.some(({ text }) => SPEAKER.has(text) || text === 'us') ||
    !(DETERMINERS.has(first) || THIRD_PERSON.has(first) || first.startsWith('you') || first.startsWith('it'))
  );
}

/** The speaker asks for something, or says of themselves what a cue names. */
export function isRequest(message: Message, candidate: Candidate): boolean {
  const head = headOf(message, candidate.clause);
  const said = [...head.words, ...candidate.clause.words].map(({ text }) => text);
  if (said.some((word) => THIRD_PERSON.has(word) && !word.startsWith('the'))) return false;
  return (
    head.mood !== 'statement' ||
    said.some((word) => REQUESTING.has(word) || (SPEAKER.has(word) && hasCue(candidate)))
  );
}

/** Whether a value may belong to something other than its field. What gives that away depends on its kind. */
export function mayBeOfAnother(message: Message, candidate: Candidate, all: readonly Candidate[]): boolean {
  const { field, clause, span } = candidate;
  const lead = leadOf(message, candidate);
  const things = lead.things.filter(({ text }) => !isPersonWord(text));
  const isOfPerson = things.length < lead.things.length;
  const trail = thingsIn(message, clause).filter(
    ({ start, text }) => start >= span.end && !isPersonWord(text),
  );
  const hasOddVerb = lead.words.length > lead.things.length && !isOfSpeaker(message, clause);
  // A ticket is full of strange words, and its layout says what each value is.
  if (isPasted(message) && (field.kind === 'code' || field.kind === 'time')) return false;
  // Without an author's cues the readers know few words, so a plain request may name a thing or two that they don't.
  if (field.isUncued && isRequest(message, candidate) && things.length <= 2 && !isOfPerson) return false;

  switch (field.kind) {
    case 'email':
    case 'phone': {
      const isOwned = clause.words.some(
        (word) =>
          word.start < span.start &&
          (THIRD_PERSON.has(word.text) || (lead.words.includes(word) && isPossessive(message, word))),
      );
      const isOurs = clause.words.some(({ text }) => ['me', 'my', 'us', 'our'].includes(text));
      return (
        isOwned ||
        isOfPerson ||
        (things.length > 0 && !isOurs) ||
        (!hasCue(candidate) && followsAnother(message, candidate, all))
      );
    }
    case 'choice':
    case 'list': {
      // "A rustic lodge" is a lodge. "A pool table" and "a camp in the Mara" are not ours.
      const isWish = isOfSpeaker(message, clause) || clause.words.some(({ stem }) => WISHING.has(stem));
      const isOwner = (word: Word) =>
        (word.end !== span.start - 1 || word.text.endsWith('s')) &&
        (!isWish || follows(word.text, clause, span, 3));
      const isHeadless =
        trail.some((word) => word.start === span.end + 1 || isCapitalised(quoteOf(message, word))) ||
        clause.words.some(({ start, text }) => start === span.end + 1 && text === 'day');
      return (
        isHeadless || hasOddVerb || isErrand(candidate) || (isOfPerson && !isWish) || things.some(isOwner)
      );
    }
    case 'boolean': {
      const isRefused = isNegated(message.clauses, clause, span);
      const purpose =
        clause.words.find(({ text, start }) => start >= span.end && text === 'to')?.start ?? clause.end;
      const rest = strangeWords(message, clause).filter(
        (word) =>
          word.start >= span.end &&
          word.start < purpose &&
          !isPersonWord(word.text) &&
          !follows('from', clause, word),
      );
      // What follows may say the opposite ("a transfer would be a waste"), unless the speaker has asked for it.
      const isAskedFor =
        WANTING.test(plainOf(clause.words.filter(({ end }) => end <= span.start))) &&
        trail.length <= 1 &&
        !trail.some((word) => follows('for', clause, word, 3));
      return (
        things.length > 0 ||
        isErrand(candidate) ||
        isOtherLeg(message, clause) ||
        (rest.length > 0 && !isRefused && !isAskedFor)
      );
    }
    case 'text':
    case 'name':
      // A need may be any companion's, however they are called.
      return things.length > (field.terms && clause.plain.startsWith('my ') ? 1 : 0);
    case 'money':
      return (
        lead.things.length + trail.length > 0 ||
        hasOddVerb ||
        sentenceOf(message, clause).some(({ words: said }) => findPhrases(said, IN_ALL, true).length > 0)
      );
    case 'headcount':
      // "I've asked three people" counts whom they asked.
      return (
        things.length > 0 ||
        hasOddVerb ||
        lead.words.some(({ end }) => end === span.start - 1) ||
        (clause.mentions.some(({ kind }) => kind === 'number') &&
          !hasCue(candidate) &&
          followsAnother(message, candidate, all)) ||
        isSomeOfUs(message, candidate)
      );
    default: {
      // The day of "a fire in the kitchen yesterday" is the day of what its clause reports.
      if (field.notInFuture && all.some((other) => other.clause === clause && other.field !== field))
        return false;
      if (lead.things.length > 0 || hasOddVerb || hasObject(message, candidate)) return true;
      if (hasCue(candidate)) return false;
      // With no cue, the verb is all that says what a day is for. A range or a length can be little but the stay.
      const isStay = clause.mentions.some(
        (mention) => mention.kind === 'duration' || (mention.kind === 'date' && mention.until),
      );
      return (
        trail.length > 0 || (lead.words.length > 0 && !isStay) || followsAnother(message, candidate, all)
      );
    }
  }
}

const isPossessive = (message: Message, word: Word) => fold(quoteOf(message, word)).endsWith("'s");

const follows = (word: string, { words: all }: Clause, span: Span, within = 1) =>
  all
    .filter(({ end }) => end <= span.start)
    .slice(-within)
    .some(({ text }) => text === word);

/** "I have to pick up the kids" is something that the speaker does, and nothing that they want of us. */
const isErrand = ({ clause, span }: Candidate) =>
  findPhrases(clause.words, ['I have to', 'Ive got to', 'I must'], true).some(
    ({ end }) => end <= span.start,
  ) && !clause.plain.includes('have to have');

/** The cues of a stay's two ends are verbs of coming and going, which mean something else when they have an object. */
function hasObject(message: Message, { clause, span, field }: Candidate): boolean {
  if (field.kind !== 'date' || !field.side || field.isUncued || message.isCorrection) return false;
  const cues = cuesIn(clause, fieldsOfKind(message, field.kind));
  const speaker =
    clause.words.findLast(({ text, end }) => SPEAKER.has(text) && end <= span.start)?.end ?? span.start;
  return (
    cues.some((cue) => follows('on', clause, cue) && cue.end < span.start) ||
    clause.words.some(
      (word) =>
        OBJECTS.has(word.text) &&
        word.start > speaker &&
        word.end <= span.start &&
        !cues.some((cue) => contains(cue, word)) &&
        !follows('for', clause, word) &&
        !follows('to', clause, word),
    )
  );
}

/** In "please cc my assistant, tom@example.com", a bare value belongs to the clause before it. */
function followsAnother(message: Message, { clause, field }: Candidate, all: readonly Candidate[]): boolean {
  const previous = message.clauses[message.clauses.indexOf(clause) - 1];
  const isBareValue = clause.words.every(
    (word) =>
      PREPOSITIONS.has(word.text) ||
      ['the', 'make', 'it', 'so'].includes(word.text) ||
      clause.mentions.some((mention) => contains(mention, word)),
  );
  if (!previous || !isBareValue || (previous.sentence !== clause.sentence && !message.isCorrection))
    return false;
  const isOurs =
    all.some((other) => other.clause === previous) ||
    (hasSubject(previous) && findPhrases(previous.words, cuesOf(field)).length > 0);
  return !isOurs && thingsIn(message, previous).length > 0;
}

/** "An uber back", "a car there for a day": it is for some other leg, or some other time. */
function isOtherLeg({ workflow }: Message, { words: all, mentions }: Clause): boolean {
  const cues = [...workflow.fields.values()].flatMap((field) => findPhrases(all, cuesOf(field)));
  const leadsAway = (word: Word, index: number) =>
    ELSEWHERE.has(word.text) && all[index + 1]?.text !== 'on' && !cues.some((cue) => contains(cue, word));
  return mentions.some(({ kind }) => kind === 'duration') || all.some(leadsAway);
}

/** "We emailed on Monday", "there were going to be eight". "I was hoping for Friday" is only polite. */
export function isInPast({ isCorrection }: Message, { clause, span }: Candidate): boolean {
  const before = clause.words.filter(({ end }) => end <= span.start).map(({ text }) => text);
  return before.some((word, index) => {
    const [previous = '', next = ''] = [before[index - 1], before[index + 1]];
    if (word === 'was' || (word === 'were' && ['there', 'we', 'it'].includes(previous))) {
      const isPolite = next.endsWith('ing') && next !== 'going' && (FILLER.has(next) || NEUTRAL.has(next));
      return !isPolite && !(isCorrection && previous === 'it');
    }
    const isVerb = word.endsWith('ed') && !word.endsWith('eed') && ['i', 'we', 'it'].includes(previous);
    return PAST.has(word) || (isVerb && !NEUTRAL.has(word) && !isCorrecting(word));
  });
}

/** "To lodge a complaint", "I've been quiet" and "the wifi is terrible" ask for nothing. */
export function isOtherSense(message: Message, { field, clause, span }: Candidate): boolean {
  if (field.kind !== 'choice' && field.kind !== 'list') return false;
  const next = clause.words.find(({ start }) => start >= span.end)?.text ?? '';
  const isTopic =
    ['the', 'my', 'your'].includes(clause.words[0]?.text ?? '') && clause.words[1]?.start === span.start;
  return (
    ['been', 'being', 'gone'].some((word) => follows(word, clause, span, 2)) ||
    (follows('to', clause, span) && DETERMINERS.has(next)) ||
    (isTopic && strangeWords(message, clause).length > 0)
  );
}
