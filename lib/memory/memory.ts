import { dateIn } from '@/lib/core/calendar';
import type { Workflow } from '@/lib/core/definition/workflow';
import { namespaceOfTraveler, namespaceOfWorkflow, type Origin } from '@/lib/core/memory';
import type { MemoryRows, Store } from '@/lib/runners/store';
import { readableDocuments, writableDocuments } from './documents';
import { episodesOn } from './episodes';
import { graphOn } from './graph';
import { pinsOn } from './pins';
import { Shelf, type ShelfOptions } from './shelf';

export interface Keeper {
  store: Pick<Store, 'guide'> & { memory: MemoryRows };
  workflow: Workflow;
  now: () => string;
  /** Every write is recorded as theirs. */
  writer: Omit<Origin, 'at'>;
}

export type TravelerMemory = ReturnType<typeof memoryOf>;

/** One traveler's memory. `traveler` comes from a conversation's record or a session, never from a model or a request. */
export function memoryOf(keeper: Keeper, traveler: string, forgotten?: ShelfOptions['forgotten']) {
  const { store, workflow, now } = keeper;
  const shelf = shelfOf(keeper, namespaceOfTraveler(traveler), forgotten);
  return {
    shelf,
    pins: pinsOn(shelf, dateIn(workflow.timeZone, now())),
    graph: graphOn(shelf, workflow.memory ?? {}),
    episodes: episodesOn(shelf, workflow.timeZone),
    documents: { ...readableDocuments(store.guide, workflow.id, shelf), ...writableDocuments(shelf) },
  };
}

/** The pins that hold for every conversation of a workflow. */
export function standingNotesOf(keeper: Keeper) {
  const { workflow, now } = keeper;
  return pinsOn(shelfOf(keeper, namespaceOfWorkflow(workflow.id)), dateIn(workflow.timeZone, now()));
}

function shelfOf(
  { store, writer, now }: Keeper,
  namespace: string,
  forgotten?: ShelfOptions['forgotten'],
): Shelf {
  return new Shelf({ rows: store.memory, namespace, origin: () => ({ ...writer, at: now() }), forgotten });
}

export const hasMemory = <Given extends Store>(store: Given): store is Given & { memory: MemoryRows } =>
  store.memory !== undefined;
