import { z } from 'zod';
import { splitAddress } from '@/lib/core/base/address';
import type { Json } from '@/lib/core/base/json';
import { capitalise, midSentence } from '@/lib/core/base/prose';
import type { AnyDefinition, AnyField, AnyForm, AnyGoal } from './any-definition';
import { inspectSchema, NO_PREFERENCE } from './field-kind';
import type { Option } from './forms';
import { USUAL_PEOPLE } from './wording';
import type { Field, Form, Goal, Workflow } from './workflow';

/** The definition has to be free of mistakes. */
export function compile(definition: AnyDefinition): Omit<Workflow, 'resolve' | 'guard' | 'unguarded'> {
  const factKeys = new Set<string>();
  const forms = Object.entries(definition.forms ?? {}).map(([key, form]) => compileForm(key, form, factKeys));
  const goals = Object.entries(definition.goals ?? {}).map(([key, goal]) => compileGoal(key, goal));
  const fields = forms.flatMap((form) => form.steps.flatMap((step) => step.fields));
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

function compileForm(key: string, form: AnyForm, factKeys: Set<string>): Form {
  const fields = new Map(
    Object.entries(form.fields).map(([name, field]) => {
      // The first field of a name gets the short fact key; a namesake in a later form uses its address.
      const factKey = factKeys.has(name) ? `${key}.${name}` : name;
      factKeys.add(factKey);
      const carried = field.remembered && { shared: true, prepareFrom: field.prepareFrom ?? factKey };
      return [
        name,
        { ...compileField(key, form, field), ...carried, address: `${key}.${name}`, key: name, factKey },
      ];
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

function compileField(
  formKey: string,
  form: AnyForm,
  field: AnyField,
): Omit<Field, 'address' | 'key' | 'factKey'> {
  const { kind, choices, mayBeAny } = inspectSchema(field.schema);
  return {
    parse: field.schema.safeParse,
    ...field,
    form: formKey,
    kind: field.kind ?? kind,
    question:
      field.question ??
      (kind === 'boolean'
        ? `${field.label}?`
        : `What is ${/^Your /.test(field.label) ? 'your' : 'the'} ${midSentence(field.label)}?`),
    required: !field.schema.safeParse(undefined).success,
    options: new Map(choices.map((choice) => [choice, field.options?.[choice] ?? defaultOption(choice)])),
    noPreference: mayBeAny ? NO_PREFERENCE : choices.find((choice) => field.options?.[choice]?.noPreference),
    ownWhen: field.when,
    ownCheck: field.check,
    when: (answers) => (form.when?.(answers) ?? true) && (field.when?.(answers) ?? true),
    whileHeld: field.whileHeld ?? form.whileHeld ?? 'kept in case it applies again',
    renamedFrom: [field.renamedFrom ?? []]
      .flat()
      .map((name) => (name.includes('.') ? name : `${formKey}.${name}`)),
    after: field.after && `${formKey}.${field.after}`,
    check(value, answers) {
      if (mayBeAny && value === NO_PREFERENCE) return undefined;
      const start = field.after && answers[formKey]?.[field.after];
      if (field.after && start && start !== NO_PREFERENCE && String(value) <= String(start)) {
        const startLabel = midSentence(form.fields[field.after]?.label ?? field.after);
        return `The ${midSentence(field.label)} has to be after the ${startLabel}.`;
      }
      return field.check?.(value, answers);
    },
  };
}

export function standInField(address: string, value: Json | undefined): Field {
  const [form, key] = splitAddress(address);
  const schema =
    typeof value === 'boolean'
      ? z.boolean()
      : z.iso.date().safeParse(value).success
        ? z.iso.date()
        : z.string();
  const field = { schema, label: defaultOption(key).label, whileHeld: 'we no longer ask for this' };
  return { ...compileField(form, { title: '', fields: {} }, field), address, key, factKey: address };
}

function defaultOption(key: string): Option {
  return { label: capitalise(key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)) };
}

function compileGoal(key: string, goal: AnyGoal): Goal {
  const items = Object.entries(goal.items).map(([name, item]) => ({
    ...item,
    address: `${key}.${name}`,
    goal: key,
    key: name,
    answers: [...(item.optIn ? [item.optIn] : []), ...(item.answers ?? [])],
  }));
  return { ...goal, key, items };
}
