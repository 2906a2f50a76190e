import { underCurrentNames } from '@/lib/core/adoption/renames';
import { sameValue } from '@/lib/core/base/json';
import type { Actor, Source } from '@/lib/core/base/provenance';
import { type Field, fieldOfFact } from '@/lib/core/definition/workflow';
import { type Edit, type Event, isEdit } from '@/lib/core/events';
import type { FactStatus } from '@/lib/core/facts/events';
import { factByKey } from '@/lib/core/facts/facts';
import { showDate, showValue, valueAsText } from '@/lib/core/forms/display';
import type { FieldStatus } from '@/lib/core/forms/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { followUps, isManual } from '@/lib/core/goals/progress';
import { WITHHELD } from '@/lib/core/guests/withheld';
import { itemAt } from '@/lib/core/requests/actions';
import {
  factIdOfKey,
  foldStacks,
  keyOfFactId,
  mayReverse,
  type Subject,
  slotOf,
  speaksForTraveler,
} from '@/lib/core/undo/edit-history';
import { type Input, inputOf } from './controls';
import { dependentsOf, usesOf } from './dependents';
import { type FieldRow, fieldRow, formerField, type ItemRow, itemRow } from './panels';
import { principalEdits } from './receipt';
import type { Scene } from './scene';

/** `clear` reopens an item that answers settled, which retracts them. */
export type StoryAction =
  'retract' | 'undo' | 'redo' | 'done' | 'deferred' | 'declined' | 'reopen' | 'clear' | 'verify';

/** All there is to know about one answer, fact or item. */
export interface Story {
  subject: Subject;
  /** The fact that is, or mirrors, the subject. */
  factId?: string;
  version: number;
  /** The one that the whole team reads times in. A traveler reads their own. */
  timeZone?: string;
  title: string;
  status: FieldStatus | FactStatus | ItemRow['badge'];
  /** The workflow's own word for that status. */
  label?: string;
  shown?: string;
  note?: string;
  source?: Source;
  /** Newest first. */
  history: { sequence: number; text: string; source: Source }[];
  dependents: string[];
  /** For an item: the answers that satisfy it. */
  answers: FieldRow[];
  /** How to edit it. A note has no field, so it is edited as text. */
  editor?: { input?: Input; value: string };
  actions: StoryAction[];
}

/** `log` holds every edit of the conversation. */
export function storyOf(
  scene: Scene,
  subject: Subject,
  log: readonly Event[],
  viewer: Actor,
): Story | undefined {
  const { workflow, state } = scene;
  const field =
    'field' in subject
      ? (fieldAt(scene, subject.field) ?? formerField(scene, subject.field))
      : 'factId' in subject
        ? fieldOfFact(workflow, keyOfFactId(subject.factId))
        : undefined;
  // A field and the fact that mirrors it are one story.
  const slots = field
    ? [slotOf({ field: field.address }), slotOf({ factId: factIdOfKey(field.factKey) })]
    : [slotOf(subject)];
  const edits = underCurrentNames(state, log)
    .filter(isEdit)
    .filter((edit) => slots.includes(slotOf(edit)));
  const head = field
    ? fieldHead(scene, field)
    : 'item' in subject
      ? itemHead(scene, subject.item)
      : 'factId' in subject && edits.length > 0
        ? noteHead(scene, subject.factId, viewer)
        : undefined;
  if (!head) return undefined;

  const stacks = [...foldStacks(edits).values()];
  const newest = stacks.flatMap(({ past }) => past.at(-1) ?? []).sort((a, b) => b.sequence - a.sequence)[0];
  const canRedo = stacks.some(({ future }) => mayReverse(viewer, future.at(-1)?.edit));
  const factId = field ? factIdOfKey(field.factKey) : 'factId' in subject ? subject.factId : undefined;
  const canVerify =
    !speaksForTraveler(viewer) &&
    state.facts.some(({ id, status }) => id === factId && status !== 'verified');
  return {
    dependents: [],
    answers: [],
    ...head,
    factId,
    version: state.version,
    timeZone: speaksForTraveler(viewer) ? undefined : workflow.timeZone,
    history: historyOf(scene, edits, field),
    actions: [
      ...when(canVerify, 'verify'),
      ...head.actions,
      ...when(mayReverse(viewer, newest), 'undo'),
      ...when(canRedo, 'redo'),
    ],
  };
}

type Head = Partial<Story> & Pick<Story, 'subject' | 'title' | 'status' | 'actions'>;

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
  const isDefined = fieldAt(scene, field.address) !== undefined;
  return {
    subject: { field: field.address },
    title: field.label,
    status: answer ? status : (fact?.status ?? status),
    shown: shown ?? shownFact,
    note: status === 'held' ? `Held: ${why}.` : (why ?? (differs ? other : undefined)),
    source: (answer ?? fact)?.source,
    dependents: dependentsOf(scene, field),
    editor: isDefined
      ? {
          input: inputOf(scene, field),
          value: value === undefined || value === WITHHELD ? '' : valueAsText(value),
        }
      : undefined,
    actions: when(value !== undefined, 'retract'),
  };
}

function noteHead(scene: Scene, factId: string, viewer: Actor): Head {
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

function itemHead(scene: Scene, address: string): Head | undefined {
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

function historyOf(scene: Scene, edits: Edit[], field: Field | undefined): Story['history'] {
  const isPrincipal = (edit: Edit) =>
    !field ||
    principalEdits(
      scene,
      edits.filter(({ change }) => change === edit.change),
    ).includes(edit);
  return edits
    .filter(isPrincipal)
    .reverse()
    .map((edit) => {
      const { sequence, reversal, actor, channel, at } = edit;
      const text = describe(scene, edit, field);
      if (!reversal) return { sequence, text, source: edit.source };
      // A reversal carries the source of what it restores; the history says who reversed it.
      return {
        sequence,
        text: `${reversal === 'undo' ? 'Undo' : 'Redo'}: ${text}`,
        source: { actor, channel, at },
      };
    });
}

const DECIDED = { done: 'Marked done', deferred: 'Put off until later', declined: 'Declined' };

function describe({ today }: Scene, edit: Edit, field: Field | undefined): string {
  switch (edit.type) {
    case 'answer-recorded':
      return field ? showValue(field, edit.value, today) : valueAsText(edit.value);
    case 'fact-recorded': {
      const shown = field && edit.value !== undefined ? showValue(field, edit.value, today) : edit.text;
      return edit.status === 'tentative' ? `${shown} (pencilled in)` : shown;
    }
    case 'item-decided':
      return DECIDED[edit.decision];
    case 'decision-lifted':
      return edit.byAnswer ? 'Answered' : 'Reopened';
    default:
      return 'Removed';
  }
}

function when(condition: boolean, action: StoryAction): StoryAction[] {
  return condition ? [action] : [];
}
