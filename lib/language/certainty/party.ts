import type { Clause } from '@/lib/language/clauses';
import { hasSubject, informs } from '@/lib/language/clauses';
import { NEGATIONS, PREDICATES, SHIFTING, SPEAKER, words } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isPersonWord } from '@/lib/language/people';
import { contains, findPhrases, isCapitalised } from '@/lib/language/text';
import { sentenceOf, strangeWords } from '@/lib/language/unread';
import { thingsIn } from './things';

/** With these after it, a count is not the whole party. */
const BEYOND = words('plus besides excluding other another each');
const LONGEST_ENTRY = 4;

/** "Four of us want to climb" counts some of the party, and "four of us are coming" all of it. */
export function isSomeOfUs(message: Message, { clause, span }: Candidate): boolean {
  const rest = clause.words.filter(({ start }) => start >= span.end);
  const isSubject = !clause.words.some(
    ({ end, text }) => end <= span.start && (SPEAKER.has(text) || text.startsWith('there') || text === 'for'),
  );
  if (!isSubject) return false;
  const saysMore =
    rest.some(({ text }) => SHIFTING.has(text) && text !== 'total') ||
    findPhrases(
      rest,
      [...message.workflow.fields.values()].flatMap(({ terms = [] }) => terms),
    ).length > 0;
  const isOfStay = clause.mentions.length > 1 && thingsIn(message, clause).length === 0;
  const hasPredicate = PREDICATES.has(rest[0]?.text ?? '');
  const strange = strangeWords(message, clause).filter(
    (word) => rest.includes(word) && !isPersonWord(word.text),
  );
  return !isOfStay && (strange.length > 0 || (hasPredicate && saysMore));
}

/** People whom the message names, and the count may lack: "three of us plus the nanny". */
export function leavesPeopleOut(message: Message, { clause, span }: Candidate): boolean {
  const mention = clause.mentions.find((each) => contains(each, span));
  const isTotal = mention?.kind !== 'headcount' || mention.isTotal === true;
  const others = (
    isTotal
      ? sentenceOf(message, clause)
      : message.clauses.filter((each) => informs(each) && each.sentence >= clause.sentence)
  )
    .flatMap((each) => each.words.map((word) => ({ word, each })))
    .filter(
      ({ word, each }) => !each.mentions.some((other) => other.kind === 'headcount' && contains(other, word)),
    );
  const isChangedLater = message.mentions.some(
    (each) => each.kind === 'headcount' && each.start > span.start && (each.relative || !isTotal),
  );
  if (
    isChangedLater ||
    message.text.includes('not counting') ||
    others.some(({ word }) => BEYOND.has(word.text) && word.start > span.start)
  )
    return true;

  const [before, after] = [-1, 1].map((step) => message.clauses[message.clauses.indexOf(clause) + step]);
  const isListed = (other?: Clause) => other?.sentence === clause.sentence && namesSomeone(message, other);
  if (after?.continues && isListed(after)) return true;
  const isUncounted = ({ word, each }: (typeof others)[number]) =>
    isPersonWord(word.text) &&
    strangeWords(message, each).includes(word) &&
    !isNegated(message.clauses, each, word);
  return !isTotal && (isListed(before) || others.some(isUncounted));
}

/** A short entry of a list that is a person, a name, or a number of something unknown. */
function namesSomeone(message: Message, clause: Clause): boolean {
  const isCounted = clause.mentions.some(({ kind }) => kind === 'number');
  return (
    !hasSubject(clause) &&
    clause.words.length <= LONGEST_ENTRY &&
    !clause.words.some(({ text }) => NEGATIONS.has(text)) &&
    strangeWords(message, clause).some(
      (word) => isCounted || isPersonWord(word.text) || isCapitalised(quoteOf(message, word)),
    )
  );
}
