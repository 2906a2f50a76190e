import { listOf, midSentence } from '@/lib/core/base/prose';
import { matchOf } from '@/lib/core/catalogues/choices';
import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import { wordShortfalls } from '@/lib/core/catalogues/shortfall-words';
import { answerOf } from '@/lib/core/definition/workflow';
import { stillNeeded } from '@/lib/core/derived/ingredients';
import { filledAnswers } from '@/lib/core/forms/answers';
import { progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { linesOf } from '@/lib/core/views/quotes';
import type { Scene } from '@/lib/core/views/scene';
import { type Bookable, bookablesOf } from './bookable';

/** What a change has done to a choice, to a booking that was asked for, and to a total that was told. */
export function tellChanges(scene: Scene, before: State): string[] {
  const isNew = ({ field }: Bookable) => before.answers[field.address]?.value !== true;
  return [
    ...newObstacles(scene, before),
    ...overBudget(scene, before),
    ...bookablesOf(scene)
      .filter(isNew)
      .flatMap((bookable) => tellMissing(scene, bookable)),
    ...newTotals(scene, before),
  ];
}

function newObstacles(scene: Scene, before: State): string[] {
  const { workflow } = scene;
  const choices = [...workflow.fields.values()].flatMap(({ catalogueFor, address }) =>
    catalogueFor ? address : [],
  );
  const messages = (at: Scene) => obstaclesTo(at, choices).map(({ message }) => message);
  const now = messages(scene);
  const earlier =
    now.length > 0 ? messages({ ...scene, state: before, answers: filledAnswers(workflow, before) }) : [];
  const fresh = now.filter((message) => !earlier.includes(message));
  return fresh.length > 0 ? [...fresh, 'Ask for the other options, and I’ll show you what can be had.'] : [];
}

/** An option that was chosen by name may never have been on a card, which would have said so. */
function overBudget({ workflow, answers, today }: Scene, before: State): string[] {
  return [...workflow.fields.values()].flatMap((field) => {
    const id = field.catalogueFor && answerOf(answers, field.address);
    const catalogue = id !== before.answers[field.address]?.value && field.catalogueFor?.(answers);
    const match = catalogue && typeof id === 'string' && matchOf(field, id, answers);
    if (!match) return [];
    const shortfalls = match.shortfalls.filter(({ is }) => is === 'dear' || is === 'dear-for-all');
    return wordShortfalls(catalogue, { ...match, shortfalls }, today).map(
      (words) => `${match.option.label} ${words}.`,
    );
  });
}

/** Why a booking that is wanted has no card. */
export function tellMissing({ workflow, state, answers }: Scene, { field, action }: Bookable): string[] {
  if (answerOf(answers, field.address) !== true || progressOf(state, action.key)) return [];
  const missing = action.neededInputs.flatMap((address) => {
    const input = workflow.fields.get(address);
    if (!input || answerOf(answers, address) !== undefined) return [];
    return input.isReadOnly ? stillNeeded(workflow, input, answers) : input;
  });
  const needs = [...new Set(missing.map(({ label }) => `the ${midSentence(label)}`))];
  return needs.length > 0
    ? [`Before I can request your ${midSentence(action.title)}, I need ${listOf(needs)}.`]
    : [];
}

function newTotals({ state }: Scene, before: State): string[] {
  return (state.quoted ?? []).flatMap((address) => {
    const [was, is] = [before, state].map(({ answers: { [address]: answer } }) =>
      answer?.status === 'filled' ? linesOf(answer.value)?.total : undefined,
    );
    return is && is !== was ? `The total is now ${is}.` : [];
  });
}
