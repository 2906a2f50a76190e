import { type Clause, informs } from '@/lib/language/clauses';
import { cuesOf, fieldsOfKind, type Message } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { contains, findPhrases, longestOnly, overlaps, type Span } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { optionsNear } from '@/lib/language/vocabulary/option-index';
import { pickedByPosition } from './positions';

export interface OptionHit extends Span {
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
    optionsNear(field, clause.words).flatMap((key) => {
      const { label = key, cues = [] } = field.options.get(key) ?? {};
      // "Parking" is not any "park".
      return [
        ...findPhrases(clause.words, [label], label.endsWith('ing') && !message.wanted.includes(field)),
        ...findPhrases(clause.words, cues),
      ].map((span) => ({ ...span, field, key }));
    }),
  );
  if (named.length === 0) return [];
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
    const near = optionsNear(field, clause.words);
    if (near.length === 0) return [];
    // In "landing at six", the word is the cue of the value beside it, and no part of Pelican Landing Lodge.
    const cues =
      clause.mentions.length > 0
        ? [...message.workflow.fields.values()]
            .filter((other) => other !== field)
            .flatMap((other) => findPhrases(clause.words, cuesOf(other)))
        : [];
    const isAsked = message.wanted.includes(field);
    const hitsOf = (names: KnownField['shortNames']) =>
      near.flatMap((key) =>
        findPhrases(clause.words, names.get(key))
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
