import { dateIn } from '@/lib/core/base/calendar';
import { ok, type Result } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import {
  namespaceOfApplication,
  namespaceOfTraveler,
  namespaceOfWorkflow,
  type Origin,
} from '@/lib/core/memory/memory';
import type { MemoryRows, Store } from '@/lib/store/store';
import { readableDocuments, writableDocuments } from './documents';
import { episodesOn } from './episodes';
import { confirmErasure } from './erase';
import { removalOf } from './forget';
import { graphOn } from './graph';
import { Namespace, type NamespaceOptions, NO_SUCH_MEMORY } from './namespace';
import { pinsOn } from './pins';

export interface Keeper {
  store: Pick<Store, 'guide'> & { memory: MemoryRows };
  workflow: Workflow;
  now: () => string;
  /** Every write is recorded as theirs. */
  writer: Omit<Origin, 'at'>;
}

export type TravelerMemory = ReturnType<typeof memoryOf>;

/** One traveler's memory. `traveler` comes from a conversation's record or a session, never from a model or a request. */
export function memoryOf(keeper: Keeper, traveler: string, forgotten?: NamespaceOptions['forgotten']) {
  const namespace = openNamespace(keeper, namespaceOfTraveler(traveler), forgotten);
  return {
    ...memoryOn(keeper, namespace),
    /** @deprecated Use `namespace`. */
    shelf: namespace,
  };
}

/** Memory under a name of the application's own, such as an organisation's. No agent or page reads it. */
export function memoryIn(keeper: Keeper, name: string) {
  const { store } = keeper;
  const storedName = namespaceOfApplication(name);
  const namespace = openNamespace(keeper, storedName);
  return {
    ...memoryOn(keeper, namespace),
    /** Removes one memory of any kind. An entity takes its relations with it. */
    async forget(id: string): Promise<Result<undefined>> {
      const removed = await namespace.change(undefined, (memories) => {
        const gone = memories.filter((memory) => memory.id === id);
        return gone.length > 0 ? ok(removalOf(memories, { gone })) : NO_SUCH_MEMORY;
      });
      return confirmErasure(store, removed);
    },
    /** Removes all that is under this name. */
    async erase(): Promise<Result<undefined>> {
      await store.memory.erase(storedName);
      return confirmErasure(store);
    },
  };
}

/** The pins that hold for every conversation of a workflow. */
export function standingNotesOf(keeper: Keeper) {
  const { workflow, now } = keeper;
  return pinsOn(openNamespace(keeper, namespaceOfWorkflow(workflow.id)), dateIn(workflow.timeZone, now()));
}

function memoryOn({ store, workflow, now }: Keeper, namespace: Namespace) {
  return {
    namespace,
    pins: pinsOn(namespace, dateIn(workflow.timeZone, now())),
    graph: graphOn(namespace, workflow.memory ?? {}),
    episodes: episodesOn(namespace, workflow.timeZone),
    documents: { ...readableDocuments(store.guide, workflow.id, namespace), ...writableDocuments(namespace) },
  };
}

function openNamespace(
  { store, writer, now }: Keeper,
  name: string,
  forgotten?: NamespaceOptions['forgotten'],
): Namespace {
  return new Namespace({ rows: store.memory, name, origin: () => ({ ...writer, at: now() }), forgotten });
}

export const hasMemory = <Given extends Store>(store: Given): store is Given & { memory: MemoryRows } =>
  store.memory !== undefined;
