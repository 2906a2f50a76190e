import { dateIn } from '@/lib/core/base/calendar';
import type { Workflow } from '@/lib/core/definition/workflow';
import { namespaceOfTraveler, namespaceOfWorkflow, type Origin } from '@/lib/core/memory/memory';
import type { MemoryRows, Store } from '@/lib/store/store';
import { readableDocuments, writableDocuments } from './documents';
import { episodesOn } from './episodes';
import { graphOn } from './graph';
import { Namespace, type NamespaceOptions } from './namespace';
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
  const { store, workflow, now } = keeper;
  const namespace = openNamespace(keeper, namespaceOfTraveler(traveler), forgotten);
  return {
    namespace,
    /** @deprecated Use `namespace`. */
    shelf: namespace,
    pins: pinsOn(namespace, dateIn(workflow.timeZone, now())),
    graph: graphOn(namespace, workflow.memory ?? {}),
    episodes: episodesOn(namespace, workflow.timeZone),
    documents: { ...readableDocuments(store.guide, workflow.id, namespace), ...writableDocuments(namespace) },
  };
}

/** The pins that hold for every conversation of a workflow. */
export function standingNotesOf(keeper: Keeper) {
  const { workflow, now } = keeper;
  return pinsOn(openNamespace(keeper, namespaceOfWorkflow(workflow.id)), dateIn(workflow.timeZone, now()));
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
