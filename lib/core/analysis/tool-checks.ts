import type { z } from 'zod';
import { type Mistake, warning } from '@/lib/core/definition/mistake';
import { toolInputs } from '@/lib/core/definition/tool-inputs';
import type { Workflow } from '@/lib/core/definition/workflow';

type JsonSchema = z.core.JSONSchema._JSONSchema;

/** Other providers take these, so a workflow that has one still loads. */
export function* unportableTools({ tools, agents }: Workflow): Generator<Mistake> {
  for (const { path, name, schema } of toolInputs(tools, [...agents]))
    for (const [key, property] of Object.entries(schema?.properties ?? {}))
      for (const shape of new Set(shapesRefused(property)))
        yield warning(
          path,
          `"${key}" in the input of the tool "${name}" has ${shape}, which Gemini doesn't take: with it, every call would be refused. Use an object with named keys, or an array of one type.`,
        );
}

function shapesRefused(schema: JsonSchema): string[] {
  if (typeof schema === 'boolean') return [];
  const { type, items, properties = {}, anyOf = [], oneOf = [], allOf = [], $ref } = schema;
  if (Array.isArray(items)) return ['a z.tuple()'];
  if (type === 'object' && Object.keys(properties).length === 0)
    return ['a z.record(), or an object with no keys'];
  const inner = [...Object.values(properties), ...(items ? [items] : []), ...anyOf, ...oneOf, ...allOf];
  return type || $ref || schema.enum || inner.length > 0
    ? inner.flatMap(shapesRefused)
    : ['a z.any() or z.unknown()'];
}
