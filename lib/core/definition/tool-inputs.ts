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
}
