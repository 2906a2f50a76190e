import { rootOf } from '@/lib/core/lists/addresses';
import { agentMistakes, memoryMistakes } from './agent-mistakes';
import type { AnyDefinition, AnyField, AnyForm, AnyItem } from './any-definition';
import { brandMistakes } from './brand';
import { inspectSchema } from './field-kind';
import { kindMistakes, partsOf } from './kind-mistakes';
import { type Mistake, mistake, pathOfField, pathOfItem } from './mistake';
import { sensitiveMistakes } from './sensitive-mistakes';
import { shapeMistakes } from './shape';
import { toolMistakes } from './tool-inputs';

export function isKey(key: string): boolean {
  return /^[a-zA-Z]\w*$/.test(key) && !(key in Object.prototype);
}

/** The mistakes with which a definition can't run at all. `check` looks deeper. */
export function findMistakes(definition: AnyDefinition): Mistake[] {
  const misshapen = shapeMistakes(definition);
  if (misshapen.length > 0) return misshapen;
  const forms = Object.entries(definition.forms ?? {});
  const goals = Object.entries(definition.goals ?? {});
  const fields = new Map(
    forms.flatMap(([key, form]) =>
      Object.entries(form.fields).map(([name, field]) => [`${key}.${name}`, field]),
    ),
  );
  const items = new Map(
    goals.flatMap(([key, goal]) =>
      Object.entries(goal.items).map(([name, item]) => [`${key}.${name}`, item]),
    ),
  );
  return [
    ...(forms.length + goals.length === 0 ? [mistake('id', 'It needs at least one form or one goal.')] : []),
    ...brandMistakes(definition.brand),
    ...keyMistakes(definition),
    ...linkMistakes(definition, fields, items),
    ...forms.flatMap(([key, form]) => [...formMistakes(key, form)]),
    ...[...fields].flatMap(([address, field]) => [...kindMistakes(address, field, fields)]),
    ...sensitiveMistakes(definition, fields),
    ...memoryMistakes(definition),
    ...agentMistakes(definition),
    ...toolMistakes(definition),
  ];
}

function keyMistakes({
  forms = {},
  goals = {},
  context,
  tools,
  agents,
  actions,
  memory,
  documents,
}: AnyDefinition): Mistake[] {
  const records: [string[], object | undefined][] = [
    ...Object.entries({ forms, goals, context, tools, agents, actions, documents }).map(
      ([name, record]): [string[], object | undefined] => [[name], record],
    ),
    ...Object.entries(forms).map(([key, { fields }]): [string[], object] => [
      ['forms', key, 'fields'],
      fields,
    ]),
    ...Object.entries(goals).map(([key, { items }]): [string[], object] => [['goals', key, 'items'], items]),
    [['memory', 'entities'], memory?.entities],
    [['memory', 'relations'], memory?.relations],
  ];
  return records.flatMap(([path, record = {}]) =>
    Object.keys(record)
      .filter((key) => !isKey(key))
      .map((key) => ({
        path: [...path, key],
        message: `"${key}" can't be a key. Use letters, digits and _, and no name that every object has.`,
      })),
  );
}

