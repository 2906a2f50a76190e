import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type Memory, type Origin, wordingsOf } from '@/lib/core/memory/memory';
import type { MemoryChange, MemoryQuery, MemoryRows } from '@/lib/store/store';

export type Change<Value> = Pick<MemoryChange, 'put' | 'remove'> & { value: Value };

export interface NamespaceOptions {
  rows: MemoryRows;
  name: string;
  /** Who writes through it. */
  origin: () => Origin;
  /** The ids of memories that its writer may not bring back. It is asked before each write, as one may go meanwhile. */
  forgotten?: () => Promise<readonly string[]>;
}

/** Every conflict is another writer's success, unless the conversation that is writing has been erased. */
const MOST_ATTEMPTS = 60;

export const NO_SUCH_MEMORY = refused(
  'not-found',
  'There is no such memory. It may have been forgotten already.',
);

/** One namespace, as one writer sees it. Nothing that is handed a namespace can reach another. */
export class Namespace {
  constructor(private readonly options: NamespaceOptions) {}

  origin(): Origin {
    return this.options.origin();
  }

  read(query?: MemoryQuery): Promise<Memory[]> {
    return this.options.rows.read(this.options.name, query);
  }

  /** Reads those kinds, decides, and writes. It decides again if anything was written meanwhile. */
  async change<Value>(
    kinds: MemoryQuery['kinds'],
    decide: (memories: Memory[]) => Result<Change<Value>>,
  ): Promise<Result<Value>> {
    const { rows, name } = this.options;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const basedOn = await rows.version(name);
      const memories = await this.read({ kinds });
      const decided = decide(memories);
      if (!decided.ok) return decided;
      const { put = [], remove = [], value } = decided.value;
      const objection = await this.#objection(memories, put, remove);
      if (objection) return objection;
      if ((await rows.write({ namespace: name, basedOn, put, remove })) === 'committed') return ok(value);
    }
    return refused('stale', 'That could not be saved. Please try again.');
  }

  /** A new memory's provenance, or an old one's with this writer's correction. An agent corrects nothing: it refiles. */
  stamp(previous: Memory | undefined): Pick<Memory, 'source' | 'corrected' | 'former'> {
    const origin = this.origin();
    if (!previous) return { source: origin };
    return {
      source: previous.source,
      corrected: origin.actor.kind === 'agent' ? undefined : origin,
      former: wordingsOf(previous),
    };
  }

  /** People have the last word: an agent can't undo what one of them pinned, corrected or had forgotten. */
  async #objection(memories: Memory[], put: readonly Memory[], remove: readonly string[]) {
    if (this.origin().actor.kind !== 'agent') return undefined;
    const touched = [...put.map(({ id }) => id), ...remove];
    const forgotten = (await this.options.forgotten?.()) ?? [];
    if (put.some(({ id }) => forgotten.includes(id)))
      return refused('policy', 'The traveler has had that forgotten.');
    const isPersons = ({ kind, source, corrected }: Memory) =>
      corrected || (kind === 'pin' && source.actor.kind !== 'agent');
    return memories.some((memory) => touched.includes(memory.id) && isPersons(memory))
      ? refused('policy', 'A person wrote that, so it stands.')
      : undefined;
  }
}
