import { listOf } from '@/lib/core/base/prose';
import { type Mistake, mistake, pathOfField, pathOfItem, warning } from '@/lib/core/definition/mistake';
import type { Field, Item, Workflow } from '@/lib/core/definition/workflow';
import { rootOf } from '@/lib/core/lists/addresses';
import { conditionsOf, type Explored } from './conditions';
import { cycles } from './cycles';
import { type Ingredients, ingredientsOf } from './derivations';
import { type Condition, canBeAnswered, describeGiven, explore, GOAL } from './explore';
import { fieldMistakes, providedFacts } from './field-checks';
import { failingFunctions } from './function-checks';
import { unportableTools } from './tool-checks';

/** What is wrong with a definition that compiles. A lazy one is checked for a newcomer and for someone who returns. */
export function checkWorkflow(workflow: Workflow): Mistake[] {
  const [newcomers, returning] = [workflow.unguarded(), { isReturning: true, facts: {} }];
  const variants =
    workflow.resolve(returning) === workflow ? [newcomers] : [newcomers, newcomers.resolve(returning)];
  const found = variants.flatMap((variant) => {
    const conditions = conditionsOf(variant);
    const ingredients = ingredientsOf(variant);
    const broken = [
      ...conditions.flatMap((condition) => [...conditionMistakes(variant, condition)]),
      ...ingredients.flatMap((each) => [...ingredientMistakes(variant, each)]),
      ...cycles(variant, conditions, ingredients),
    ];
    // A broken condition makes items look unsatisfiable, and is the thing to mend.
    const items =
      broken.length > 0
        ? []
        : [...variant.items.values()].flatMap((item) => [...itemMistakes(variant, item)]);
    // An item says so itself, and so does one that waits for a field which never applies.
    const never =
      broken.length + items.length > 0
        ? []
        : conditions.filter(({ runs }) => !runs.some(({ holds }) => holds));
    const idle = never.map(({ path, owner }) =>
      warning(
        path,
        `${owner} has a condition that was not true for any answers tried. Check its values, and that it returns.`,
      ),
    );
    const ofFields = [...fieldMistakes(variant)];
    // A function can't be tried while a condition or a schema that it rests on is wrong.
    const isSound = [...broken, ...ofFields].every(({ isWarning }) => isWarning);
    return [
      ...broken,
      ...items,
      ...idle,
      ...ofFields,
      ...(isSound ? failingFunctions(variant) : []),
      ...sharedNames(variant),
      ...unportableTools(variant),
    ];
  });
  return [...new Map(found.map((each) => [each.message, each])).values()];
}

function* conditionMistakes(
  { fields, goals }: Workflow,
  { path, owner, governs, reads, runs }: Explored,
): Generator<Mistake> {
  for (const name of reads) {
    const parts = [...(fields.get(rootOf(name))?.list?.parts.values() ?? [])].map(({ address }) => address);
    if (parts.length > 0 && !fields.has(name)) {
      const own = parts.indexOf(governs[0] ?? '');
      if (!parts.includes(name))
        yield mistake(path, `${owner} has a condition on "${name}". Each entry has: ${parts.join(', ')}.`);
      else if (own >= 0 && parts.indexOf(name) >= own)
        yield mistake(
          path,
          `${owner} has a condition on ${name}, which has to come before it in the schema.`,
        );
      continue;
    }
    const [kind, key, known] = name.startsWith(GOAL)
      ? ['goal', name.slice(GOAL.length), goals]
      : ['field', name, fields];
    if (!known.has(key))
      yield mistake(
        path,
        `${owner} has a condition on "${key}". The ${kind}s are: ${[...known.keys()].join(', ')}.`,
      );
  }
  const thrown = runs.find(({ error }) => error !== undefined);
  if (thrown)
    yield mistake(
      path,
      `${owner} has a condition that throws${describeGiven(thrown.given)}: ${thrown.error}`,
    );
}

