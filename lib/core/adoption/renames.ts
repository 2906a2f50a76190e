import { splitAddress } from '@/lib/core/base/address';
import type { Source } from '@/lib/core/base/provenance';
import { type Event, isEdit } from '@/lib/core/events';
import { isOnField } from '@/lib/core/flags/flags';
import type { Derivation } from '@/lib/core/forms/events';
import type { Link } from '@/lib/core/goals/events';
import type { Proposable } from '@/lib/core/grounding/events';
import { rootOf } from '@/lib/core/lists/addresses';
import type { State } from '@/lib/core/state';
import type { Question } from '@/lib/core/turns/events';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import type { Rename } from './events';

function renamer({ addresses: [from, to], keys: [oldKey, newKey] }: Rename) {
  const swapper =
    (was: string, is: string) =>
    <Name extends string | undefined>(name: Name) =>
      name === was ? is : name;
  // A list's entries move with it, and so does an answer's "none".
  const address = <Name extends string | undefined>(name: Name) =>
    name !== undefined && rootOf(name) === from ? to + name.slice(from.length) : name;
  const factId = swapper(factIdOfKey(oldKey), factIdOfKey(newKey));
  return {
    address,
    factId,
    key: swapper(oldKey, newKey),
    byAddress: <Value>(record: Record<string, Value>) =>
      Object.fromEntries(Object.entries(record).map(([name, value]) => [address(name), value])),
    derivation: (made?: Derivation): Derivation | undefined =>
      made && { ...made, madeFrom: made.madeFrom.map(address), waitsFor: made.waitsFor?.map(address) },
    source: (source: Source): Source =>
      source.evidence
        ? { ...source, evidence: { ...source.evidence, factId: factId(source.evidence.factId) } }
        : source,
  };
}

const mapValues = <Value>(record: Record<string, Value>, change: (value: Value, key: string) => Value) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** The part of `evolve` for a rename. What is in the outbox keeps the names that it was queued with. */
export function withRename(
  state: State,
  { addresses, keys, sequence }: Rename & { sequence: number },
): Partial<State> {
  const { address, factId, key, byAddress, source, derivation } = renamer({ addresses, keys });
  const [[form = '', name = ''] = [], [newForm, newName = ''] = []] = addresses.map(splitAddress);
  const link = (each: Link): Link =>
    'field' in each ? { ...each, field: address(each.field) } : { ...each, factId: factId(each.factId) };
  const operation = (each: Proposable): Proposable =>
    'field' in each && each.field ? { ...each, field: address(each.field) } : each;
  const question = <Asked extends Question>(asked: Asked): Asked => ({
    ...asked,
    field: address(asked.field),
    also: asked.also?.map(address),
    proposals: asked.proposals && byAddress(asked.proposals),
    confirm: asked.confirm?.map(operation),
  });
  return {
    renames: [...(state.renames ?? []), { addresses, keys, sequence }],
    answers: byAddress(
      mapValues(state.answers, (answer) => ({
        ...answer,
        source: source(answer.source),
        ...(answer.derivation && { derivation: derivation(answer.derivation) }),
      })),
    ),
    lists: byAddress(state.lists),
    lookUps: byAddress(mapValues(state.lookUps, (run) => run && { ...run, inputs: byAddress(run.inputs) })),
    exhibits: state.exhibits?.map((exhibit) => ({ ...exhibit, field: address(exhibit.field) })),
    facts: state.facts.map((fact) => ({ ...fact, id: factId(fact.id), key: key(fact.key) })),
    items: mapValues(state.items, (item) => ({ ...item, links: item.links.map(link) })),
    flags: state.flags.map((flag) => ({
      ...flag,
      target: isOnField(flag) ? address(flag.target) : flag.target,
      differences: flag.differences.map((difference) => ({
        ...difference,
        field: address(difference.field),
      })),
    })),
    approvals: state.approvals.map((approval) => ({ ...approval, inputs: byAddress(approval.inputs) })),
    attested: mapValues(state.attested, (inputs) => inputs && byAddress(inputs)),
    checkpoints: mapValues(state.checkpoints, (checkpoint, checked) => {
      const { [name]: value, ...others } = checkpoint.values;
      return checked === form && form === newForm
        ? { ...checkpoint, values: { ...others, [newName]: value } }
        : checkpoint;
    }),
    question: state.question && question(state.question),
    proposals: state.proposals && byAddress(state.proposals),
    proposed: state.proposed.map((proposal) => ({ ...proposal, operation: operation(proposal.operation) })),
    turns: state.turns.map((turn) => ({ ...turn, answering: turn.answering && question(turn.answering) })),
    preparation: { ...state.preparation, seenUpTo: byAddress(state.preparation.seenUpTo) },
    unmatched: state.unmatched && byAddress(state.unmatched),
  };
}

/** The log is never rewritten, so history and undo read its edits under the names that their fields have now. */
export function underCurrentNames({ renames = [] }: State, events: readonly Event[]): readonly Event[] {
  return renames.reduce((renamed, rename) => {
    const { address, factId, key, source, derivation } = renamer(rename);
    return renamed.map((event) => {
      if (event.sequence > rename.sequence) return event;
      if (event.type === 'answer-derived')
        return { ...event, field: address(event.field), derivation: derivation(event.derivation) };
      if (!isEdit(event)) return event;
      return {
        ...event,
        source: source(event.source),
        ...('field' in event && { field: address(event.field) }),
        ...('factId' in event && { factId: factId(event.factId) }),
        ...('key' in event && { key: key(event.key) }),
      };
    });
  }, events);
}

/** The address that an event's field has now. */
export function renamedSince({ renames = [] }: State, event: { field: string; sequence: number }): string {
  return renames
    .filter(({ sequence }) => sequence > event.sequence)
    .reduce((address, rename) => renamer(rename).address(address), event.field);
}
