import { rootOf } from '@/lib/core/lists/addresses';
import type { AnyDefinition, AnyField } from './any-definition';
import { type FieldKind, inspectSchema } from './field-kind';
import { partsOf } from './kind-mistakes';
import { type Mistake, mistake, pathOfField } from './mistake';

/** Each is picked or read in the open, or has several values. */
const OPEN_KINDS: FieldKind[] = ['choice', 'boolean', 'list', 'quote', 'options'];

const COPIES = {
  remembered: 'nothing sensitive is kept in memory',
  shared: 'models read facts',
  prepareFrom: 'models read facts',
} as const;

/** What would show or spread a sensitive value, or can't work without reading it. */
export function* sensitiveMistakes(
  definition: AnyDefinition,
  fields: Map<string, AnyField>,
): Generator<Mistake> {
  const marked = new Set<string>();
  for (const [address, field] of fields) {
    const path = pathOfField(address);
    const { kind, shape = {} } = inspectSchema(field.schema);
    const parts = Object.keys(shape).filter((key) => field.entry?.fields?.[key]?.sensitive);
    if (!field.sensitive && parts.length === 0) continue;
    const fault = (property: string, problem: string) =>
      mistake(`${path}.${property}`, `The field ${address} ${problem}.`);
    const is = field.sensitive ? 'is sensitive' : 'has a sensitive value in its entries';
    for (const property of ['remembered', 'shared', 'prepareFrom'] as const)
      if (field[property]) yield fault(property, `${is}, so it can't have ${property}: ${COPIES[property]}`);

    const isDerived = field.lookUp ?? (field.compute && !field.orAsk);
    if (field.sensitive) {
      marked.add(address);
      if (partsOf(field).length > 0)
        yield fault('sensitive', 'is a list. Mark the values of its entries as sensitive, in entry.fields');
      else if (field.catalogue || (isDerived ? ['quote', 'options'] : OPEN_KINDS).includes(kind))
        yield fault('sensitive', "can't be sensitive. Only a value that is typed into one box can be");
    }
    for (const key of parts) {
      marked.add(`${address}.${key}`);
      const property = `entry.fields.${key}.sensitive`;
      if (isDerived) yield fault(property, 'is never answered, so only the whole of it can be sensitive');
      else if (key === (field.entry?.namedBy ?? Object.keys(shape)[0]))
        yield fault(property, `names its entries by ${key}, so that can't be sensitive. Set entry.namedBy`);
      else if (shape[key] && OPEN_KINDS.includes(inspectSchema(shape[key]).kind))
        yield fault(
          property,
          `can't have a sensitive ${key}. Only a value that is typed into one box can be`,
        );
    }
  }

  for (const [path, use, addresses] of usesOf(definition, fields)) {
    const address = addresses.find((each = '') => marked.has(each));
    if (address) yield mistake(path, `The field ${address} is sensitive, so it can't ${use}.`);
  }
  for (const [key, { listedIn, schema }] of Object.entries(definition.memory?.entities ?? {})) {
    const address = Object.keys(schema.shape)
      .map((attribute) => `${listedIn}.${attribute}`)
      .find((each) => marked.has(each));
    if (address)
      yield mistake(
        `memory.entities.${key}.schema`,
        `The value ${address} is sensitive, so the entity ${key} can't keep it from ${rootOf(address)}.`,
      );
  }
}

type Use = [path: string, use: string, addresses: readonly (string | undefined)[]];

function usesOf(
  { contact, sheet, calendar = [], memory }: AnyDefinition,
  fields: Map<string, AnyField>,
): Use[] {
  return [
    ['contact', 'be the contact, which staff see in every list', [contact]],
    ['sheet', 'date the sheet', [sheet?.date]],
    ['calendar', 'go in the calendar', calendar.flatMap(({ date, time, until }) => [date, time, until])],
    ['memory.episodes', 'be kept as an episode', memory?.episodes ?? []],
    ['memory.entities', 'name an entity', Object.values(memory?.entities ?? {}).map(({ from }) => from)],
    ...[...fields].flatMap(([address, { after, entry }]): Use[] => [
      [`${pathOfField(address)}.entry.countedBy`, 'count a list', [entry?.countedBy]],
      [
        `${pathOfField(address)}.after`,
        'be an end of a range. Compare the two dates in a check',
        after ? [address, address.replace(/\w+$/, after)] : [],
      ],
    ]),
  ];
}
