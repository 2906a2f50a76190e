import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import { pathOfField, pathOfItem } from '@/lib/core/definition/mistake';
import type { Workflow } from '@/lib/core/definition/workflow';
import { optionKey, showValue } from '@/lib/core/forms/display';
import { type Condition, type Exploration, explore, fieldOrPart, GOAL } from './explore';

export interface Explored extends Exploration {
  path: string;
  /** As the start of a sentence: "The field trip.purpose". */
  owner: string;
  /** The fields that it switches on and off. */
  governs: string[];
}

/** Every `when` and `starts` of a workflow, explored. */
export function conditionsOf(workflow: Workflow): Explored[] {
  const entry = (
    path: string,
    owner: string,
    condition: Condition | string | undefined,
    governs: string[] = [],
  ) => (typeof condition === 'function' ? [{ path, owner, governs, ...explore(workflow, condition) }] : []);
  return [
    ...[...workflow.forms.values()].flatMap(({ key, when, starts, steps }) => {
      const own = steps.flatMap(({ fields }) => fields.map(({ address }) => address));
      return [
        ...entry(`forms.${key}.when`, `The form ${key}`, when, own),
        ...entry(`forms.${key}.starts`, `The form ${key}`, starts, own),
      ];
    }),
    ...[...workflow.fields.values()].flatMap(({ address, ownWhen }) =>
      entry(`${pathOfField(address)}.when`, `The field ${address}`, ownWhen, [address]),
    ),
    ...[...workflow.fields.values()].flatMap(({ address: list, list: own }) =>
      [...(own?.parts.values() ?? [])].flatMap(({ address, key, whenIn, own: { when } }) =>
        when
          ? {
              path: `${pathOfField(list)}.entry.fields.${key}.when`,
              owner: `The value ${address}`,
              governs: [address],
              ...explore(workflow, (answers, _, values) => whenIn(values, answers), {
                list,
                source: String(when),
              }),
            }
          : [],
      ),
    ),
    ...[...workflow.goals.values()].flatMap(({ key, when }) =>
      entry(`goals.${key}.when`, `The goal ${key}`, when),
    ),
    ...[...workflow.items.values()].flatMap(({ address, when }) =>
      entry(`${pathOfItem(address)}.when`, `The item ${address}`, when),
    ),
    ...[...workflow.actions.values()].map(({ key, when, each }) => ({
      path: `actions.${key}.when`,
      owner: `The action ${key}`,
      governs: [],
      ...explore(workflow, (answers, _, values) => when(answers, values), {
        list: each,
        source: String(when),
      }),
    })),
  ];
}

/** "if Purpose is Work trip", where the runs allow. Undefined for one that always holds. */
export function describeCondition(
  workflow: Workflow,
  { reads, runs, isComplete }: Exploration,
): string | undefined {
  if (runs.every(({ holds }) => holds)) return undefined;
  const [only = '', ...others] = reads;
  const goal = only.startsWith(GOAL) ? workflow.goals.get(only.slice(GOAL.length)) : undefined;
  const field = fieldOrPart(workflow, only);
  const valuesWhere = (outcome: boolean) =>
    runs.filter(({ holds }) => holds === outcome).map(({ given }) => given.get(only));
  const [holding, failing] = [valuesWhere(true), valuesWhere(false)];
  if (holding.length === 0 && isComplete) return 'never';
  if (goal && others.length === 0 && sameValue(holding, ['complete']))
    return `once “${goal.title}” is complete`;
  if (field && others.length === 0 && sameValue(failing, [undefined]))
    return `once ${field.label} is answered`;
  if (field && others.length === 0 && isComplete) {
    const isExcept = holding.includes(undefined);
    const shown = (isExcept ? failing : holding).map((value = '') =>
      typeof value === 'boolean' ? optionKey(value) : showValue(field, value, ''),
    );
    return `${isExcept ? 'unless' : 'if'} ${field.label} is ${listOf(shown, 'or')}`;
  }
  const names = reads.map(
    (name) =>
      fieldOrPart(workflow, name)?.label ?? `“${workflow.goals.get(name.slice(GOAL.length))?.title ?? name}”`,
  );
  return `depending on ${listOf(names)}`;
}
