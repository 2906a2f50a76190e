import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { AttachedFile } from '@/lib/core/files/events';
import { isAttachedFile } from '@/lib/core/files/events';
import { inspectSchema } from './field-kind';

/** What an answer holds where its schema says `File`. */
export type WithAttachedFiles<Value> = Value extends z.core.File
  ? AttachedFile
  : Value extends readonly (infer Entry)[]
    ? [Entry] extends [z.core.File]
      ? AttachedFile[]
      : [Extract<Entry[keyof Entry], z.core.File>] extends [never]
        ? Value
        : { [Key in keyof Entry]: WithAttachedFiles<Entry[Key]> }[]
    : Value;

/** A `File` with no bytes, which is all that a schema needs to judge a name, a type and a size. */
class StandIn extends File {
  constructor(readonly attached: AttachedFile) {
    super([], attached.name, { type: attached.type });
    Object.defineProperty(this, 'size', { value: attached.size });
  }
}

function replacing(value: unknown, replace: (each: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => replacing(each, replace));
  return (
    replace(value) ??
    Object.fromEntries(Object.entries(value).map(([key, each]) => [key, replacing(each, replace)]))
  );
}

export const withStandIns = (value: unknown) =>
  replacing(value, (each) => (isAttachedFile(each) ? new StandIn(each) : undefined));

export function holdsFiles(schema: z.core.$ZodType): boolean {
  const { kind, shape = {} } = inspectSchema(schema);
  return kind === 'file' || Object.values(shape).some(holdsFiles);
}

/** The schema of what is stored: the same, except that it takes an `AttachedFile` for each `File`. */
export function storedSchemaOf(schema: z.ZodType<Json>): z.ZodType<Json> {
  if (!holdsFiles(schema)) return schema;
  const attachedOf = (each: object) => (each instanceof StandIn ? each.attached : undefined);
  // Each stand-in goes back to the JSON that it was made from.
  return z.preprocess(withStandIns, schema).transform((value) => replacing(value, attachedOf) as Json);
}
