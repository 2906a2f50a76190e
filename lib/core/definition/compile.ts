import type { AnyDefinition, AnyForm, AnyGoal } from './any-definition';
import type { CatalogueEdits } from './catalogues';
import { withCatalogue } from './compile-catalogue';
import { compileField } from './compile-field';
import { withParts } from './compile-parts';
import { USUAL_PEOPLE } from './wording';
import type { Form, Goal, Item, Workflow } from './workflow';

/** The definition has to be free of mistakes. */
export function compile(
  definition: AnyDefinition,
  edits: CatalogueEdits,
): Omit<Workflow, 'resolve' | 'withEdits' | 'guard' | 'unguarded'> {
  const factKeys = new Set<string>();
  const forms = Object.entries(definition.forms ?? {}).map(([key, form]) =>
    compileForm(key, form, factKeys, edits),
  );
  const fields = forms.flatMap((form) => form.steps.flatMap((step) => step.fields));
  const substitutes = Object.fromEntries(
    fields.map(({ address, substitute }) => [address, substitute?.address]),
  );
  const forEach = Object.values(definition.actions ?? {}).flatMap(({ each, completes }) =>
    each ? completes : [],
  );
  const goals = Object.entries(definition.goals ?? {}).map(([key, goal]) =>
    compileGoal(key, goal, substitutes, forEach),
  );
  return {
    noun: 'conversation',
    timeZone: 'UTC',
    locale: 'en-GB',
    summary: fields.slice(0, 2).map((field) => field.address),
    ...definition,
    people: {
      traveler: definition.people?.traveler ?? USUAL_PEOPLE.traveler,
      supplier: definition.people?.supplier ?? USUAL_PEOPLE.supplier,
    },
    forms: new Map(forms.map((form) => [form.key, form])),
    fields: new Map(fields.map((field) => [field.address, field])),
    actions: new Map(
      Object.entries(definition.actions ?? {}).map(([key, action]) => [
        key,
        {
          ...action,
          key,
          when: action.when ?? (() => true),
          inputs: [...new Set([...action.inputs, ...(action.optionalInputs ?? [])])],
          neededInputs: action.inputs,
        },
      ]),
    ),
    agents: new Map(Object.entries(definition.agents ?? {}).map(([key, agent]) => [key, { ...agent, key }])),
    goals: new Map(goals.map((goal) => [goal.key, goal])),
    items: new Map(goals.flatMap((goal) => goal.items.map((item) => [item.address, item]))),
  };
}

function compileForm(key: string, form: AnyForm, factKeys: Set<string>, edits: CatalogueEdits): Form {
  const fields = new Map(
    Object.entries(form.fields).map(([name, field]) => {
      // The first field of a name gets the short fact key; a namesake in a later form uses its address.
      const factKey = factKeys.has(name) ? `${key}.${name}` : name;
      factKeys.add(factKey);
      const carried = field.remembered && { shared: true, prepareFrom: field.prepareFrom ?? factKey };
      const plain = { ...compileField(`${key}.${name}`, field, form), ...carried, factKey };
      return [name, withCatalogue(withParts(plain, field), field, edits[plain.address])];
    }),
  );
  const steps = form.steps ?? { [key]: { title: form.title, fields: [...fields.keys()] } };
  return {
    key,
    title: form.title,
    starts: form.starts,
    when: form.when,
    on: form.on,
    checkpoint: form.checkpoint,
    steps: Object.entries(steps).map(([stepKey, step]) => ({
      key: stepKey,
      title: step.title,
      fields: step.fields.flatMap((name) => fields.get(name) ?? []),
    })),
  };
}

function compileGoal(key: string, goal: AnyGoal, substitutes: Item['substitutes'], forEach: string[]): Goal {
  const items = Object.entries(goal.items).map(([name, item]) => ({
    ...item,
    address: `${key}.${name}`,
    goal: key,
    key: name,
    answers: [...(item.optIn ? [item.optIn] : []), ...(item.answers ?? [])],
    substitutes,
    isForEach: forEach.includes(`${key}.${name}`),
  }));
  return { ...goal, key, items };
}
