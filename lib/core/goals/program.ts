import type { Outline } from '@/lib/core/adoption/events';
import { goalKeyOf } from '@/lib/core/base/address';
import { sameValue } from '@/lib/core/base/json';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Answers } from '@/lib/core/definition/definition';
import { isKey } from '@/lib/core/definition/mistakes';
import { toProgramGoal } from '@/lib/core/definition/outline';
import type { Draft } from '@/lib/core/draft';
import type { OperationOf } from '@/lib/core/operations';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import { isEntryItem, withEntryItems } from './entry-items';
import type { ProgramGoal } from './events';
import { addressesOf } from './goals';

/**
 * Sets the first program, then revises it whenever a goal's condition turns. Only the turning
 * counts, so a revision that a person made is never reset.
 */
export function reconcileProgram(draft: Draft, answers: Answers): void {
  const defined = [...draft.workflow.goals.values()];
  if (draft.state.program.version === 0) {
    emitRevision(draft, 'The starting program', defined.filter((goal) => !goal.when).map(toProgramGoal));
  }
  for (const [index, goal] of defined.entries()) {
    const { goals, conditionsMet } = draft.state.program;
    if (!goal.when || goal.when(answers) === conditionsMet.includes(goal.key)) continue;
    if (conditionsMet.includes(goal.key) && isWithSupplier(draft, goal.key)) continue;

    const others = goals.filter(({ key }) => key !== goal.key);
    if (conditionsMet.includes(goal.key)) {
      const stillMet = conditionsMet.filter((key) => key !== goal.key);
      emitRevision(draft, `“${goal.title}” no longer applies`, others, stillMet);
    } else {
      const later = others.findIndex(({ key }) => defined.slice(index).some((other) => other.key === key));
      const revised = others.toSpliced(later === -1 ? others.length : later, 0, toProgramGoal(goal));
      emitRevision(draft, `“${goal.title}” now applies`, revised, [...conditionsMet, goal.key]);
    }
  }
  const followed = withEntryItems(draft);
  if (followed) emitRevision(draft, followed.reason, followed.goals);
}

/** What has been sent stays on the checklist until a person has called it off. */
const isWithSupplier = (draft: Draft, goal: string) =>
  actionsOf(draft).some(
    ({ key, completes }) => goalKeyOf(completes) === goal && agreedInputs(draft.state, key),
  );

/** Applies an edit of the definition's goals to the program. What a person's revision added, dropped or retitled stands. */
export function followDefinition(draft: Draft, was: Outline['goals']): void {
  const { goals: ours, conditionsMet } = draft.state.program;
  const defined = [...draft.workflow.goals.values()];
  const base = was.filter(({ key, isConditional }) => !isConditional || conditionsMet.includes(key));
  const present = (key: string) => [...base, ...ours].some((goal) => goal.key === key);
  const theirs = defined.filter(({ key, when }) => !when || present(key)).map(toProgramGoal);
  const goals = merge(base, ours, theirs).map((goal) => {
    const [before = [], own, edited] = [base, ours, theirs].map(
      (list) => list.find(({ key }) => key === goal.key)?.items,
    );
    return own && edited ? { ...goal, items: merge(before, own, edited) } : goal;
  });
  const met = defined.filter(({ key, when }) => when && present(key)).map(({ key }) => key);
  if (JSON.stringify(goals) !== JSON.stringify(ours) || !sameValue(met, conditionsMet))
    emitRevision(draft, 'We have updated our checklist', goals, met);
}

/** A three-way merge by key, in the definition's order. */
function merge<Entry extends { key: string; title: string }>(
  base: Entry[],
  ours: Entry[],
  theirs: Entry[],
): Entry[] {
  const find = (list: Entry[], key: string) => list.find((entry) => entry.key === key);
  const kept = theirs.flatMap((entry) => {
    const [before, own] = [find(base, entry.key), find(ours, entry.key)];
    if (before && !own) return [];
    return before && own && own.title !== before.title ? { ...entry, title: own.title } : entry;
  });
  return [...kept, ...ours.filter(({ key }) => !find(base, key) && !find(theirs, key))];
}

export function revise(
  draft: Draft,
  { expectedVersion, reason, goals: given }: OperationOf<'revise'>,
): Refusal | undefined {
  // The items for a list's entries follow their list, whatever a revision says.
  const isOurs = (goal: ProgramGoal, item: { key: string }) =>
    isEntryItem(item) && Object.hasOwn(draft.state.items, `${goal.key}.${item.key}`);
  const goals = given.map((goal) => ({ ...goal, items: goal.items.filter((item) => !isOurs(goal, item)) }));
  const { version } = draft.state.program;
  if (expectedVersion !== version) {
    return refuse('stale', `The program is at version ${version}, not ${expectedVersion}. Read it again.`);
  }
  if (!reason.trim()) return refuse('invalid-value', 'A revision needs a reason.');

  const badKey = goals.flatMap((goal) => [goal, ...goal.items]).find(({ key }) => !isKey(key));
  if (badKey) return refuse('invalid-value', `"${badKey.key}" can't be a key. Use letters, digits and _.`);
  const names = goals.flatMap((goal) => [goal.key, ...addressesOf(goal)]);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) return refuse('invalid-value', `"${repeated}" is in the program twice.`);

  emitRevision(draft, reason, goals);
}

function emitRevision(
  draft: Draft,
  reason: string,
  goals: ProgramGoal[],
  conditionsMet = draft.state.program.conditionsMet,
): void {
  draft.emit({
    type: 'program-revised',
    version: draft.state.program.version + 1,
    reason,
    goals,
    conditionsMet,
  });
}
