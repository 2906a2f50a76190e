import { goalKeyOf } from '@/lib/core/base/address';
import { capitalise } from '@/lib/core/base/prose';
import { itemsUsing } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import type { Todo } from '@/lib/core/turns/todo';
import { bookablesOf } from '@/lib/language/catalogues/bookable';
import { type Clause, informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { isPasted, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { covering, findPhrases } from '@/lib/language/text';
import { namedActions } from './named-actions';
import { namedItems } from './named-items';

const EXISTS_ALREADY =
  /^(?:thanks|thank|wheres|where is|is|has)\b|\b(?:the|that|this|your|my|our) \w+ (?:is|was|looks)\b|\b(?:already|own|as per|according|e?mail|print|love the|like the)\b|^(?:i|we) have\b/;

/** Requests that one of the workflow's other agents is there for. */
export function readDelegations(message: Message): Finding[] {
  if (isPasted(message)) return [];
  return [...message.workflow.agents.values()].flatMap(({ key: tag, cues }) => {
    const clause = message.clauses.find(
      (each) =>
        each.mood !== 'supposition' &&
        each.mood !== 'hearsay' &&
        !EXISTS_ALREADY.test(each.plain) &&
        findPhrases(each.words, cues).some((span) => !isNegated(message.clauses, each, span)),
    );
    if (!clause) return [];
    // Its conditions may follow: "plan our days, but no boats".
    const rest = message.clauses.filter(
      ({ sentence, start, plain }) =>
        sentence === clause.sentence && start > clause.start && !ERRAND.test(plain),
    );
    const quote = quoteOf(message, covering(clause, ...rest));
    return [{ clause, operation: { type: 'post-request', tag, text: capitalise(quote), quote } }];
  });
}

const ERRAND =
  /^(?:(?:can|could|would|will) you )?(?:(?:please|also) )*(?=(?:book|find|arrange|organi[sz]e|sort|plan|get|put|draft|make|suggest|send)\b)/;
const MOST_PARTS = 8;

/** The parts of a request with several: "find us a lodge, book a transfer and plan our days". */
export function readTodos(message: Message, state: State, found: readonly Finding[]): Todo[] {
  const parts = message.clauses.flatMap((clause) => {
    const lead = informs(clause) && !clause.hedged ? ERRAND.exec(clause.plain)?.[0] : undefined;
    const waitsFor = lead === undefined ? undefined : awaitedBy(message, state, clause, found);
    const verb = clause.words.at(-clause.plain.slice(lead?.length).split(' ').length);
    return waitsFor && verb
      ? { text: capitalise(quoteOf(message, { start: verb.start, end: clause.end })), waitsFor }
      : [];
  });
  const distinct = [...new Map(parts.map((part) => [part.waitsFor, part])).values()];
  if (distinct.length < 2) return [];
  const earlier = state.todos.filter(
    ({ done, waitsFor }) => !done && !distinct.some((part) => part.waitsFor === waitsFor),
  );
  return [...earlier, ...distinct].slice(-MOST_PARTS);
}

/** The agent, the action's item or the goal whose result would finish what a clause asks for. */
function awaitedBy(
  message: Message,
  state: State,
  clause: Clause,
  found: readonly Finding[],
): string | undefined {
  const { workflow } = message;
  const own = found.flatMap((finding) =>
    finding.clause === clause && 'operation' in finding ? finding.operation : [],
  );
  const agent = own.find((operation) => operation.type === 'post-request');
  if (agent) return workflow.agents.get(agent.tag)?.key;
  // "Find us a room" asks for no booking.
  const unasked = bookablesOf(message).filter(
    ({ field }) => !own.some((operation) => operation.type === 'answer' && operation.field === field.address),
  );
  const action = namedActions(message, state, clause).find(
    (each) => !unasked.some(({ action }) => action === each),
  );
  if (action) return action.completes;
  if (/^(?:make|put|get)\b/.test(clause.plain)) return undefined;
  const answered = own.flatMap((operation) =>
    operation.type === 'answer' ? itemsUsing(workflow, operation.field) : [],
  );
  const item = namedItems(message, state, clause, 'strictly')?.items[0] ?? answered[0]?.address;
  return item && goalKeyOf(item);
}
