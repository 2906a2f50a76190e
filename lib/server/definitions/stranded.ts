import type { Desk } from '@/db/desk';
import { counted } from '@/lib/core/base/prose';

/** The conversations stored under an id that no workflow has. Nothing of them is lost, and nothing can be done in them. */
export type Stranded = Awaited<ReturnType<Desk['stranded']>>[number];

export const describeStranded = ({ id, count }: Stranded) =>
  `No workflow has the id "${id}" any more, so its ${counted(count, 'stored conversation')} can't be opened. Restore the workflow with that id to bring ${count === 1 ? 'it' : 'them'} back.`;

/** One whose conversations were all closed or cancelled first was retired on purpose, and nobody is waiting on it. */
export async function strandedWarnings(desk: Desk, served: Iterable<string>): Promise<string[]> {
  return (await desk.stranded([...served])).filter(({ open }) => open > 0).map(describeStranded);
}
