import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { capitalise, labelOfKey, midSentence } from '@/lib/core/base/prose';
import { moreOf } from '@/lib/core/lists/addresses';
import type { AnyField, AnyPart } from './any-definition';
import { asideField, compileField } from './compile-field';
import { inspectSchema } from './field-kind';
import { MOST_ENTRIES } from './lists';
import type { Field, Part } from './workflow';

/** Gives a list of objects its entries' fields, and a derived object those by which it is shown. */
export function withParts(field: Field, { entry = {} }: AnyField): Field {
  const { shape, bounds: { min = 0, max = MOST_ENTRIES } = {} } = inspectSchema(field.schema);
  const isFilledByPeople = field.kind === 'entries' && !field.compute && !field.lookUp;
  if (!shape || field.kind === 'money' || !(isFilledByPeople || field.isReadOnly)) return field;
  const parts = new Map(
    Object.entries(shape).map(([key, schema]) => [key, compilePart(field, key, schema, entry.fields?.[key])]),
  );
  if (!isFilledByPeople) return { ...field, parts };

  const { noun = singularOf(field.label), namedBy = Object.keys(shape)[0] ?? '', countedBy } = entry;
  const name = midSentence(parts.get(namedBy)?.label ?? '');
  const words = {
    label: `Another ${noun}`,
    yes: `Another ${noun}`,
    no: `No more ${midSentence(field.label)}`,
  };
  return {
    ...field,
    parts,
    list: {
      noun,
      namedBy,
      min,
      max: Math.min(max, MOST_ENTRIES),
      next: entry.next ?? `What is the next ${noun}’s ${name}?`,
      more: asideField(moreOf(field.address), entry.another ?? `Add another ${noun}?`, words),
      countedBy,
      parts,
    },
  };
}

/** Good enough for a default: "Guests" gives "guest", and "Allergies" "allergy". */
function singularOf(label: string): string {
  const plural = midSentence(label);
  const singular = plural.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|(?<!s)s$/, '');
  return singular === plural ? 'entry' : singular;
}

function compilePart(list: Field, key: string, schema: z.ZodType, given: AnyPart = {}): Part {
  const { question, when, check, required, label = schema.meta()?.title ?? labelOfKey(key), ...rest } = given;
  const field = compileField(`${list.address}.${key}`, {
    description: schema.description,
    ...rest,
    // Only JSON is ever given to it, and `check` refuses a schema that gives back anything else.
    schema: schema as z.ZodType<Json>,
    label: capitalise(label),
    whileHeld: list.whileHeld,
  });
  return {
    ...field,
    key,
    required: required ?? field.required,
    own: { when, check, question },
    ask: (name) => (typeof question === 'function' ? question(name) : question),
    whenIn: (entry, answers) => when?.(entry, answers) ?? true,
    checkIn: (value, entry, answers) =>
      value === field.noPreference ? undefined : check?.(value, entry, answers),
  };
}
