import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { agreementIn } from '@/lib/language/acts/stance';
import { type Clause, contentWords, informs, speaksOfSelf } from '@/lib/language/clauses';
import { words } from '@/lib/language/common-words';
import type { Candidate, Finding } from '@/lib/language/finding';
import { cuesOf, fieldsOfKind, isPasted, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import {
  contains,
  covering,
  findPhrases,
  fold,
  longestOnly,
  overlaps,
  type Span,
  wordsOf,
} from '@/lib/language/text';
import { isFullyRead, sentenceOf, strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/vocabulary';
import { isEnquiry } from './open-question';
import { pickedByPosition } from './positions';

interface OptionHit extends Span {
  field: KnownField;
  key: string;
  clause: Clause;
  negated: boolean;
  /** Only a word of its name was said. */
  isPartial?: boolean;
}

/** The options of choices and lists that a clause names. */
export function optionHits(message: Message, clause: Clause): OptionHit[] {
  const named = searched.get(clause) ?? withPartial(message, clause, optionsNamed(message, clause));
  searched.set(clause, named);
  const { asked: field } = message;
  const key = pickedByPosition(message, clause);
  return named
    .map((hit) => ({
      ...hit,
      clause,
      negated: isNegated(message.clauses, clause, hit) || isOwned(clause, hit) || isOwnDoing(clause, hit),
    }))
    .concat(field && key ? { start: clause.start, end: clause.end, field, key, clause, negated: false } : []);
}

/** "We have our own boxes" asks for none, where "we want our own pool" does. */
const isOwned = ({ words, plain }: Clause, { start }: Span) =>
  words.findLast(({ end }) => end <= start)?.text === 'own' && !/\b(?:want|need|like)/.test(plain);

/** "We'll do the packing ourselves" asks for none. */
const isOwnDoing = ({ words }: Clause, span: Span) =>
  ['ourselves', 'myself'].includes(words.find(({ start }) => start >= span.end)?.text ?? '');

/** Many readers ask about each clause, and a workflow may have hundreds of options. */
const searched = new WeakMap<Clause, Omit<OptionHit, 'clause' | 'negated'>[]>();

function optionsNamed(message: Message, clause: Clause) {
  const named = fieldsOfKind(message, 'choice', 'list').flatMap((field) =>
    [...field.options].flatMap(([key, { label, cues = [] }]) =>
      // "Parking" is not any "park".
      [
        ...findPhrases(clause.words, [label], label.endsWith('ing') && !message.wanted.includes(field)),
        ...findPhrases(clause.words, cues),
      ].map((span) => ({ ...span, field, key })),
    ),
  );
  // Another field's cue can hold an option's word: a "conference room" is no conference.
  const otherCues = fieldsOfKind(message, 'boolean').flatMap((field) =>
    findPhrases(clause.words, cuesOf(field)),
  );
  const hits = longestOnly<Span>([...named, ...otherCues]);
  // Nor is "lodging", where a goal goes by that word, a form of "lodge".
  const goalCues = [...message.workflow.goals.values()].flatMap(({ cues }) =>
    findPhrases(clause.words, cues, true),
  );
  return named.filter(
    (hit) =>
      hits.includes(hit) &&
      !clause.mentions.some((name) => name.kind === 'proper' && contains(name, hit)) &&
      !goalCues.some((cue) => contains(cue, hit)),
  );
}

/** Adds the options that a clause names by a word of their own, as "colobus" does Colobus Hollow Camp. */
function withPartial(message: Message, clause: Clause, named: Omit<OptionHit, 'clause' | 'negated'>[]) {
  const strange = strangeWords(message, clause);
  const partial = fieldsOfKind(message, 'choice', 'list').flatMap((field) => {
    // In "landing at six", the word is the cue of the value beside it, and no part of Pelican Landing Lodge.
    const cues =
      clause.mentions.length > 0
        ? [...message.workflow.fields.values()]
            .filter((other) => other !== field)
            .flatMap((other) => findPhrases(clause.words, cuesOf(other)))
        : [];
    const isAsked = message.wanted.includes(field);
    const hitsOf = (names: KnownField['shortNames']) =>
      [...names].flatMap(([key, phrases]) =>
        findPhrases(clause.words, phrases)
          .filter((span) => ![...named, ...cues].some((hit) => overlaps(hit, span)))
          .map((span) => ({ ...span, field, key, isPartial: true })),
      );
    const telling = hitsOf(field.shortNames);
    if (isAsked)
      return telling.length > 0 || named.some((hit) => hit.field === field)
        ? telling
        : hitsOf(field.sharedNames);
    // Unasked, such a word may be used in its everyday sense, so it has to be the only strange one.
    const [only, other] = strange;
    return only && !other && informs(clause) ? telling.filter((hit) => contains(hit, only)) : [];
  });
  return [...named, ...partial];
}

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
      (isEnquiry(message, clause) && !field.options.get(key)?.description))
  )
    return true;
  if (clause.mood !== 'wish' || field.options.get(key)?.description) return false;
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
      (other) => other.field.kind === 'choice' && !other.field.options.get(other.key)?.description,
    )
  );
}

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
