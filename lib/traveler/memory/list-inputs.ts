import { isObject, type Json } from '@/lib/core/base/json';
import { capitalise } from '@/lib/core/base/prose';
import { type Result, refused } from '@/lib/core/base/refusal';
import type { EntryValues } from '@/lib/core/definition/lists';
import type { ListField } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import { valueAsText } from '@/lib/core/forms/display';
import type { Scene } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';

const entriesIn = (value: Json | undefined) => (Array.isArray(value) ? value.filter(isObject) : []);

/** A remembered list is corrected with a box for each value of each entry. */
export const inputsOfList = ({ list: { noun, parts } }: ListField, value: Json | undefined) =>
  entriesIn(value).flatMap((entry, index) =>
    [...parts].map(([key, { label }]) => ({
      name: `${index}.${key}`,
      label: `${capitalise(noun)} ${index + 1}: ${label}`,
      value: valueAsText(entry[key] ?? ''),
      type: 'text' as const,
    })),
  );

/** The list that those boxes give. An entry whose boxes are all emptied goes. */
export function listFromInputs(
  field: ListField,
  previous: Json | undefined,
  typed: Record<string, string>,
  scene: Scene,
): Result<Json> {
  const entries: EntryValues[] = [];
  for (const [index, old] of entriesIn(previous).entries()) {
    const texts = [...field.list.parts].map(([key, part]) => ({
      part,
      text: (typed[`${index}.${key}`] ?? valueAsText(old[key] ?? '')).trim(),
    }));
    if (texts.every(({ text }) => !text)) continue;
    const entry: EntryValues = {};
    for (const { part, text } of texts) {
      if (!text && part.schema.safeParse(undefined).success) continue;
      const parsed = validate(part, parseValue(part, text, scene));
      if (!parsed.ok)
        return refused(
          'invalid-value',
          `${capitalise(field.list.noun)} ${index + 1}: ${parsed.refusal.message}`,
        );
      entry[part.key] = parsed.value;
    }
    entries.push(entry);
  }
  if (entries.length === 0)
    return refused('invalid-value', 'That would leave nothing. Have it forgotten instead.');
  return validate(field, entries);
}
