import type { Workflow } from '@/lib/core/definition/workflow';
import { actionOfTool } from '@/lib/core/requests/tool-requests';
import type { Scenario } from './scenario-file';

/** The names in a scenario that its workflow doesn't have, each with its line. */
export function* unknownNames(scenario: Scenario, workflow: Workflow): Generator<string> {
  // Such a definition may have other parts for this conversation than for a newcomer's.
  const isFixed = workflow.facts === undefined;
  const { fields, items, goals, tools = {} } = workflow;
  const actions = new Map<string, unknown>(workflow.actions);
  for (const [name, tool] of Object.entries(tools))
    if (tool.requiresPermission) actions.set(actionOfTool(name), tool);
  function* check(kind: string, known: ReadonlyMap<string, unknown>, path: PropertyKey[], given: unknown) {
    const names =
      typeof given === 'string' ? [given] : Array.isArray(given) ? given : Object.keys(given ?? {});
    for (const name of names.filter((each) => isFixed && !known.has(each)))
      yield `${scenario.placeOf(...path, name)}: There is no ${kind} "${name}". The ${kind}s are: ${[...known.keys()].join(', ')}.`;
  }
  yield* check('field', fields, ['may'], scenario.may);
  for (const [index, step] of scenario.steps.entries()) {
    for (const key of ['set', 'fields', 'savedOrAsked', 'held', 'asking', 'notAsking'] as const)
      yield* check('field', fields, ['steps', index, key], step[key]);
    for (const key of ['approve', 'deny', 'approvals'] as const)
      yield* check('action', actions, ['steps', index, key], step[key]);
    yield* check('form', workflow.forms, ['steps', index, 'blocked'], step.blocked);
    if (workflow.revisable) continue;
    for (const key of ['items', 'decide'] as const)
      yield* check('item', items, ['steps', index, key], step[key]);
    yield* check('goal', goals, ['steps', index, 'goals'], step.goals);
  }
}

/** The fields that no step expects a value of, and the items that none expects to have moved. */
export function uncovered(
  workflow: Workflow,
  scenarios: readonly Scenario[],
): Record<'fields' | 'items', string[]> {
  const steps = scenarios.flatMap(({ workflow: id, steps }) => (id === workflow.id ? steps : []));
  const hasValue = (address: string) =>
    steps.some(({ fields, held }) => (fields?.[address] ?? held?.[address] ?? null) !== null);
  const hasMoved = (address: string) =>
    steps.some(({ items }) => (items?.[address] ?? 'pending') !== 'pending');
  return {
    fields: [...workflow.fields.keys()].filter((address) => !hasValue(address)),
    items: [...workflow.items.keys()].filter((address) => !hasMoved(address)),
  };
}
