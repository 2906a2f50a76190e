import { isPaused } from '@/lib/core/desk/pause';
import { REACH_AT } from '@/lib/core/forms/contact';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import { type Finding, operationsOf } from '@/lib/language/finding';
import { fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';

const GOING_ON =
  /^(?:(?:lets|can we|we can|you can|meanwhile|in the meantime|just) )*(?:carry on|continue|go on|keep going|move on|next question)\b/;

export const asksToGoOn = (state: State, { plain }: Clause) => isPaused(state) && GOING_ON.test(plain);

/** The answer to "how can they reach you?" is kept for the team, even where the workflow has no field for it. */
export function readWayToReach(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const pauses = operationsOf(found).some(
    (each) =>
      each.type === 'post-request' && each.tag === 'person' && (each.urgent || message.workflow.openingHours),
  );
  if (!isPaused(state) && !pauses) return [];
  const given = message.clauses.flatMap((clause) =>
    clause.mentions.flatMap((mention) =>
      (mention.kind === 'email' || mention.kind === 'phone') &&
      fieldsOfKind(message, mention.kind).length === 0
        ? { clause, value: String(mention.value) }
        : [],
    ),
  );
  const clause = given[0]?.clause;
  if (!clause) return [];
  const value = given.map((each) => each.value).join(', ');
  const quote = quoteOf(message, { start: clause.start, end: given.at(-1)?.clause.end ?? clause.end });
  return [
    { clause, operation: { type: 'fact', key: REACH_AT, value, text: `Can be reached at ${value}`, quote } },
  ];
}
