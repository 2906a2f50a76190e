import { addressesOf } from '@/lib/core/goals/goals';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { Message } from '@/lib/language/message';
import { findPhrases, lengthOf, type Span } from '@/lib/language/text';

type NamedItems = Span & { items: string[]; isGoal: boolean };

/**
 * The item, or the whole goal, that a clause names best. `strictly` goes by titles, labels and
 * the item's own cues. `loosely` adds its fields' cues, which include verbs such as "arrive".
 */
export function namedItems(
  message: Message,
  state: State,
  clause: Clause,
  how: 'strictly' | 'loosely',
): NamedItems | undefined {
  const { workflow, asked } = message;
  const hits = state.program.goals.flatMap((goal) => {
    const items = addressesOf(goal);
    const whole = findPhrases(clause.words, workflow.goals.get(goal.key)?.cues).map((span) => ({
      ...span,
      items,
      isGoal: true,
    }));
    const single = items.flatMap((address) => {
      const item = workflow.items.get(address);
      const fields = (item?.answers ?? []).flatMap((field) => workflow.fields.get(field) ?? []);
      const phrases = [
        state.items[address]?.title ?? '',
        ...(item?.cues ?? []),
        ...fields.flatMap((field) => [field.label, ...(how === 'loosely' ? (field.cues ?? []) : [])]),
      ];
      return findPhrases(clause.words, phrases).map((span) => ({ ...span, items: [address], isGoal: false }));
    });
    return [...whole, ...single];
  });
  const isAsked = ({ items }: NamedItems) =>
    items.some((item) => workflow.items.get(item)?.answers.includes(asked?.address ?? ''));
  return hits.sort((a, b) => lengthOf(b) - lengthOf(a) || Number(isAsked(b)) - Number(isAsked(a)))[0];
}
