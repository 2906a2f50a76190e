import type { AnyField } from './any-definition';
import { optionsSchema } from './catalogues';
import { inspectSchema } from './field-kind';
import { holdsFiles } from './file-schemas';
import { MOST_ENTRIES } from './lists';
import { type Mistake, mistake, pathOfField } from './mistake';

type Fault = [property: string, problem: string];

/** The keys of each entry's values, for a list of objects that people fill. */
export function partsOf(field: AnyField | undefined): string[] {
  const { kind, shape = {} } =
    field && !field.compute && !field.lookUp ? inspectSchema(field.schema) : { kind: '' };
  return kind === 'entries' ? Object.keys(shape) : [];
}

/** What is wrong with a list, a derived field, a catalogue or a file field, as such. */
export function* kindMistakes(
  address: string,
  field: AnyField,
  fields: Map<string, AnyField>,
): Generator<Mistake> {
  const faults = [
    ...derivedFaults(field),
    ...listFaults(field, fields),
    ...catalogueFaults(field, fields),
    ...fileFaults(field),
  ];
  for (const [property, problem] of faults)
    yield mistake(`${pathOfField(address)}.${property}`, `The field ${address} ${problem}.`);
}

function* derivedFaults(field: AnyField): Generator<Fault> {
  const { compute, lookUp, orAsk, holdsForHours } = field;
  const { kind } = inspectSchema(field.schema);
  if (compute && lookUp) yield ['lookUp', 'can be computed or looked up, but not both'];
  if (orAsk && (!compute || kind === 'quote' || kind === 'entries'))
    yield ['orAsk', 'has orAsk, which is for a computed value that a person could give in a few words'];
  if (kind === 'quote' && !compute) yield ['schema', 'is a quote, so it needs a compute'];
  if (kind === 'options' && !lookUp) yield ['schema', 'holds a catalogue’s options, so it needs a lookUp'];
  if (holdsForHours && kind !== 'quote')
    yield ['holdsForHours', 'has holdsForHours, which is only for a quote()'];
  for (const property of ['shared', 'remembered', 'prepareFrom'] as const)
    if (field[property] && (lookUp || (compute && !orAsk)))
      yield [property, `is never answered, so it can't have ${property}`];
}

function* listFaults(field: AnyField, fields: Map<string, AnyField>): Generator<Fault> {
  const { shape = {}, bounds } = inspectSchema(field.schema);
  const { entry } = field;
  const keys = Object.keys(shape);
  if (partsOf(field).length > 0 && (bounds?.max ?? bounds?.min ?? 0) > MOST_ENTRIES)
    yield ['schema', `can have at most ${MOST_ENTRIES} entries`];
  for (const key of partsOf(field).filter((each) => !/^[a-zA-Z]\w*$/.test(each)))
    yield ['schema', `has "${key}" in its entries, which can't be a key. Use letters, digits and _`];
  if (!entry) return;
  if (keys.length === 0) yield ['entry', 'has an entry, which is only for a z.array(z.object({…}))'];
  for (const key of [entry.namedBy ?? [], ...Object.keys(entry.fields ?? {})].flat())
    if (keys.length > 0 && !keys.includes(key))
      yield ['entry', `has no "${key}" in its entries. They have: ${keys.join(', ')}`];
  for (const [key, part] of Object.entries(entry.fields ?? {}))
    if (part?.when && shape[key]?.safeParse(undefined).success === false)
      yield [
        `entry.fields.${key}.when`,
        `has a condition on each entry's ${key}, so that has to be optional in the schema. Add required: true to have it asked`,
      ];
  const counter = fields.get(entry.countedBy ?? '');
  if (counter && (inspectSchema(counter.schema).kind !== 'number' || counter.compute || counter.lookUp))
    yield ['entry.countedBy', `is counted by ${entry.countedBy}, which is not a number that people give`];
}

function* catalogueFaults(
  { catalogue, schema, options: own }: AnyField,
  fields: Map<string, AnyField>,
): Generator<Fault> {
  if (!catalogue) return;
  const { options } = catalogue;
  if (own) yield ['options', 'has a catalogue, so it takes its options from there'];
  if (typeof options === 'string') {
    const source = fields.get(options);
    if (source && inspectSchema(source.schema).kind !== 'options')
      yield [
        'catalogue.options',
        `takes its options from ${options}, whose schema is not catalogueOptions()`,
      ];
    return;
  }
  const issues = optionsSchema.safeParse(options).error?.issues ?? [];
  for (const {
    path: [index, ...path],
    message,
  } of issues.slice(0, 10)) {
    const option =
      typeof index === 'number'
        ? `option ${index + 1} (${[options[index]?.id, ...path].join('.')})`
        : 'catalogue';
    yield ['catalogue.options', `has a fault in its ${option}: ${message}`];
  }
  const refused = issues.length === 0 && options.find(({ id }) => !schema.safeParse(id).success);
  if (refused) yield ['schema', `has the option "${refused.id}", which its schema refuses. Use z.string()`];
  if (options.length === 0) yield ['catalogue.options', 'has a catalogue with no options'];
}

function* fileFaults(field: AnyField): Generator<Fault> {
  const { takes, shape = {} } = inspectSchema(field.schema);
  const isMasked = Object.entries(shape).some(
    ([key, schema]) => field.entry?.fields?.[key]?.sensitive && holdsFiles(schema),
  );
  if (isMasked || (takes && field.sensitive))
    yield [
      isMasked ? 'entry' : 'sensitive',
      'holds a file, which shows in the chat, so it can’t be sensitive',
    ];
  for (const property of ['remembered', 'compute', 'lookUp'] as const)
    if (field[property] && holdsFiles(field.schema))
      yield [property, `holds a file that is sent in its own conversation, so it can't have ${property}`];
}
