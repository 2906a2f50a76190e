import { type Json, sameValue } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { type Field, fieldOfFact } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { showLabelled, valueAsText } from '@/lib/core/forms/display';
import { checkFresh, type Grounds } from '@/lib/core/grounding/grounding';
import { isModelsWording } from '@/lib/core/grounding/verdicts';
import { replacesIdentity } from '@/lib/core/memory/identity-changes';
import type { OperationOf } from '@/lib/core/operations';
import { isEvidenceKey } from '@/lib/core/requests/actions';
import { holdsSensitive, notForModels, seal } from '@/lib/core/sensitive/seal';
import { MASK } from '@/lib/core/sensitive/seals';
import { factIdOfKey, speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { Fact, FactContent, FactStatus } from './events';
import { factByKey } from './facts';

export const FACT_LIMIT = 1000;
/** The state is written with every commit, and holds them all. */
const MOST_FACTS = 2000;
const STRENGTH: FactStatus[] = ['tentative', 'stated', 'verified'];

interface Revision extends FactContent {
  source: Source;
}

export function recordFact(
  draft: Draft,
  operation: OperationOf<'fact'>,
  grounds: Grounds,
): Refusal | undefined {
  const { factId, value: given, status = 'stated' } = operation;
  const text = operation.text.trim();
  if (!text || text.length > FACT_LIMIT) {
    return refuse('invalid-value', `A fact needs some text, up to ${FACT_LIMIT} characters.`);
  }
  if (status === 'verified' && speaksForTraveler(draft.context.actor)) {
    return refuse('policy', 'Only our team or a supplier can verify a fact.');
  }
  const current = factId
    ? draft.state.facts.find(({ id }) => id === factId)
    : factByKey(draft.state, operation.key);
  if (factId && !current) return unknownFact(draft);
  // A supplier's confirmation must never find the list full.
  if (!current && draft.state.facts.length >= MOST_FACTS && !isEvidenceKey(draft.workflow, operation.key))
    return refuse(
      'too-many',
      `This ${draft.workflow.noun} has ${MOST_FACTS.toLocaleString('en-GB')} facts, which is the most it can hold. Remove one first.`,
    );
  const refusal = current && checkMayChange(draft, current, grounds);
  if (refusal) return refusal;
  const key = current?.key ?? operation.key;
  const field = fieldOfFact(draft.workflow, key);
  if (holdsSensitive(field) && draft.context.actor.kind === 'model') return notForModels(field);
  if (holdsSensitive(field) && operation.scope === 'traveler')
    return refuse('policy', `“${field.label}” is sensitive, so it can’t be remembered.`);
  const value = given === undefined ? given : seal(draft, field, given);
  const scope =
    operation.scope ?? (field && replacesIdentity(draft, field, value) ? 'conversation' : current?.scope);
  if (scope === 'traveler' && key === undefined)
    return refuse('invalid-value', 'A fact about the traveler needs a key.');
  // No reader can check a model's own sentence, so it is inferred unless it is the traveler's.
  const { source } = grounds;
  const isInferred = isModelsWording(
    draft,
    grounds,
    value === undefined ? text : `${text} ${valueAsText(value)}`,
  );
  write(draft, current, {
    text: holdsSensitive(field) ? showLabelled(field, value ?? MASK, grounds.today) : text,
    key,
    value,
    status,
    scope,
    source: isInferred ? { ...source, inferred: true } : source,
  });
}

/** Vouches for a fact as it stands. */
export function verifyFact(draft: Draft, { factId }: OperationOf<'verify-fact'>, grounds: Grounds) {
  const fact = draft.state.facts.find(({ id }) => id === factId);
  if (!fact) return unknownFact(draft);
  return recordFact(
    draft,
    { type: 'fact', factId, text: fact.text, value: fact.value, status: 'verified' },
    grounds,
  );
}

export function retractFact(draft: Draft, { factId }: OperationOf<'retract-fact'>, grounds: Grounds) {
  const current = draft.state.facts.find(({ id }) => id === factId);
  const refusal = current ? checkMayChange(draft, current, grounds) : unknownFact(draft);
  if (!refusal) draft.emit({ type: 'fact-retracted', factId, source: grounds.source });
  return refusal;
}

/** Keeps a field's value as a fact: because it is hedged, because its form has not started, or to share it. */
export function keepAsFact(
  draft: Draft,
  field: Field,
  revision: Omit<Revision, 'text' | 'key'> & { value: Json },
  today: string,
): void {
  const current = factByKey(draft.state, field.factKey);
  if (
    current?.status === 'verified' &&
    (speaksForTraveler(draft.context.actor) || sameValue(current.value, revision.value))
  )
    return;
  write(draft, current, {
    ...revision,
    text: showLabelled(field, revision.value, today),
    key: field.factKey,
  });
}

function write(draft: Draft, current: Fact | undefined, revision: Revision): void {
  const { key, value, status, text } = revision;
  // A hedge displaces nothing firm. It is kept beside the firm fact, as a note without a key.
  if (status === 'tentative' && current && current.status !== 'tentative') {
    if (!sameValue(current.value, value))
      write(draft, undefined, { ...revision, key: undefined, value: undefined, scope: undefined });
    return;
  }
  const twin = current ?? draft.state.facts.find((fact) => fact.key === key && fact.text === text);
  const isInScope = !revision.scope || revision.scope === twin?.scope;
  const isSame = twin?.status === status && twin.text === text && sameValue(twin.value, value) && isInScope;
  const confirms = twin?.source.inferred && !revision.source.inferred;
  if (isSame && !confirms) return;
  // Saying again what is on record never weakens it.
  if (twin && !current && STRENGTH.indexOf(status) < STRENGTH.indexOf(twin.status)) return;
  const factId = twin?.id ?? (key ? factIdOfKey(key) : draft.nextId('note'));
  draft.emit({ type: 'fact-recorded', factId, ...revision });
}

function checkMayChange(draft: Draft, fact: Fact, grounds: Grounds): Refusal | undefined {
  if (fact.status === 'verified' && speaksForTraveler(draft.context.actor)) {
    return refuse('policy', 'This fact is verified, so only our team can change it.');
  }
  return checkFresh(fact, grounds, fact.text);
}

function unknownFact({ state }: Draft): Refusal {
  return refuse(
    'unknown-target',
    'There is no such fact.',
    state.facts.map(({ id }) => id),
  );
}
