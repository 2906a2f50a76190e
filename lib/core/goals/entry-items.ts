import { splitAddress } from '@/lib/core/base/address';
import { listOf } from '@/lib/core/base/prose';
import { isList } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { rootOf } from '@/lib/core/lists/addresses';
import { entriesOf } from '@/lib/core/lists/entries';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import type { ProgramGoal } from './events';

/** `item.id`, which no key of a definition or of a person's revision can be. */
export const isEntryItem = ({ key }: { key: string }) => key.includes('.');

/** The goals with an item for each entry that an action is raised for, if that differs from the program. */
export function withEntryItems(draft: Draft): { goals: ProgramGoal[]; reason: string } | undefined {
  const { workflow, state } = draft;
  const wanted = actionsOf(draft).flatMap(({ key, entry, completes }) => {
    const field = workflow.fields.get(entry?.list ?? '');
    if (!entry || !field || !isList(field)) return [];
    const [goal, item] = splitAddress(rootOf(completes));
    const name = entriesOf(state, field).find(({ id }) => id === entry.id)?.name;
    const title = name
      ? `${workflow.items.get(`${goal}.${item}`)?.title} (${name})`
      : state.items[completes]?.title;
    // What a supplier has stays on the checklist until a person has called it off.
    return title && (name || agreedInputs(state, key)) ? { goal, key: `${item}.${entry.id}`, title } : [];
  });
  const goals = state.program.goals.map((goal) => ({
    ...goal,
    items: [
      ...goal.items.filter((item) => !isEntryItem(item)),
      ...wanted.filter((item) => item.goal === goal.key).map(({ key, title }) => ({ key, title })),
    ],
  }));
  const titlesIn = (from: ProgramGoal[]) =>
    from.flatMap(({ items }) => items.filter(isEntryItem).map(({ title }) => `“${title}”`));
  const [was, is] = [titlesIn(state.program.goals), titlesIn(goals)];
  if (was.length + is.length === 0 || JSON.stringify(goals) === JSON.stringify(state.program.goals))
    return undefined;
  const [added, dropped] = [
    is.filter((title) => !was.includes(title)),
    was.filter((title) => !is.includes(title)),
  ];
  const changed = added.length > 0 ? added : dropped;
  if (changed.length === 0 || changed.length > 3) return { goals, reason: 'It follows your list' };
  const verb = changed.length === 1 ? 'applies' : 'apply';
  return { goals, reason: `${listOf(changed)} ${added.length > 0 ? 'now' : 'no longer'} ${verb}` };
}
