import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';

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

/** What a model may send for a field. Undefined where JSON has no such thing. */
export function inputSchemaOf({ schema }: Field): z.core.JSONSchema.JSONSchema | undefined {
  try {
    return z.toJSONSchema(schema, { io: 'input' });
  } catch {
    return undefined;
  }
}

/** Values to try a condition with. `source` is the conditions' own text, whose literals are where their outcomes turn. */
export function samplesOf(field: Field, source: string): Samples {
  const { kind, options, noPreference, standIn } = field;
  const keys = [...options.keys()];
  const more = [noPreference ?? [], standIn === undefined ? [] : [standIn]].flat();
  if (kind === 'boolean') return { values: [true, false, ...more], isComplete: true };
  if (kind === 'choice') return { values: [...new Set([...keys, ...more])], isComplete: true };
  if (kind === 'list' && keys.length > 0)
    return { values: [...keys.map((key) => [key]), keys], isComplete: false };

  const { minimum = 0, maximum = 1e9 } = inputSchemaOf(field) ?? {};
  const literals = [...source.matchAll(/(?<![\w.])\d[\d_.e]*/g)].map(([digits]) =>
    Number(digits.replaceAll('_', '')),
  );
  const numbers = [
    minimum,
    1,
    ...literals.flatMap((number) => [number - 1, number, number + 1]),
    Math.min(maximum, 1e9),
  ];
  const strings = [...source.matchAll(/(['"`])(.*?)\1/g)].map(([, , text = '']) => text);
  const candidates = [
    ...(BY_KIND[kind] ?? ['Sample']),
    ...strings,
    ...strings.map((text) => [text]),
    ...numbers,
    ...numbers.map((amount) => ({
      amount,
      currency: strings.find((text) => /^[A-Z]{3}$/.test(text)) ?? 'USD',
    })),
    ...more,
  ];
  const valid = candidates.filter((value) => field.schema.safeParse(value).success);
  return { values: valid.length > 0 ? [...new Set(valid)] : ['SAMPLE1'], isComplete: false };
}
