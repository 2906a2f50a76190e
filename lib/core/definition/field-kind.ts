import { z } from 'zod';

export const FIELD_KINDS = [
  'date',
  'time',
  'duration',
  'number',
  'headcount',
  'money',
  'choice',
  'list',
  'boolean',
  'email',
  'phone',
  'code',
  'name',
  'place',
  'text',
] as const;

/** A definition may name the others, but only a schema gives these: a list of objects, a quote, a catalogue's options, files. */
export type FieldKind = (typeof FIELD_KINDS)[number] | 'entries' | 'quote' | 'options' | 'file';

/** The answer "it doesn't matter", for a field whose schema is wrapped in `orNoPreference`. */
export const NO_PREFERENCE = 'no-preference';

const KIND_OF_FORMAT: Record<string, FieldKind> = {
  date: 'date',
  time: 'time',
  email: 'email',
  e164: 'phone',
  regex: 'code',
};

/** What a file field takes. */
export interface Takes {
  /** The schema of one file. */
  each: z.ZodType;
  /** Media types. Without them, any that can be sent. */
  types?: string[];
  bytes?: number;
  /** Present where it takes a list of them. */
  several?: { min?: number; max?: number };
}

interface Inspection {
  kind: FieldKind;
  choices: string[];
  mayBeAny?: true;
  /** The schemas of an object's values, or of those of each entry. */
  shape?: Record<string, z.ZodType>;
  /** How many entries a list may have. */
  bounds?: { min?: number; max?: number };
  takes?: Takes;
}

/** What a schema says about how its value is read, shown and edited. */
export function inspectSchema(schema: z.core.$ZodType): Inspection {
  const { fieldKind } = z.globalRegistry.get(schema) ?? {};
  if (fieldKind === 'quote' || fieldKind === 'options') return { kind: fieldKind, choices: [] };
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodReadonly
  )
    return inspectSchema(schema.unwrap());
  if (schema instanceof z.ZodUnion) {
    const [inner, other] = schema.options;
    if (inner && other instanceof z.ZodLiteral && other.values.has(NO_PREFERENCE))
      return { ...inspectSchema(inner), mayBeAny: true };
  }
  if (schema instanceof z.ZodPipe)
    return inspectSchema(schema.out instanceof z.ZodTransform ? schema.in : schema.out);
  if (schema instanceof z.ZodEnum) return { kind: 'choice', choices: schema.options.map(String) };
  if (schema instanceof z.ZodArray) return inspectList(schema);
  if (schema instanceof z.ZodFile) return { kind: 'file', choices: [], takes: takesOf(schema) };
  if (schema instanceof z.ZodBoolean) return { kind: 'boolean', choices: ['yes', 'no'] };
  if (schema instanceof z.ZodNumber) return { kind: 'number', choices: [] };
  if (schema instanceof z.ZodObject)
    return { kind: 'amount' in schema.shape ? 'money' : 'text', choices: [], shape: schema.shape };
  const format = schema instanceof z.ZodString || schema instanceof z.ZodStringFormat ? schema.format : null;
  return { kind: KIND_OF_FORMAT[format ?? ''] ?? 'text', choices: [] };
}

function inspectList(schema: z.ZodArray): Inspection {
  const { choices, shape, takes } = inspectSchema(schema.element);
  const isMoney = String(Object.keys(shape ?? {}).sort()) === 'amount,currency';
  if (!takes && (!shape || isMoney)) return { kind: 'list', choices };
  const { minItems: min, maxItems: max } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return takes
    ? { kind: 'file', choices: [], takes: { ...takes, several: { min, max } } }
    : { kind: 'entries', choices: [], shape, bounds: { min, max } };
}

function takesOf(each: z.ZodFile): Takes {
  const described = z.toJSONSchema(each, { io: 'input' });
  const branches = [described, ...(described.anyOf ?? [])];
  const types = branches.flatMap(({ contentMediaType }) => contentMediaType ?? []);
  const [bytes] = branches.flatMap(({ maxLength }) => maxLength ?? []);
  return { each, types: types.length > 0 ? types : undefined, bytes };
}