function* ingredientMistakes({ fields }: Workflow, { field, path, reads }: Ingredients): Generator<Mistake> {
  for (const name of reads.filter((each) => !fields.has(each)))
    yield mistake(
      path,
      `The field ${field.address} is computed from "${name}". The fields are: ${[...fields.keys()].join(', ')}.`,
    );
}

function* itemMistakes(workflow: Workflow, item: Item): Generator<Mistake> {
  const { address, optIn, verifiedBy } = item;
  const path = pathOfItem(address);
  const action = [...workflow.actions.values()].find(({ completes }) => completes === address);
  const needed = [...new Set([...item.answers, ...(action?.neededInputs ?? [])].map(rootOf))];
  if (optIn && workflow.fields.get(optIn)?.kind !== 'boolean')
    yield mistake(`${path}.optIn`, `The item ${address} opts in by ${optIn}, which is not a z.boolean().`);
  if (verifiedBy && !action && !providedFacts(workflow).includes(verifiedBy))
    yield warning(
      `${path}.verifiedBy`,
      `No action completes the item ${address}. If the host or staff verify "${verifiedBy}", list it in hostFacts.`,
    );
  const comes = ({ required, prepareFrom, isReadOnly, address }: Field) =>
    required || prepareFrom || isReadOnly || item.orByWord || address === action?.each;
  for (const { address: field } of needed
    .flatMap((each) => workflow.fields.get(each) ?? [])
    .filter((each) => !comes(each)))
    yield warning(path, `The item ${address} waits for ${field}, which is optional, and so is never asked.`);

  const own = [workflow.goals.get(item.goal)?.when, item.when].filter((when) => when !== undefined);
  const isRaised: Condition = (answers, _, entry) => action?.when(answers, entry) ?? true;
  const all: Condition[] = [...own, isRaised, ...needed.map((field) => canBeAnswered(workflow, field))];
  const source = [
    ...own,
    action?.when,
    ...[...workflow.fields.values()].map(({ ownWhen }) => ownWhen),
    ...[...workflow.forms.values()].flatMap(({ when, starts }) => [when, starts]),
  ].join();
  const { runs, reads, isComplete } = explore(workflow, (...state) => all.every((holds) => holds(...state)), {
    source,
    isRealistic: true,
    list: action?.each,
    openGoal: item.goal,
  });
  if (runs.some(({ holds }) => holds)) return;
  const names = listOf(reads.map((name) => name.replace(GOAL, 'the goal ')));
  const reason = `lets it apply${needed.length > 0 ? ` with ${listOf(needed)} answered` : ''}`;
  yield isComplete
    ? mistake(
        path,
        `Nothing can satisfy the item ${address}: ${names ? `no state of ${names}` : 'nothing'} ${reason}.`,
      )
    : warning(path, `Perhaps nothing can satisfy the item ${address}: no sample of ${names} ${reason}.`);
}

function* sharedNames({ actions, fields }: Workflow): Generator<Mistake> {
  const all = [...actions.values()];
  for (const property of ['tag', 'completes'] as const) {
    for (const action of all) {
      // One for each entry may go to the same people as another.
      const first = all.find(
        (other) => other[property] === action[property] && (property !== 'tag' || other.each === action.each),
      );
      if (first !== action)
        yield mistake(
          `actions.${action.key}.${property}`,
          `The actions ${first?.key} and ${action.key} have the same ${property}, "${action[property]}".`,
        );
    }
  }
  for (const field of fields.values()) {
    for (const former of field.renamedFrom) {
      const rival =
        fields.get(former) ?? [...fields.values()].find(({ renamedFrom }) => renamedFrom.includes(former));
      if (rival !== field || former === field.address)
        yield mistake(
          `${pathOfField(field.address)}.renamedFrom`,
          `The field ${field.address} can't be renamed from ${former}, as ${rival?.address} has that name${rival?.address === former ? '' : ' as its own earlier one'}.`,
        );
    }
  }
}
