import { isList, type ListField, type Workflow } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { entriesOf } from '@/lib/core/lists/entries';
import type { Scene } from '@/lib/core/views/scene';
import { identityOf } from './identity';

export type Attributes = Record<string, string>;

/** The list that has an entity of this type in each entry. */
export function listOfEntities({ memory, fields }: Workflow, type: string): ListField | undefined {
  const { listedIn, from = '' } = memory?.entities?.[type] ?? {};
  const field = fields.get(listedIn ?? from);
  return field && isList(field) ? field : undefined;
}

/** "Tom" is "Tom Otieno", and "Tom Kamau" is not. */
export function isSameName(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [one, other].map(identityOf).sort((a, b) => a.length - b.length);
  return `${longer} `.startsWith(`${shorter} `);
}

/** The entities of a type that its list has. A traveler who lists themself is none. */
export function listedEntities({ workflow, state }: Scene, type: string): Attributes[] {
  const field = listOfEntities(workflow, type);
  if (!field || state.answers[field.address]?.status === 'held') return [];
  const shape = workflow.memory?.entities?.[type]?.schema.shape;
  const listed = entriesOf(state, field).flatMap(({ name, values }) => {
    if (values[field.list.namedBy] === undefined) return [];
    const others = [...field.list.parts].flatMap(([key, part]) => {
      const shown = values[key] === undefined ? undefined : showValue(part, values[key], '');
      return shown && shape?.[key]?.safeParse(shown).success ? [[key, shown]] : [];
    });
    return { name, ...Object.fromEntries(others) };
  });
  const own = [...workflow.fields.values()].flatMap(({ address, kind, remembered }) => {
    const { value, source } = state.answers[address] ?? {};
    return kind === 'name' && remembered && typeof value === 'string' && !source?.once ? value : [];
  });
  return listed.filter(({ name }) => !own.some((each) => isSameName(each, name)));
}
