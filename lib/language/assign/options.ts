import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { agreementIn } from '@/lib/language/acts/stance';
import { type Clause, contentWords, informs, speaksOfSelf } from '@/lib/language/clauses';
import { words } from '@/lib/language/common-words';
import type { Candidate, Finding } from '@/lib/language/finding';
import { isPasted, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { covering, findPhrases, fold, type Span, wordsOf } from '@/lib/language/text';
import { isFullyRead, sentenceOf, strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { isEnquiry } from './open-question';
import { type OptionHit, optionHits } from './option-hits';

export function assignOptions(message: Message, clauses: readonly Clause[]): (Candidate | Finding)[] {
  const hits = clauses.flatMap((clause) => optionHits(message, clause).filter((hit) => counts(message, hit)));
  const all = everyOption(message, clauses, hits) ?? noOption(message, clauses, hits);
  return [...new Set(hits.map(({ field }) => field))]
    .filter((field) => field !== all?.field)
    .flatMap((field): (Candidate | Finding)[] => {
      const own = hits.filter((hit) => hit.field === field);
      return field.kind === 'list' ? changeList(message, field, own) : choose(message, field, own);
    })
    .concat(all ?? []);
}

/** "All of them" and "everything except the cleaning", to a question with a list for its answer. */
function everyOption(
  { asked: field }: Message,
  clauses: readonly Clause[],
  hits: OptionHit[],
): Candidate | undefined {
  const clause = clauses.find(({ plain }) =>
    /^(?:\w+ ){0,3}(?<!not |dont \w+ )(?:everything|all(?: of (?:them|those|it|the above))?|the lot)(?: please|$| (?:except|but|apart))/.test(
      plain,
    ),
  );
  if (field?.kind !== 'list' || !clause || field.options.size === 0) return undefined;
  const value = [...field.options.keys()].filter(
    (key) => !hits.some((hit) => hit.field === field && hit.key === key),
  );
  return { clause, span: clause, field, value, mode: 'set' };
}

/** "None, thanks" and "I don't want any", to the same question. */
function noOption(message: Message, [clause]: readonly Clause[], hits: OptionHit[]): Candidate | undefined {
  const { asked: field, answering } = message;
  if (
    field?.kind !== 'list' ||
    !field.required ||
    answering?.confirm ||
    hits.some((hit) => !hit.negated && hit.field === field)
  )
    return undefined;
  if (!clause || !informs(clause) || strangeWords(message, clause).length > 0) return undefined;
  const isNone =
    agreementIn(clause, false) === false ||
    clause.words.some(
      (word) =>
        ['none', 'nothing'].includes(word.text) ||
        (word.text === 'any' && isNegated(message.clauses, clause, word)),
    );
  return isNone ? { clause, span: clause, field, value: [], mode: 'set' } : undefined;
}

/** "Is there somewhere quiet?" states a preference. "Is there a pool?" and "…somewhere quiet to eat?" only ask. */
function counts(message: Message, hit: OptionHit): boolean {
  const { clause, field, key } = hit;
  if (namesSubject(message, field, key) && !isStressed(message, hit)) return false;
  if (isPasted(message) && !speaksOfSelf(clause) && !message.text.slice(0, hit.start).trimEnd().endsWith(':'))
    return false;
  if (informs(clause)) return true;
  if (
    message.wanted.includes(field) &&
    ((clause.mood === 'hearsay' && !message.isOpening) ||
      (clause.mood === 'supposition' && isBeforeCondition(clause, hit)) ||
      (isEnquiry(message, clause) && !isCard(field, key)))
  )
    return true;
  if (clause.mood !== 'wish' || isCard(field, key)) return false;
  // "…somewhere quiet to eat?" asks about something else.
  if (
    strangeWords(message, clause).some(({ start }) =>
      clause.words.some((word) => word.text === 'to' && word.end + 1 === start),
    )
  )
    return false;
  const isOpenEnded = sentenceOf(message, clause).some(({ words }) =>
    words.some(({ text }) => OPEN_ENDED.has(text)),
  );
  return (
    isOpenEnded ||
    optionHits(message, clause).some(
      (other) => other.field.kind === 'choice' && !isCard(other.field, other.key),
    )
  );
}

/** People ask about such an option without wanting it. */
const isCard = (field: Field, key: string) =>
  Boolean(field.catalogueFor ?? field.options.get(key)?.description);

/** "A corner one if there's any left" is a choice, whatever it hangs on. */
const isBeforeCondition = ({ words }: Clause, { end }: Span) =>
  (words.find(({ text }) => text === 'if')?.start ?? 0) >= end &&
  words.filter((word) => word.end < end).length <= 2;

const OPEN_ENDED = words(
  'somewhere anywhere something anything place places one ones other others another any with',
);

/** An option may be the workflow's own word for what it is all about. Then it is mostly used in that sense. */
function namesSubject({ workflow }: Message, field: Field, key: string): boolean {
  const label = field.options.get(key)?.label ?? key;
  return findPhrases(wordsOf(fold(workflow.description ?? '')), [label]).length > 0;
}

/** It is the option where it is the point of its clause, or set against another. */
function isStressed(message: Message, hit: OptionHit): boolean {
  const { clause, field, key } = hit;
  const rivals = message.clauses
    .flatMap((each) => optionHits(message, each))
    .filter((other) => other.field === field && other.key !== key);
  if (rivals.length > 0) return rivals.every(({ negated }) => negated);
  return (
    message.wanted.includes(field) ||
    (message.answering !== undefined && contentWords(clause, [hit]).length === 0 && clause.words.length <= 3)
  );
}

function choose(message: Message, field: KnownField, hits: OptionHit[]): (Candidate | Finding)[] {
  const affirmed = hits.filter(({ negated }) => !negated);
  const whole = affirmed.filter(
    (hit) => !hit.isPartial || !affirmed.some((other) => other.clause === hit.clause && !other.isPartial),
  );
  const indifference = affirmed.filter(({ key }) => field.options.get(key)?.noPreference);
  const wanted = indifference.length > 0 ? indifference : whole;
  const dropped = hits.find(({ key }) => key === answerOf(message.answers, field.address));
  if (wanted.length === 0 && dropped) {
    const { clause } = dropped;
    const unsure = !sentenceOf(message, clause).every((each) => isFullyRead(message, each));
    return [
      {
        clause,
        operation: { type: 'retract', field: field.address, quote: quoteOf(message, clause), unsure },
      },
    ];
  }
  if (new Set(wanted.map(({ key }) => key)).size > 1 && wanted[0]?.clause.mood === 'wish') return [];
  return wanted.map((hit) => ({
    clause: hit.clause,
    span: hit,
    field,
    value: hit.key,
    unsure: isGuess(message, hit),
  }));
}

/** An everyday word of an option's name picks it only in answer to its question. */
const isGuess = (message: Message, hit: OptionHit) =>
  hit.isPartial &&
  !message.wanted.includes(hit.field) &&
  isEnglish(fold(message.text.slice(hit.start, hit.end)));

function changeList(message: Message, field: KnownField, hits: OptionHit[]): Candidate[] {
  const current = answerOf(message.answers, field.address);
  const added = hits.filter(({ negated }) => !negated);
  const removed = hits.filter(
    ({ negated, key }) => negated && Array.isArray(current) && current.includes(key),
  );
  const replaces = added.some(
    ({ clause }) =>
      findPhrases(clause.words, [
        'only need',
        'only want',
        'just need',
        'just want',
        ...(message.isCorrection ? ['just', 'only'] : []),
      ]).length > 0,
  );
  return [removed, added].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const mode = group === removed ? 'remove' : replaces ? 'set' : 'add';
    const value = [...new Set(group.map(({ key }) => key))];
    const unsure = group.some((hit) => isGuess(message, hit));
    return { clause: first.clause, span: first, quoted: covering(...group), field, value, mode, unsure };
  });
}
