import { capitalise, listOf, midSentence } from '@/lib/core/base/prose';
import type { ListField } from '@/lib/core/definition/workflow';
import { showEntry } from '@/lib/core/forms/display';
import { addressIn, moreOf } from '@/lib/core/lists/addresses';
import { entryOf } from '@/lib/core/lists/entries';
import { listIn } from '@/lib/core/lists/fold';
import type { Scene } from './scene';

/** One entry of a list, on one line. */
export interface EntryRow {
  field: string;
  name: string;
  /** Its other values. */
  shown: string;
  /** What it lacks, or what is wrong with it. */
  problem?: string;
  inferred: boolean;
}

/** Every view of a conversation carries these. The list's own story has the rest. */
const MOST_IN_PANEL = 6;

export function entryRow({ state, today }: Scene, field: ListField, id: string): EntryRow {
  const { address, name } = entryOf(state, field, id);
  const waitsFor = state.answers[field.address]?.derivation?.waitsFor ?? [];
  const parts = [...field.list.parts.values()].map((part) => {
    const at = addressIn({ list: field.address, id, key: part.key });
    return { part, answer: state.answers[at], isLacking: waitsFor.includes(at) };
  });
  const values = parts.flatMap(({ part: { key }, answer }) =>
    answer?.status === 'filled' && key !== field.list.namedBy ? [[key, answer.value] as const] : [],
  );
  const [invalid] = parts.flatMap(({ answer }) => (answer?.status === 'invalid' ? answer.problem : []));
  const lacking = parts.filter(({ isLacking }) => isLacking).map(({ part }) => midSentence(part.label));
  return {
    field: address,
    name: capitalise(name),
    shown: showEntry(field, Object.fromEntries(values), today),
    problem: invalid ?? (lacking.length > 0 ? `Needs the ${listOf(lacking)}` : undefined),
    inferred: parts.some(({ answer }) => answer?.source.inferred),
  };
}

/** What a list's row has beyond, or in place of, what any answer's has. */
export interface ListPart {
  shown?: string;
  status?: 'held';
  why?: string;
  /** The first few, and how many more there are. */
  entries?: { first: EntryRow[]; more: number };
}

export function listPartOf(scene: Scene, field: ListField): ListPart {
  const { state, answers } = scene;
  const { ids } = listIn(state, field.address);
  if (ids.length === 0) return state.answers[moreOf(field.address)]?.value === false ? { shown: 'None' } : {};
  const listed = {
    shown: `${ids.length} listed`,
    entries: {
      first: ids.slice(0, MOST_IN_PANEL).map((id) => entryRow(scene, field, id)),
      more: Math.max(ids.length - MOST_IN_PANEL, 0),
    },
  };
  const status = state.answers[field.address]?.status ?? 'empty';
  if (status === 'held') return listed;
  // Until one entry is whole the list has no value to hold, though its entries are kept.
  if (!field.when(answers)) return { ...listed, status: 'held', why: field.whileHeld };
  return ids.length < field.list.min ? { ...listed, why: `Needs at least ${field.list.min}` } : listed;
}
