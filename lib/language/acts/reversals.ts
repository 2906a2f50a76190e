import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';
import { thingsIn } from '@/lib/language/certainty/things';
import { type Clause, informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { fieldsOf } from '@/lib/language/finding';
import { cuesOf, type Message, quoteOf } from '@/lib/language/message';
import { REMOVING } from '@/lib/language/negation';
import { findPhrases, fold, lengthOf, oneOf, plainOf, wordsOf } from '@/lib/language/text';
import { hasJustWritten } from './agreement';
import { putsOff } from './decisions';
import { namedItems } from './named-items';

const UNDO = oneOf(
  String.raw`(?<!\b(?:dont|not|never|(?<!(?:make|do) )an|the) )\b(?:undo|ctrl z|revert(?= (?:that|it|the|my|to)\b)|reverse (?:that|it|the last|my last))\b|^revert$`,
  String.raw`\b(?:take|put|change|roll|switch) (?:(?:that|it) back|back (?:that|what|my last|the last))\b|\bback to (?:how|what) it was\b`,
);
const REDO = /(?<!\b(?:dont|not|never) )\b(?:redo|reapply)\b/;
/** Alone, these undo. Before a new answer they only announce it. */
const SECOND_THOUGHT =
  /^(?:(?:scrap|scratch|forget|ignore|cancel) (?:that|(?:my|that|the) last message|what i (?:just )?said|i said that)|go back)(?: please)?$/;
/** Straight after an answer, these may take it back, or only wave the next question away. */
const WAVING_AWAY =
  /^(?:(?:actually|no|oh) )*(?:never mind(?: that| then)?(?: (?:just )?(?:leave|forget) it)?|(?:never mind )?(?:just )?(?:leave|keep) (?:it|that|them) (?:as|how|the way) (?:it was|they were))$/;
const RETRACTING = new RegExp(
  String.raw`(?<!\b(?:dont|not|never) )\b(?:${REMOVING}|delete|clear|erase|scrub|ignore|withdraw|retract)\b`,
);

/** Undo, redo and retraction. `found` is what the rest of the message said. */
export function readReversals(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const [first] = message.clauses;
  const isWavedAway = found.length === 0 && WAVING_AWAY.test(plainOf(wordsOf(fold(message.text))));
  if (first && isWavedAway && hasJustWritten(message, state))
    return [{ clause: first, operation: { type: 'undo', quote: quoteOf(message, first), unsure: true } }];
  return message.clauses.filter(informs).flatMap((clause): Finding[] => {
    const quote = quoteOf(message, clause);
    const isUndo =
      (UNDO.test(clause.plain) && !putsOff(clause)) ||
      (found.length === 0 && SECOND_THOUGHT.test(clause.plain));
    if (isUndo || REDO.test(clause.plain)) {
      const [field, other] = namedFields(message, state, clause);
      return [
        { clause, operation: { type: isUndo ? 'undo' : 'redo', field: other ? undefined : field, quote } },
      ];
    }
    if (
      !RETRACTING.test(clause.plain) ||
      clause.mentions.length > 0 ||
      found.some((finding) => finding.clause === clause)
    )
      return [];
    const named = namedFields(message, state, clause);
    if (named.some((field) => fieldsOf(found).includes(field))) return [];
    const hasValue = (address: string) =>
      state.answers[address]?.value !== undefined ||
      factByKey(state, message.workflow.fields.get(address)?.factKey);
    return (named.some(hasValue) ? named.filter(hasValue) : named.slice(0, 1)).map((field) => ({
      clause,
      // "Cancel the dinner on Friday" names a field only in passing.
      operation: {
        type: 'retract',
        field,
        quote,
        unsure: thingsIn(message, clause).some(({ text }) => !RETRACTING.test(text)),
      },
    }));
  });
}

/** The field that a clause names best, or all the fields of an item that it names: "the dates". */
function namedFields(message: Message, state: State, clause: Clause): readonly string[] {
  const [best] = [...message.workflow.fields.values()]
    .flatMap((field) => findPhrases(clause.words, cuesOf(field)).map((span) => ({ ...span, field })))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const named = namedItems(message, state, clause, 'strictly');
  if (best && (!named || lengthOf(best) >= lengthOf(named))) return [best.field.address];
  return (
    (named?.isGoal && clause.plain.includes('skip') ? [] : named?.items)?.flatMap(
      (item) => message.workflow.items.get(item)?.answers ?? [],
    ) ?? []
  );
}
