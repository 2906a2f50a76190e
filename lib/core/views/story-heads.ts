import { sameValue } from '@/lib/core/base/json';
import type { Actor } from '@/lib/core/base/provenance';
import { type Field, isList } from '@/lib/core/definition/workflow';
import { lookUpStatus } from '@/lib/core/derived/look-ups';
import { factByKey } from '@/lib/core/facts/facts';
import { filesIn } from '@/lib/core/files/files';
import { showDate, showValue, valueAsText } from '@/lib/core/forms/display';
import { fieldAt, withOptions } from '@/lib/core/forms/field-at';
import { followUps, isManual } from '@/lib/core/goals/progress';
import { WITHHELD } from '@/lib/core/guests/withheld';
import { addressIn } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import { itemAt } from '@/lib/core/requests/actions';
import { isSeal } from '@/lib/core/sensitive/seals';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { dependentsOf, usesOf } from './dependents';
import { derivedPartOf, ingredientsOf, isDerived } from './derived-rows';
import { wayOutOf } from './entry-form';
import { fieldRow } from './field-rows';
import { inputOf } from './inputs';
import { listHead } from './list-story';
import { itemRow } from './panels';
import type { Scene } from './scene';

import type { Head, StoryAction } from './story-parts';

export function headOf(scene: Scene, field: Field): Head {
  if (isList(field)) return { ...listHead(scene, field), dependents: dependentsOf(scene, field) };
  return isDerived(scene.state, field) ? derivedHead(scene, field) : fieldHead(scene, field);
}

function derivedHead(scene: Scene, field: Field): Head {
  const { status, shown, why } = fieldRow(scene, field);
  const { note, absent, quote } = derivedPartOf(scene, field);
  const lookUp = lookUpStatus(scene.state, field.address);
  return {
    subject: { field: field.address },
    title: field.label,
    status,
    label: status === 'invalid' ? 'Needs a change' : absent || (lookUp ? 'Looked up' : 'Worked out'),
    shown: quote ? undefined : shown,
    note: why ?? note,
    quote,
    answersAre: shown || lookUp ? 'Made from' : 'Waiting for',
    answers: ingredientsOf(scene, field).map((each) => {
      const { entries: _, derived, ...row } = fieldRow(scene, withOptions(scene, each));
      return { ...row, derived: derived && { ...derived, quote: undefined } };
    }),
    dependents: dependentsOf(scene, field),
    actions: [
      ...when(lookUp === 'failed', 'retry'),
      ...when(lookUp === 'found' || lookUp === 'not-found', 'look-up-again'),
    ],
  };
}

function fieldHead(scene: Scene, field: Field): Head {
  const { status, shown, why } = fieldRow(scene, field);
  const answer = status === 'empty' ? undefined : scene.state.answers[field.address];
  const fact = factByKey(scene.state, field.factKey);
  const value = answer?.value ?? fact?.value;
  const shownFact = fact?.value === undefined ? fact?.text : showValue(field, fact.value, scene.today);
  const differs = answer && fact && answer.value !== WITHHELD && !sameValue(fact.value, answer.value);
  const other =
    fact?.status === 'tentative'
      ? `${shownFact} was also mentioned as a possibility.`
      : `Our records also say: ${fact?.text}`;
  const { entry } = field;
  const isGone = entry && !listIn(scene.state, entry.list).ids.includes(entry.id);
  const isEditable = fieldAt(scene, field.address) !== undefined && !field.isReadOnly && !isGone;
  const isTexts = field.kind === 'list' && field.options.size === 0;
  return {
    subject: { field: field.address },
    title: field.label,
    status: answer ? status : (fact?.status ?? status),
    shown: shown ?? shownFact,
    note: status === 'held' ? `Held: ${why}.` : (why ?? (differs ? other : undefined)),
    source: (answer ?? fact)?.source,
    dependents: dependentsOf(scene, field),
    parent: entry && { field: addressIn(entry), label: entry.name },
    wayOut: wayOutOf(scene, field),
    files: field.takes && filesIn(value),
    editor: isEditable
      ? {
          input: inputOf(scene, field),
          value: value === undefined || value === WITHHELD || isSeal(value) ? '' : valueAsText(value),
          items: isTexts ? (Array.isArray(value) ? value.map(valueAsText) : []) : undefined,
        }
      : undefined,
    actions: when(value !== undefined, 'retract'),
  };
}

export function noteHead(scene: Scene, factId: string, viewer: Actor): Head {
  const fact = scene.state.facts.find(({ id }) => id === factId);
  const isEditable =
    fact !== undefined &&
    !fact.text.includes(WITHHELD) &&
    (fact.status !== 'verified' || !speaksForTraveler(viewer));
  return {
    subject: { factId },
    title: fact?.status === 'verified' ? 'Verified fact' : 'Note',
    status: fact?.status ?? 'empty',
    shown: fact?.text,
    source: fact?.source,
    dependents: usesOf(scene, factId).map((label) => `“${label}”`),
    editor: isEditable ? { value: fact.text } : undefined,
    actions: when(isEditable, 'retract'),
  };
}

export function itemHead(scene: Scene, address: string): Head | undefined {
  const { workflow, state, today } = scene;
  if (!Object.hasOwn(state.items, address)) return undefined;
  const { title = '', status = 'pending', decision, links = [] } = state.items[address] ?? {};
  const item = itemAt(scene, address);
  const fields = (item?.answers ?? []).flatMap((field) => fieldAt(scene, field) ?? []);
  const due = followUps(workflow, state).find((followUp) => followUp.item === address)?.due;
  const [row] = itemRow(scene, address);
  const isLive = status !== 'inapplicable' && status !== 'retired';
  const isOptional = isLive && !item?.required;
  const evidence = links.find((link) => 'factId' in link);
  return {
    subject: { item: address },
    title,
    status: row?.badge ?? status,
    label: row?.label,
    note: due
      ? `We need this by ${showDate(due, today)}.`
      : (evidence?.text ?? (typeof item?.required === 'string' ? item.required : undefined)),
    source: decision?.source ?? state.answers[item?.optIn ?? '']?.source,
    answersAre: 'Settled by',
    answers: fields.map((field) => fieldRow(scene, field)),
    actions: [
      ...when(isLive && status !== 'done' && isManual(workflow, address), 'done'),
      ...when(isOptional && status !== 'deferred' && status !== 'done', 'deferred'),
      ...when(isOptional && status !== 'declined', 'declined'),
      ...when(
        isLive ? status !== 'pending' && !evidence : status === 'retired' && !!decision,
        status === 'done' && links.length > 0 ? 'clear' : 'reopen',
      ),
    ],
  };
}

export function when(condition: boolean, action: StoryAction): StoryAction[] {
  return condition ? [action] : [];
}
