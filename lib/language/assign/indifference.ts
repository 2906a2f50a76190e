import type { Clause } from '@/lib/language/clauses';
import { NEGATIONS } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import { cuesOf, type Message } from '@/lib/language/message';
import { findPhrases } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { optionHits } from './option-hits';

const INDIFFERENCE =
  /\b(?:(?:dont|do not) (?:really |much |particularly )?(?:mind|care)|(?:no|dont have an?y?|do not have an?y?)(?: \w+){0,2} preferences?|not (?:too |really |that )?(?:fussed|fussy|bothered|picky|particular|important|concerned|an issue)|(?:doesnt|does not|dont|wont) (?:really )?matter|no matter|no strong (?:view|feeling|opinion)s?|couldnt care less|makes? no difference|all the same|whatever|whichever|up to you|surprise (?:us|me)|(?:im|am|were|are) (?:easy|flexible)|open to any\w*)\b|^(?:any|anything|anywhere|anytime|either|both)(?: one| way| of (?:them|those))?(?: is| are| would| will| works| goes| really| please|$)/;

/** The fields that a clause says don't matter: those that it names, else those that were asked for. */
export function indifferentIn(message: Message, clause: Clause): KnownField[] {
  const { plain, words } = clause;
  if (!INDIFFERENCE.test(plain) && !words.some(({ text }) => text === 'any')) return [];
  const fields = [...message.workflow.fields.values()];
  const cuesAt = (field: KnownField) => findPhrases(words, cuesOf(field));
  const named = fields.filter(
    (field) =>
      cuesAt(field).length > 0 &&
      (field.kind !== 'place' || message.wanted.includes(field)) &&
      field.kind !== 'date',
  );
  // "Any airline" says it. "Are there any stars?" and "not any day" don't.
  const anys = words.flatMap(({ text }, index) => (text === 'any' ? words.slice(index + 1, index + 2) : []));
  const afterAny = fields.filter((field) =>
    cuesAt(field).some(({ start }) => anys.some((word) => word.start === start)),
  );
  const isStated =
    clause.mood === 'statement' &&
    !words.some(({ text }) => NEGATIONS.has(text) || ['if', 'there', 'have'].includes(text));
  if (!INDIFFERENCE.test(plain))
    return isStated ? afterAny.filter(({ noPreference, kind }) => noPreference && kind !== 'boolean') : [];

  // "We don't mind a camp" accepts a camp, and "I don't mind sharing" sharing.
  const accepts =
    /\bmind (?:an?|the|\w+ing)\b(?!.*\bor\b)/.test(plain) && !named.some(({ kind }) => kind === 'choice');
  if (accepts) return [];
  // In "lodge or camp, it's all the same", the options name their field.
  const listed = message.clauses
    .filter(({ sentence }) => sentence === clause.sentence)
    .flatMap((each) => optionHits(message, each));
  const torn = fields.filter(
    (field) =>
      new Set(listed.flatMap((hit) => (hit.field === field && !hit.negated ? hit.key : []))).size > 1,
  );
  return ([named, torn].find(({ length }) => length > 0) ?? message.wanted).filter(
    ({ noPreference }) => noPreference,
  );
}

/** Adds "no preference" to what the other readers found. A value given for the same field in another clause wins. */
export function assignIndifference(
  message: Message,
  clauses: readonly Clause[],
  found: Candidate[],
): Candidate[] {
  return clauses.reduce((kept, clause) => {
    const fields = indifferentIn(message, clause);
    // After two questions, a bare "doesn't matter" may be to either.
    const isVague =
      fields.length > 1 && fields.every((field) => findPhrases(clause.words, cuesOf(field)).length === 0);
    const isListed = ({ field }: Candidate) => kept.filter((other) => other.field === field).length > 1;
    const rest = kept.filter(
      (each) => !(fields.includes(each.field) && (each.clause === clause || isListed(each))),
    );
    const answers = fields
      .filter((field) => !rest.some((each) => each.field === field))
      .map((field) => ({ clause, span: clause, field, value: field.noPreference ?? '', unsure: isVague }));
    return [...rest, ...answers];
  }, found);
}
