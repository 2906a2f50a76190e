import { z } from 'zod';
import type { AnyDefinition } from './any-definition';
import { type Mistake, mistake } from './mistake';

type Tools = AnyDefinition['tools'];

/** Each tool's input, as the AI SDK describes it to a model. It has no `schema` if that can't be done. */
export function toolInputs(tools: Tools, agents: [string, { tools?: Tools }][]) {
  const sets = [
    ['tools', tools] as const,
    ...agents.map(([key, agent]) => [`agents.${key}.tools`, agent.tools] as const),
  ];
  return sets.flatMap(([owner, set]) =>
    Object.entries(set ?? {}).map(([name, { input }]) => {
      const path = `${owner}.${name}.input`;
      try {
        return { path, name, schema: z.toJSONSchema(input, { target: 'draft-7', io: 'input' }) };
      } catch (error) {
        return { path, name, problem: String(Object(error).message) };
      }
    }),
  );
}

/** Every turn sends the tools, so one that can't be described would fail them all. */
export function* toolMistakes({ tools, agents = {} }: AnyDefinition): Generator<Mistake> {
  for (const { path, name, problem } of toolInputs(tools, Object.entries(agents)))
    if (problem)
      yield mistake(
        path,
        `The input of the tool "${name}" can't be described to a model: ${problem}. A model sends JSON, so take a date as z.iso.date(), and convert it in run.`,
      );
  for (const [key, agent] of Object.entries(agents))
    for (const [name, { requiresPermission }] of Object.entries(agent.tools ?? {}))
      if (requiresPermission)
        yield mistake(
          `agents.${key}.tools.${name}.requiresPermission`,
          `The agent ${key} works in the background and has nobody to ask, so its tool "${name}" can't need permission. Move it to the workflow's own tools.`,
        );
  for (const [name, tool] of Object.entries(tools ?? {})) yield* permissionMistakes(name, tool);
}

function* permissionMistakes(name: string, tool: NonNullable<Tools>[string]): Generator<Mistake> {
  const { requiresPermission, title, labels, input } = tool;
  if (requiresPermission === undefined && (title || labels))
    yield mistake(
      `tools.${name}`,
      `The tool "${name}" has words for a permission card, but would run without one. Add requiresPermission: true.`,
    );
  for (const key of Object.keys(labels ?? {}).filter((each) => !Object.hasOwn(input.shape, each)))
    yield mistake(
      `tools.${name}.labels.${key}`,
      `The tool "${name}" has no input "${key}". It has ${Object.keys(input.shape).join(', ') || 'none'}.`,
    );
  if (requiresPermission && converts(input))
    yield mistake(
      `tools.${name}.input`,
      `The tool "${name}" has to run with the very values on its card, so its input can't have a transform or a pipe. Convert them in run.`,
    );
}

function converts(input: z.ZodObject): boolean {
  const parts: unknown[] = [];
  z.toJSONSchema(input, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema }) => parts.push(zodSchema),
  });
  return parts.some((part) => part instanceof z.ZodPipe);
}
