import type { JSONSchema7 } from '@ai-sdk/provider';
import { asSchema, jsonSchema, type Tool, type ToolSet, tool, zodSchema } from 'ai';
import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { valueAsText } from '@/lib/core/forms/display';

/** A tool whose schema every provider accepts, and that forgives the slips which leave no doubt. */
export function portableTool<Input>(options: {
  description: string;
  input: z.ZodType<Input>;
  /** Its `value`s have types of their own. In ours they are all text. */
  isTyped?: boolean;
  execute: (input: Input) => Promise<object>;
}): Tool {
  const { description, input, isTyped, execute } = options;
  return tool({
    description,
    // Strict mode would make every optional property required.
    strict: false,
    inputSchema: jsonSchema<Input>(() => describe(input), {
      validate(value) {
        const parsed = input.safeParse(
          JSON.parse(JSON.stringify(value), (key, inner) => forgive(isTyped ? '' : key, inner)),
        );
        return parsed.success
          ? { success: true, value: parsed.data }
          : { success: false, error: new Error(z.prettifyError(parsed.error)) };
      },
    }),
    execute,
  });
}

/** Models send `null` for what they leave out, and 3 for "3". */
function forgive(key: string, value: Json): Json | undefined {
  if (value === null) return undefined;
  if (typeof value === 'string') return value.toWellFormed();
  return key === 'value' ? valueAsText(value) : value;
}

/** Tools are made for every turn, and their schemas never change. */
const described = new WeakMap<z.ZodType, JSONSchema7>();

async function describe(input: z.ZodType): Promise<JSONSchema7> {
  const schema =
    described.get(input) ?? JSON.parse(JSON.stringify(await zodSchema(input).jsonSchema, withoutBoilerplate));
  described.set(input, schema);
  return schema;
}

/** These are sent with every call, and tell a model nothing. */
function withoutBoilerplate(key: string, value: Json): Json | undefined {
  return key === '$schema' || (key === 'additionalProperties' && value === false) ? undefined : value;
}

/** As a provider is sent them. */
export function describeTools(
  tools: ToolSet,
): Promise<{ name: string; description: string; parameters: JSONSchema7 }[]> {
  return Promise.all(
    Object.entries(tools).map(async ([name, { description = '', inputSchema }]) => ({
      name,
      description,
      parameters: await asSchema(inputSchema).jsonSchema,
    })),
  );
}
