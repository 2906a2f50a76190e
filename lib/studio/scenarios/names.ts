import type { Workflow } from '@/lib/core/definition/workflow';
import { noneOf } from '@/lib/core/forms/substitutes';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import { actionOfTool } from '@/lib/core/requests/tool-requests';
import type { Scenario } from './scenario-file';

type Known = (name: string) => { isKnown: boolean; near: string[] };

/** The first entry's id stands for any. */
const among =
  (near: string[]): Known =>
  (name) => ({ isKnown: near.includes(name.replace(/\.[1-9]\d*(?=\.|$)/, '.1')), near });

const knownFields =
  ({ fields }: Workflow): Known =>
  (name) => {
    const { address, list, substitute } = fields.get(rootOf(name)) ?? {};
    if (!address) return among([...fields.keys()])(name);
    const parts = [...(list?.parts.keys() ?? [])].map((key) => `${address}.1.${key}`);
    const within = list ? [`${address}.1`, ...parts, moreOf(address)] : substitute ? [noneOf(address)] : [];
    return among([address, ...within])(name);
  };

/** The names in a scenario that its workflow doesn't have, each with its line. */
export function* unknownNames(scenario: Scenario, workflow: Workflow): Generator<string> {
  // Such a definition may have other parts for this conversation than for a newcomer's.
  const isFixed = workflow.facts === undefined;
  const fields = knownFields(workflow);
  const actions = among([
    ...[...workflow.actions.values()].map(({ key, each }) => (each ? `${key}.1` : key)),
    ...Object.entries(workflow.tools ?? {}).flatMap(([name, tool]) =>
      tool.requiresPermission ? actionOfTool(name) : [],
    ),
  ]);
  const items = among(
    [...workflow.items.values()].map(({ address, isForEach }) => (isForEach ? `${address}.1` : address)),
  );
  function* check(kind: string, known: Known, path: PropertyKey[], given: unknown) {
    const names: string[] =
      typeof given === 'string' ? [given] : Array.isArray(given) ? given : Object.keys(given ?? {});
    for (const name of isFixed ? names : []) {
      const { isKnown, near } = known(name);
      if (!isKnown)
        yield `${scenario.placeOf(...path, name)}: There is no ${kind} "${name}". The ${kind}s are: ${near.join(', ')}.`;
    }
  }
  yield* check('field', fields, ['may'], scenario.may);
  for (const [index, step] of scenario.steps.entries()) {
    for (const key of ['set', 'field', 'fields', 'savedOrAsked', 'held', 'asking', 'notAsking'] as const)
      yield* check('field', fields, ['steps', index, key], step[key]);
    for (const key of ['approve', 'deny', 'approvals'] as const)
      yield* check('action', actions, ['steps', index, key], step[key]);
    yield* check('form', among([...workflow.forms.keys()]), ['steps', index, 'blocked'], step.blocked);
    if (workflow.revisable) continue;
    for (const key of ['items', 'decide'] as const)
      yield* check('item', items, ['steps', index, key], step[key]);
    yield* check('goal', among([...workflow.goals.keys()]), ['steps', index, 'goals'], step.goals);
  }
}

/** The fields that no step expects a value of, and the items that none expects to have moved. */
export function uncovered(
  workflow: Workflow,
  scenarios: readonly Scenario[],
): Record<'fields' | 'items', string[]> {
  const steps = scenarios.flatMap(({ workflow: id, steps }) => (id === workflow.id ? steps : []));
  const hasValue = (address: string) =>
    steps.some(({ fields, held }) =>
      Object.entries({ ...held, ...fields }).some(
        ([key, value]) => rootOf(key) === address && value !== null,
      ),
    );
  const hasMoved = (address: string) =>
    steps.some(({ items = {} }) =>
      Object.entries(items).some(([key, status]) => rootOf(key) === address && status !== 'pending'),
    );
  return {
    fields: [...workflow.fields.keys()].filter((address) => !hasValue(address)),
    items: [...workflow.items.keys()].filter((address) => !hasMoved(address)),
  };
}
