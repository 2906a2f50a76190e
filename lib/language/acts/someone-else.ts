import type { Field } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';
import { type Clause, informs } from '@/lib/language/clauses';
import { NEGATIONS } from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { OUTSIDERS, PARTNERS_AND_PARENTS } from '@/lib/language/people';
import { fold } from '@/lib/language/text';

const DOING_IT = '(?:(?:booking|planning|arranging|filling)(?: this| it)?(?: in| out)? for|on behalf of)';
/** One grown person. Whoever books for their family or their children is likely to come too. */
const WHOM = String.raw`(?:someone else|(?:an?|my|our) (?:${OUTSIDERS}|${PARTNERS_AND_PARENTS})(?!['\w]))`;
const FOR_ANOTHER = new RegExp(
  String.raw`\b(?:${DOING_IT}|(?<what>\w+)(?: is|'s) (?:actually )?for) ${WHOM}`,
);
const WITH_SPEAKER =
  /\b(?:(?:and|with|plus) (?:me|myself|i(?!['\w]| [a-z])|us|my|our|\d+|two|three)|too|as well)\b/;

/**
 * "I'm booking for a friend" takes the traveler's own details, where memory supplied them, off this
 * conversation. `state` is without them, so that the friend's diet is not read as an addition to theirs.
 */
export function readSomeoneElse(message: Message, state: State): { found: Finding[]; state: State } {
  const clause = message.clauses.find((each) => namesAnother(each, message.workflow.noun));
  // A guest's "for my sister" may well mean the traveler.
  if (!clause || state.hasGuest || WITH_SPEAKER.test(fold(message.text))) return { found: [], state };
  const fields = [...message.workflow.fields.values()].filter(({ remembered }) => remembered);
  const isCarried = ({ factKey }: Field) => factByKey(state, factKey)?.source.rememberedFrom;
  const forms = fields.filter((field) => field.kind === 'name' && isCarried(field)).map(({ form }) => form);
  const own = fields.filter((field) => forms.includes(field.form) && isCarried(field));
  const quote = quoteOf(message, clause);
  return {
    found: own.map(({ address: field }) => ({
      clause,
      operation: { type: 'retract', field, once: true, quote },
    })),
    state: {
      ...state,
      facts: state.facts.filter(({ key }) => !own.some(({ factKey }) => factKey === key)),
      answers: Object.fromEntries(
        Object.entries(state.answers).filter(([field]) => !own.some(({ address }) => address === field)),
      ),
    },
  };
}

function namesAnother(clause: Clause, noun: string): boolean {
  if (!informs(clause) || clause.hedged || clause.words.some(({ text }) => NEGATIONS.has(text))) return false;
  const match = FOR_ANOTHER.exec(clause.plain);
  return match !== null && ['booking', fold(noun), undefined].includes(match.groups?.what);
}
