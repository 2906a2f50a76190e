import { type Mistake, mistake, pathOfField } from '@/lib/core/definition/mistake';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Explored } from './conditions';
import type { Ingredients } from './derivations';

interface Edge {
  path: string;
  from: string;
  to: string;
  isDerived?: true;
}

export function* cycles(
  { fields }: Workflow,
  conditions: Explored[],
  ingredients: Ingredients[],
): Generator<Mistake> {
  const waits: Edge[] = [
    ...conditions.flatMap(({ path, governs, reads }) =>
      governs.flatMap((from) => reads.map((to) => ({ path, from, to }))),
    ),
    ...ingredients.flatMap(({ path, field, reads }) =>
      reads.map((to) => ({ path, from: field.address, to, isDerived: true as const })),
    ),
  ];
  const order = [...fields.values()].flatMap(({ address: from, after: to }) =>
    to ? { path: `${pathOfField(from)}.after`, from, to } : [],
  );
  const report = (loop: Edge[], lead: string) =>
    mistake(loop.at(-1)?.path ?? '', `${lead}: ${[loop[0]?.from, ...loop.map(({ to }) => to)].join(' → ')}.`);
  for (const loop of loopsIn(waits, fields.keys()))
    yield report(
      loop,
      loop.some(({ isDerived }) => isDerived)
        ? 'None of these can have a value, as each needs the next'
        : 'These conditions wait for each other',
    );
  for (const loop of loopsIn(order, fields.keys()))
    yield report(loop, 'These dates each come after the next');
}

function* loopsIn(edges: Edge[], starts: Iterable<string>): Generator<Edge[]> {
  const cleared = new Set<string>();
  function* visit(at: string, trail: Edge[]): Generator<Edge[]> {
    for (const edge of edges.filter(({ from }) => from === at)) {
      const longer = [...trail, edge];
      const start = longer.findIndex(({ from }) => from === edge.to);
      if (start >= 0) yield longer.slice(start);
      else if (!cleared.has(edge.to)) yield* visit(edge.to, longer);
    }
    cleared.add(at);
  }
  for (const start of starts) if (!cleared.has(start)) yield* visit(start, []);
}
