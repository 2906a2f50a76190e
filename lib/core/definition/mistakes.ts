import { agentMistakes, memoryMistakes } from './agent-mistakes';
import type { AnyDefinition, AnyForm } from './definition';
import { inspectSchema } from './field-kind';

export function isKey(key: string): boolean {
  return /^[a-zA-Z]\w*$/.test(key) && !(key in Object.prototype);
}

/** What the type checker can't see, or didn't: definitions are loaded without it. */
export function findMistakes(definition: AnyDefinition): string[] {
  const forms = Object.entries(definition.forms ?? {});
  const goals = Object.entries(definition.goals ?? {});
  const fields = forms.flatMap(([key, form]) => Object.keys(form.fields).map((name) => `${key}.${name}`));
  const keys = [
    ...forms.flatMap(([key, form]) => [key, ...Object.keys(form.fields)]),
    ...goals.flatMap(([key, goal]) => [key, ...Object.keys(goal.items)]),
  ];
  const { context, tools, agents, memory } = definition;
  const otherKeys = [context, tools, agents, memory?.entities, memory?.relations].flatMap((part) =>
    Object.keys(part ?? {}),
  );
  const links = goals.flatMap(([key, goal]) =>
    Object.entries(goal.items).flatMap(([name, { answers = [], optIn }]) =>
      [...answers, ...(optIn ? [optIn] : [])].map((field) => ({ from: `The item ${key}.${name}`, field })),
    ),
  );
  const actions = Object.entries(definition.actions ?? {});
  const linksFrom = (from: string, to: readonly (string | undefined)[]) =>
    to.flatMap((field) => (field ? { from, field } : []));
  links.push(
    ...actions.flatMap(([key, { inputs }]) => linksFrom(`The action ${key}`, inputs)),
    ...(definition.calendar ?? []).flatMap(({ title, date, time, until }) =>
      linksFrom(`The calendar entry "${title}"`, [date, time, until]),
    ),
    ...linksFrom('The sheet', [definition.sheet?.date, ...(definition.sheet?.columns ?? [])]),
    ...linksFrom('The contact', [definition.contact]),
    ...linksFrom('An episode', memory?.episodes ?? []),
    ...Object.entries(memory?.entities ?? {}).flatMap(([key, { from }]) =>
      linksFrom(`The entity ${key}`, from === 'companions' ? [] : [from]),
    ),
  );
  const dated = [
    definition.sheet?.date,
    ...(definition.calendar ?? []).flatMap(({ date, time, until }) => [date, time, until]),
  ];
  const vague = forms.flatMap(([key, form]) =>
    Object.entries(form.fields).flatMap(([name, { schema }]) =>
      inspectSchema(schema).mayBeAny ? `${key}.${name}` : [],
    ),
  );
  const verified = goals.flatMap(([key, goal]) =>
    Object.entries(goal.items).flatMap(([name, item]) => (item.verifiedBy ? `${key}.${name}` : [])),
  );
  return [
    ...(keys.length === 0 ? ['It needs at least one form or one goal.'] : []),
    ...[...keys, ...otherKeys]
      .filter((key) => !isKey(key))
      .map((key) => `"${key}" can't be a key. Use letters, digits and _, and no name that every object has.`),
    ...links
      .filter(({ field }) => !fields.includes(field))
      .map(({ from, field }) => `${from} links to "${field}". The fields are: ${fields.join(', ')}.`),
    ...actions
      .filter(([, { completes }]) => !verified.includes(completes))
      .map(
        ([key, { completes }]) =>
          `The action ${key} completes "${completes}", which is not an item with a verifiedBy.`,
      ),
    ...(definition.calendar ?? [])
      .filter(({ action }) => action && !definition.actions?.[action])
      .map(({ title, action }) => `The calendar entry "${title}" names "${action}", which is not an action.`),
    ...vague
      .filter((field) => dated.includes(field))
      .map((field) => `The field ${field} dates the sheet or the calendar, so it can't take no preference.`),
    ...forms.flatMap(([key, form]) => [...formMistakes(key, form)]),
    ...memoryMistakes(definition),
    ...agentMistakes(definition),
  ];
}

function* formMistakes(key: string, form: AnyForm): Generator<string> {
  const stepped = Object.values(form.steps ?? {}).flatMap((step) => step.fields);
  for (const name of stepped) {
    if (!form.fields[name]) yield `A step of ${key} lists "${name}", which is not one of its fields.`;
  }
  for (const [name, field] of Object.entries(form.fields)) {
    if (form.steps && stepped.filter((listed) => listed === name).length !== 1) {
      yield `The field ${key}.${name} has to be in exactly one step.`;
    }
    if (field.after && !form.fields[field.after]) {
      yield `The field ${key}.${name} comes after "${field.after}", which is not a field of ${key}.`;
    }
  }
}
