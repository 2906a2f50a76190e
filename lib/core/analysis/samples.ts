import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { quoteSchema } from '@/lib/core/definition/derived';
import type { Takes } from '@/lib/core/definition/field-kind';
import { MOST_ENTRIES } from '@/lib/core/definition/lists';
import type { Field } from '@/lib/core/definition/workflow';
import { FILE_TYPES } from '@/lib/core/files/files';
import { FILE_LIMITS, MEGABYTE } from '@/lib/core/files/limits';

export interface Samples {
  values: Json[];
  /** They are all the values that the field can have. */
  isComplete: boolean;
}

const BY_KIND: Partial<Record<Field['kind'], Json[]>> = {
  date: ['2000-01-01', '2030-06-15', '2099-12-31'],
  time: ['00:30', '12:00', '23:30'],
  email: ['someone@example.com'],
  phone: ['+442079460000'],
};

const MOST_OPTIONS = 20;
const SAMPLE_OPTION = 'sample';

const stringsIn = (source: string) => [...source.matchAll(/(['"`])(.*?)\1/g)].map(([, , text = '']) => text);

/** Each literal, and its neighbours. */
const numbersIn = (source: string) =>
  [...source.matchAll(/(?<![\w.])\d[\d_.e]*/g)]
    .map(([digits]) => Number(digits.replaceAll('_', '')))
    .flatMap((number) => [number - 1, number, number + 1]);

/** What a model may send for a field. Undefined where JSON has no such thing. */
export function inputSchemaOf({ schema }: Field): z.core.JSONSchema.JSONSchema | undefined {
  try {
    return z.toJSONSchema(schema, { io: 'input' });
  } catch {
    return undefined;
  }
}

/** Values to try a condition with. `source` is the conditions' own text, whose literals are where their outcomes turn. */
export function samplesOf(field: Field, source: string, usualCurrency = 'USD'): Samples {
  const { kind, options, noPreference, standIn } = field;
  const currency = stringsIn(source).find((text) => /^[A-Z]{3}$/.test(text)) ?? usualCurrency;
  const keys = [...options.keys()];
  const more = [noPreference ?? [], standIn === undefined ? [] : [standIn]].flat();
  if (kind === 'quote' || kind === 'options')
    return { values: pricedSamples(kind, source, currency), isComplete: false };
  if (field.takes) return { values: samplesOfFiles(field.takes, source), isComplete: false };
  if (field.parts) return { values: samplesOfParts(field, field.parts, source, currency), isComplete: false };
  if (field.optionsFrom) return { values: [SAMPLE_OPTION, ...stringsIn(source)], isComplete: false };
  if (field.catalogueFor && kind === 'choice' && keys.length > MOST_OPTIONS) {
    const named = stringsIn(source).filter((key) => options.has(key));
    return { values: [...new Set([...named, ...keys.slice(0, MOST_OPTIONS), ...more])], isComplete: false };
  }
  if (kind === 'boolean') return { values: [true, false, ...more], isComplete: true };
  if (kind === 'choice') return { values: [...new Set([...keys, ...more])], isComplete: true };
  if (kind === 'list' && keys.length > 0)
    return { values: [...keys.map((key) => [key]), keys], isComplete: false };

  const { minimum = 0, maximum = 1e9 } = inputSchemaOf(field) ?? {};
  const numbers = [minimum, 1, ...numbersIn(source), Math.min(maximum, 1e9)];
  const strings = stringsIn(source);
  const candidates = [
    ...(BY_KIND[kind] ?? ['Sample']),
    ...strings,
    ...strings.map((text) => [text]),
    ...numbers,
    ...numbers.map((amount) => ({
      amount,
      currency,
    })),
    ...more,
  ];
  const valid = candidates.filter((value) => field.schema.safeParse(value).success);
  return { values: valid.length > 0 ? [...new Set(valid)] : ['SAMPLE1'], isComplete: false };
}

function samplesOfFiles(
  { types = Object.keys(FILE_TYPES), bytes = MEGABYTE, several }: Takes,
  source: string,
): Json[] {
  const fileOf = (type: string, index: number) => ({
    id: `sample-${index}`,
    name: 'sample',
    type,
    size: bytes,
  });
  if (!several) return types.map(fileOf);
  const { min = 1, max = FILE_LIMITS.filesAConversation } = several;
  return [...new Set([min, ...numbersIn(source)])]
    .filter((length) => Number.isInteger(length) && length >= min && length <= max)
    .flatMap((length) => types.map((type) => Array.from({ length }, (_, index) => fileOf(type, index))));
}

function pricedSamples(kind: 'quote' | 'options', source: string, currency: string): Json[] {
  const amounts = [...new Set([1, ...numbersIn(source)])].filter((amount) => amount > 0);
  return amounts.flatMap((amount): Json[] => {
    const priced = { label: 'Sample', price: { amount, currency } };
    if (kind === 'options') return [[{ id: SAMPLE_OPTION, ...priced }]];
    const quote = quoteSchema.safeParse({ lines: [priced] }).data;
    return quote ? [quote] : [];
  });
}

/**
 * Objects in which each value takes each of its samples, and one with no optional values. A list holds one
 * of them, all of them, or as many as a literal says.
 */
function samplesOfParts(
  { kind, list }: Field,
  parts: ReadonlyMap<string, Field>,
  source: string,
  currency: string,
): Json[] {
  const own = [...parts].map(([key, part]) => ({
    key,
    isOptional: part.schema.safeParse(undefined).success,
    values: samplesOf(part, source, currency).values,
  }));
  const first = (some: typeof own) =>
    Object.fromEntries(some.map(({ key, values: [value = null] }) => [key, value]));
  const objects = [
    first(own.filter(({ isOptional }) => !isOptional)),
    ...own.flatMap(({ key, values }) => values.map((value) => ({ ...first(own), [key]: value }))),
  ];
  const distinct = [...new Map(objects.map((each) => [JSON.stringify(each), each])).values()];
  if (kind !== 'entries') return distinct;

  const { min = 0, max = MOST_ENTRIES } = list ?? {};
  const lengths = [...new Set([distinct.length, ...numbersIn(source)])].filter(
    (length) => Number.isInteger(length) && length > 1 && length >= min && length <= max,
  );
  const from = (start: number, length: number) =>
    Array.from({ length }, (_, index) => distinct[(start + index) % distinct.length] ?? {});
  return [
    ...distinct.map((_, start) => from(start, Math.max(min, 1))),
    ...lengths.map((length) => from(0, length)),
  ];
}
