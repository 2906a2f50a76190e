import type { OperationOf } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import { isKey } from '@/lib/core/definition/mistakes';
import type { Goal } from '@/lib/core/definition/workflow';
import type { ProgramGoal } from '@/lib/core/events';
import { type Refusal, refuse } from '@/lib/core/refusal';
import { addressesOf } from '@/lib/core/state';
import type { Draft } from './draft';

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
}

export function revise(
  draft: Draft,
  { expectedVersion, reason, goals }: OperationOf<'revise'>,
): Refusal | undefined {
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

function toProgramGoal({ key, title, items }: Goal): ProgramGoal {
  return { key, title, items: items.map(({ key, title }) => ({ key, title })) };
}