function* linkMistakes(
  definition: AnyDefinition,
  fields: Map<string, AnyField>,
  items: Map<string, AnyItem>,
): Generator<Mistake> {
  const { actions = {}, calendar = [], sheet, contact, summary = [], memory } = definition;
  function* dangling(
    path: string,
    from: string,
    addresses: readonly (string | undefined)[],
    own: string[] = [],
  ) {
    for (const address of addresses.filter((each) => each && !own.includes(each) && !fields.has(each))) {
      const list = rootOf(address ?? '');
      const advice =
        own.length === 0 && partsOf(fields.get(list)).length > 0
          ? `Only an action with each: '${list}' can name a value of an entry. Name the whole list.`
          : `The fields are: ${[...own, ...fields.keys()].join(', ')}.`;
      yield mistake(path, `${from} links to "${address}". ${advice}`);
    }
  }
  for (const [address, { answers = [], optIn }] of items) {
    yield* dangling(`${pathOfItem(address)}.answers`, `The item ${address}`, answers);
    yield* dangling(`${pathOfItem(address)}.optIn`, `The item ${address}`, [optIn]);
  }
  for (const [key, { inputs, optionalInputs = [], each = '' }] of Object.entries(actions)) {
    const own = partsOf(fields.get(each)).map((part) => `${each}.${part}`);
    yield* dangling(`actions.${key}.inputs`, `The action ${key}`, inputs, own);
    yield* dangling(`actions.${key}.optionalInputs`, `The action ${key}`, optionalInputs, own);
    if (each && own.length === 0)
      yield mistake(
        `actions.${key}.each`,
        `The action ${key} is for each of "${each}", which is not a list of objects that people fill: a z.array(z.object({…})).`,
      );
  }
  for (const [address, { lookUp, entry, catalogue }] of fields) {
    const [path, from] = [pathOfField(address), `The field ${address}`];
    yield* dangling(`${path}.lookUp.from`, from, lookUp?.from ?? []);
    yield* dangling(`${path}.entry.countedBy`, from, [entry?.countedBy]);
    yield* dangling(
      `${path}.catalogue.options`,
      from,
      typeof catalogue?.options === 'string' ? [catalogue.options] : [],
    );
  }
  for (const { title, date, time, until, action = '', each } of calendar) {
    const from = `The calendar entry "${title}"`;
    const own = partsOf(fields.get(each ?? '')).map((part) => `${each}.${part}`);
    yield* dangling(
      'calendar',
      from,
      [date, time, until].filter((address = '') => !own.includes(address)),
    );
    if (each && own.length === 0)
      yield mistake('calendar', `${from} is for each of "${each}", which is not a list of objects.`);
    const list = actions[action]?.each;
    if (list && list !== each) yield mistake('calendar', `${from} needs each: '${list}', as its action has.`);
  }
  for (const [key, document] of Object.entries(definition.documents ?? {}))
    yield* dangling(`documents.${key}.fields`, `The document ${key}`, document.fields);
  yield* dangling('sheet', 'The sheet', [sheet?.date, ...(sheet?.columns ?? [])]);
  yield* dangling('contact', 'The contact', [contact]);
  yield* dangling('summary', 'The summary', summary);
  yield* dangling('memory.episodes', 'An episode', memory?.episodes ?? []);
  for (const [key, { from, listedIn }] of Object.entries(memory?.entities ?? {})) {
    yield* dangling(`memory.entities.${key}.from`, `The entity ${key}`, from === 'companions' ? [] : [from]);
    if (listedIn && partsOf(fields.get(listedIn)).length === 0)
      yield mistake(
        `memory.entities.${key}.listedIn`,
        `The entity ${key} is listed in "${listedIn}", which is not a list of objects.`,
      );
  }

  for (const [key, { completes }] of Object.entries(actions)) {
    if (!items.get(completes)?.verifiedBy)
      yield mistake(
        `actions.${key}.completes`,
        `The action ${key} completes "${completes}", which is not an item with a verifiedBy.`,
      );
  }
  for (const { title, action } of calendar) {
    if (action && !actions[action])
      yield mistake('calendar', `The calendar entry "${title}" names "${action}", which is not an action.`);
  }
  const dated = [sheet?.date, ...calendar.flatMap(({ date, time, until }) => [date, time, until])];
  for (const [address, { schema }] of fields) {
    if (dated.includes(address) && inspectSchema(schema).mayBeAny)
      yield mistake(
        `${pathOfField(address)}.schema`,
        `The field ${address} dates the sheet or the calendar, so it can't take no preference.`,
      );
  }
}

function* formMistakes(key: string, form: AnyForm): Generator<Mistake> {
  const stepped = Object.values(form.steps ?? {}).flatMap((step) => step.fields);
  for (const name of stepped) {
    if (!form.fields[name])
      yield mistake(
        `forms.${key}.steps`,
        `A step of ${key} lists "${name}", which is not one of its fields.`,
      );
  }
  for (const [name, field] of Object.entries(form.fields)) {
    const path = `forms.${key}.fields.${name}`;
    if (form.steps && stepped.filter((listed) => listed === name).length !== 1)
      yield mistake(path, `The field ${key}.${name} has to be in exactly one step.`);
    if (
      field.orElse &&
      (field.orElse === name || !form.fields[field.orElse]?.schema.safeParse(undefined).success)
    )
      yield mistake(
        `${path}.orElse`,
        `The field ${key}.${name} falls back on "${field.orElse}", which is not another, optional field of ${key}.`,
      );
    if (field.after && !form.fields[field.after])
      yield mistake(
        `${path}.after`,
        `The field ${key}.${name} comes after "${field.after}", which is not a field of ${key}.`,
      );
  }
}
