import { underCurrentNames } from '@/lib/core/adoption/renames';
import { type Json, sameValue, textsIn } from '@/lib/core/base/json';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { watchReads } from '@/lib/core/derived/reads';
import { type Event, ofType } from '@/lib/core/events';
import { phraseValue, responseAsText, showAlone, showValue } from '@/lib/core/forms/display';
import type { Proposable } from '@/lib/core/grounding/events';
import { isSameProposal } from '@/lib/core/grounding/proposals';
import { rootOf } from '@/lib/core/lists/addresses';
import { definedAt, singleValuesOf } from '@/lib/core/lists/parts';
import type { Scene } from '@/lib/core/views/scene';
import { derivedSecrets } from './derived-secrets';
import { maskOf, recites } from './phrases';

/** What of a conversation came from its traveler's memory, and so is kept from guests. */
export interface Secrets {
  /** From this instant on, a model could have read something that a guest may not. */
  since?: string;
  /** Whether something that is put forward for a yes may have come from memory. */
  isProposed(operation: Proposable): boolean;
  /** Whether a field's value is one that was carried into it, or holds one, or was built on one. */
  isCarried(address: string | undefined, value: Json | undefined): boolean;
  /** Whether the wishes that a field's options are held against draw on one. */
  wishesOn(address: string): boolean;
  /** Takes carried values and pins out of prose. */
  mask(text: string): string;
}

export const SECRET_TYPES = [
  'answer-recorded',
  'answer-derived',
  'fact-recorded',
  'pinned',
  'change-proposed',
  'inbox-posted',
  'inbox-resolved',
  'todos-set',
  'tool-ended',
] as const;

/** What the conversation's own log doesn't tell. */
export interface Elsewhere {
  pins: string[];
  /** When each memory or conversation of the traveler's, apart from this one's, came to be. */
  times: string[];
}

/** `log` holds the conversation's events of `SECRET_TYPES`. */
export function secretsOf(scene: Scene, log: readonly Event[], elsewhere: Elsewhere): Secrets {
  const events = underCurrentNames(scene.state, log);
  const carried = [...ofType(events, 'answer-recorded'), ...ofType(events, 'fact-recorded')].filter(
    ({ source }) => source.rememberedFrom,
  );
  const given = carried.flatMap((edit) => {
    const field = fieldOfEdit(scene.workflow, edit);
    return field && edit.value !== undefined ? singleValuesOf(field, edit.value) : [];
  });
  const derived = derivedSecrets(
    scene.workflow,
    events,
    given.map(({ field }) => rootOf(field.address)),
  );
  const values = [...given, ...derived];
  const pinned = ofType(events, 'pinned');
  const [since] = [...elsewhere.times, ...[...carried, ...pinned].map(({ at }) => at)].sort();
  const informed = events.filter(({ at, actor }) => since !== undefined && at >= since && !actor.isGuest);

  const proposals = ofType(events, 'change-proposed');
  const mask = maskOf([
    ...elsewhere.pins,
    ...pinned.map(({ text }) => text),
    ...ofType(carried, 'fact-recorded').flatMap((fact) =>
      fieldOfEdit(scene.workflow, fact) && fact.value !== undefined ? [] : fact.text,
    ),
    ...values.flatMap(({ field, value }) => wordingsOf(field, value, scene.today)),
    ...derived.flatMap(({ field, value }) => (field.kind === 'quote' ? textsIn(value) : [])),
    ...modelsWords(events, informed),
  ]);
  return {
    since,
    isProposed(operation) {
      const latest = proposals.findLast((each) => isSameProposal(each.operation, operation));
      return latest !== undefined && informed.includes(latest);
    },
    isCarried(address = '', whole) {
      const defined = definedAt(scene.workflow, address);
      return (defined && whole !== undefined ? singleValuesOf(defined, whole) : []).some(({ field, value }) =>
        values.some((each) => each.field.address === field.address && holds(value, each.value)),
      );
    },
    wishesOn(address) {
      const { reads } = watchReads(scene.answers, (answers) =>
        scene.workflow.fields.get(address)?.wishes?.(answers),
      );
      return values.some(({ field }) => reads.includes(rootOf(field.address)));
    },
    mask,
  };
}

export const fieldOfEdit = (workflow: Workflow, edit: { field: string } | { key?: string }) =>
  'field' in edit ? definedAt(workflow, edit.field) : fieldOfFact(workflow, edit.key);

/** "Add a nut allergy" keeps the diet that was there. */
function holds(value: Json, carried: Json): boolean {
  if (Array.isArray(value) && Array.isArray(carried) && carried.length > 0)
    return value.some((entry) => carried.some((each) => sameValue(entry, each)));
  if (typeof value === 'string' && typeof carried === 'string' && recites(value, [carried])) return true;
  return sameValue(value, carried);
}

function wordingsOf(field: Field, value: Json, today: string): string[] {
  const phrase = phraseValue(field, value, today);
  const alone = showAlone(field, value, today);
  const isPlain = alone === showValue(field, value, today) && phrase.includes(alone);
  return isPlain ? [alone] : [alone, phrase];
}

/** What models wrote beside their replies while they had the traveler's memory in hand. */
function modelsWords(events: readonly Event[], informed: readonly Event[]): string[] {
  const forGuests = ofType(events, 'inbox-posted').filter(({ actor }) => actor.isGuest);
  return [
    ...ofType(informed, 'todos-set').flatMap(({ actor, todos }) =>
      actor.kind === 'model' ? todos.map(({ text }) => text) : [],
    ),
    ...ofType(informed, 'inbox-posted').flatMap(({ actor, approvalId, text }) =>
      actor.kind === 'model' && !approvalId ? text : [],
    ),
    ...ofType(informed, 'tool-ended').flatMap(({ isForGuest, response }) => (!isForGuest && response) || []),
    ...ofType(informed, 'inbox-resolved').flatMap(({ actor, inboxId, response }) =>
      actor.kind === 'agent' && !forGuests.some((request) => request.inboxId === inboxId)
        ? responseAsText(response)
        : [],
    ),
  ];
}
