import type { Json } from '@/lib/core/base/json';
import { type Event, ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import { hideValues, valuesIn } from '@/lib/core/sensitive/hide';
import { hideInProse } from '@/lib/core/sensitive/prose';
import type { Committed } from '@/lib/store/conversation';
import type { Commit, Store } from '@/lib/store/store';
import { wordsAfresh } from './desk-index';

const differs = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

/** A log with its sensitive values taken out already, and the ways in which those were written. */
export interface Resealed {
  log: Event[];
  wordings: Json[];
}

/**
 * Makes a commit that seals a value also take it out of all that held it before: the log, the search
 * index, memory, and the traces, which go whole. Nothing is read for any other commit.
 */
export async function withEarlierCopiesHidden(
  store: Store,
  commit: Commit,
  { conversation, events }: Committed,
  resealed?: Resealed,
): Promise<Commit> {
  const values = [...valuesIn(replay(ofType(events, 'value-sealed')).vault), ...(resealed?.wordings ?? [])];
  if (values.length === 0) return commit;
  const { id, workflow, traveler } = conversation;
  const hide = (text: string) => hideValues(text, values);

  const namespace = namespaceOfTraveler(traveler);
  const { put = [], remove = [] } = commit.memory ?? {};
  const exposed = ((await store.memory?.read(namespace)) ?? []).filter((memory) =>
    differs(hideInProse(memory, hide), memory),
  );
  const [facts, others] = [
    exposed.filter(({ kind }) => kind === 'fact'),
    exposed.filter(({ kind, id }) => kind !== 'fact' && !remove.includes(id)),
  ];
  const memory =
    exposed.length > 0
      ? {
          namespace,
          put: [...others, ...put].map((each) => hideInProse(each, hide)),
          remove: [...remove, ...facts.map((fact) => fact.id)],
        }
      : commit.memory;

  const stored = await store.log.read(id, { before: events[0]?.sequence });
  const earlier = (resealed?.log ?? stored).map((event) => hideInProse(event, hide, workflow));
  const rewrites = earlier.filter((event, index) => differs(event, stored[index]));
  if (rewrites.length + exposed.length === 0) return commit;
  const log = [...earlier, ...events];
  const state = replay(log);
  return {
    ...commit,
    memory,
    rewrites,
    snapshot: { ...commit.snapshot, state },
    index: commit.index && { ...commit.index, ...wordsAfresh(id, workflow, state, log) },
  };
}
