import { underCurrentNames } from '@/lib/core/adoption/renames';
import { sameValue } from '@/lib/core/base/json';
import type { Actor, Source } from '@/lib/core/base/provenance';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { type Edit, type Event, isEdit, ofType } from '@/lib/core/events';
import type { Attachment } from '@/lib/core/files/events';
import { asAnswer, mayComeFromFile } from '@/lib/core/files/files';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isSeal } from '@/lib/core/sensitive/seals';
import type { State } from '@/lib/core/state';
import {
  factIdOfKey,
  foldStacks,
  keyOfFactId,
  mayReverse,
  type Subject,
  slotOf,
  speaksForTraveler,
} from '@/lib/core/undo/edit-history';
import { isDerived } from './derived-rows';
import { formerField } from './field-rows';
import { entryHead, listHistory, listSubjectAt } from './list-story';
import type { Scene } from './scene';
import { headOf, itemHead, noteHead, when } from './story-heads';
import { historyOf } from './story-history';
import type { Story } from './story-parts';

export type { Story, StoryAction } from './story-parts';

/** `log` holds every edit of the conversation, and every reveal. */
export function storyOf(
  scene: Scene,
  subject: Subject,
  log: readonly Event[],
  viewer: Actor,
): Story | undefined {
  const { workflow, state } = scene;
  const inList = 'field' in subject ? listSubjectAt(scene, subject.field) : undefined;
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
  const above = inList?.address ?? (field?.list && field.address);
  const events = underCurrentNames(state, log);
  const edits = events.filter(isEdit).filter((edit) => slots.includes(slotOf(edit)) || isUnder(edit, above));
  const head = inList?.id
    ? entryHead(scene, inList.field, inList.id, edits)
    : field
      ? headOf(scene, field)
      : 'item' in subject
        ? itemHead(scene, subject.item)
        : 'factId' in subject && edits.length > 0
          ? noteHead(scene, subject.factId, viewer)
          : undefined;
  if (!head) return undefined;

  const stacks = field && isDerived(state, field) ? [] : [...foldStacks(edits).values()];
  const newest = stacks.flatMap(({ past }) => past.at(-1) ?? []).sort((a, b) => b.sequence - a.sequence)[0];
  const canRedo = stacks.some(({ future }) => mayReverse(viewer, future.at(-1)?.edit));
  const factId = field ? factIdOfKey(field.factKey) : 'factId' in subject ? subject.factId : undefined;
  const canVerify =
    !speaksForTraveler(viewer) &&
    state.facts.some(({ id, status }) => id === factId && status !== 'verified');
  const stored = field && valueOnRecord(state, field);
  const verified = state.facts.find(
    ({ id, status, value }) => id === factId && status === 'verified' && (!field || sameValue(value, stored)),
  );
  const isPlainAnswer = field && workflow.fields.has(field.address) && mayComeFromFile(field) && !field.list;
  const hasValue = field ? isPlainAnswer && stored !== undefined && !isDerived(state, field) : canVerify;
  const mayCheck = !speaksForTraveler(viewer) && hasValue && !verified;
  const reveals = ofType(events, 'answer-revealed')
    .filter((reveal) => reveal.field === field?.address)
    .map(({ sequence, actor, channel, at }) => ({
      sequence,
      text: 'Revealed',
      source: { actor, channel, at },
    }));
  const revisions = above ? listHistory(scene, edits) : historyOf(scene, edits, field);
  return {
    dependents: [],
    answers: [],
    ...head,
    factId,
    version: state.version,
    timeZone: speaksForTraveler(viewer) ? undefined : workflow.timeZone,
    revealable: isSeal(stored) && !speaksForTraveler(viewer) ? stored : undefined,
    verified: verified?.source.file && verified.source !== head.source ? verified.source : undefined,
    checkable: mayCheck ? filesToCheck(state, head.source) : undefined,
    history:
      reveals.length > 0 ? [...revisions, ...reveals].sort((a, b) => b.sequence - a.sequence) : revisions,
    actions: [
      ...when(canVerify, 'verify'),
      ...head.actions,
      ...when(mayReverse(viewer, newest), 'undo'),
      ...when(canRedo, 'redo'),
    ],
  };
}

const isUnder = (edit: Edit, address?: string) =>
  address !== undefined && 'field' in edit && edit.field.startsWith(`${address}.`);

function filesToCheck({ files = [] }: State, source: Source | undefined): Story['checkable'] {
  const isCited = ({ id }: Attachment) => Number(id === source?.file?.fileId);
  const sorted = files.toReversed().sort((a, b) => isCited(b) - isCited(a));
  return files.length > 0 ? sorted.map((file) => ({ ...asAnswer(file), pages: file.pages })) : undefined;
}
