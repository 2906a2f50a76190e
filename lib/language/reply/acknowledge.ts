import { midSentence } from '@/lib/core/base/prose';
import { fieldOfFact, itemsUsing } from '@/lib/core/definition/workflow';
import { type Edit, type Event, isEdit, ofType, refusalsIn } from '@/lib/core/events';
import { phraseValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { addressesOf } from '@/lib/core/goals/goals';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import type { State } from '@/lib/core/state';
import { nextQuestion } from '@/lib/core/turns/questions';
import { keyOfFactId } from '@/lib/core/undo/edit-history';
import { byEntry } from '@/lib/core/views/entry-words';
import { principalEdits } from '@/lib/core/views/receipt';
import type { Scene } from '@/lib/core/views/scene';
import { consequences } from './consequences';
import { tellEntries } from './entries';
import { sentence } from './sentence';

const NOTED = ['Noted', 'Got it', 'Thanks, noted'];

/** Says briefly what a commit did, from its events alone, so that it never claims what was refused. */
export function acknowledge(scene: Scene, before: State, events: readonly Event[]): string[] {
  const own = events.filter(({ actor }) => actor.kind !== 'preparer' && actor.kind !== 'system');
  const edits = principalEdits(scene, own.filter(isEdit));
  const fresh = edits.filter((edit) => !edit.reversal);
  const single = fresh.filter((edit) => !isInList(scene, edit));
  return [
    ...reversals(scene, edits),
    ...values(scene, before, single),
    ...tellEntries(scene, before, fresh),
    ...(fresh.length > 0 && fresh.every(isAboutMore) ? ['All right.'] : []),
    ...sentence(
      single.flatMap((edit) => removedLabel(scene, before, edit)),
      (list) => `I’ve removed ${list}.`,
    ),
    ...decisions(scene, fresh),
    ...consequences(scene, before, events),
    // A contradiction is worded for the model that made it.
    ...new Set(refusalsIn(own).flatMap(({ code, message }) => (code === 'contradicts-quote' ? [] : message))),
    ...(ofType(own, 'question-put-off').length > 0
      ? [
          isLastPutOff(scene, own)
            ? 'It’s the last thing I need, so send it whenever you can.'
            : 'I’ll come back to it at the end.',
        ]
      : []),
    ...(ofType(own, 'options-turned-down').length > 0 ? ['Not that one, then.'] : []),
  ];
}

function fieldOf({ workflow, state }: Scene, edit: Edit) {
  if ('item' in edit) return undefined;
  if (!('field' in edit)) return fieldOfFact(workflow, keyOfFactId(edit.factId));
  return fieldAt({ workflow, state }, edit.field);
}

const isInList = ({ workflow }: Scene, edit: Edit) =>
  'field' in edit && workflow.fields.get(rootOf(edit.field))?.list;
const isAboutMore = (edit: Edit) => 'field' in edit && edit.field === moreOf(rootOf(edit.field));

function phraseOf(scene: Scene, edit: Edit): string[] {
  if (edit.type !== 'answer-recorded' && edit.type !== 'fact-recorded') return [];
  const field = fieldOf(scene, edit);
  if (field && edit.value !== undefined) return [phraseValue(field, edit.value, scene.today)];
  return edit.type === 'fact-recorded' ? [edit.key ? midSentence(edit.text) : `“${edit.text}”`] : [];
}

function values(scene: Scene, before: State, edits: Edit[]): string[] {
  // A list that lost one entry and gained another is named once, as it now stands.
  const latest = edits.filter(
    (edit) =>
      !('field' in edit) ||
      edits.findLast((other) => 'field' in other && other.field === edit.field) === edit,
  );
  const isHedge = (edit: Edit) => edit.type === 'fact-recorded' && edit.status === 'tentative';
  const firm = latest.filter(
    (edit) => !isHedge(edit) && !('field' in edit && scene.state.answers[edit.field]?.status === 'held'),
  );
  const isUpdate = firm.every((edit) => 'field' in edit && before.answers[edit.field]?.status === 'filled');
  return [
    ...sentence(
      firm.flatMap((edit) => phraseOf(scene, edit)),
      (list) => `${isUpdate ? 'Updated' : NOTED[before.version % NOTED.length]}: ${list}.`,
    ),
    ...sentence(
      latest.filter(isHedge).flatMap((edit) => phraseOf(scene, edit)),
      (list) => `I’ve pencilled in ${list} for now.`,
    ),
  ];
}

function removedLabel(scene: Scene, before: State, edit: Edit): string[] {
  const field = fieldOf(scene, edit);
  // Turning down a proposal retracts an answer that was never given.
  const wasThere =
    edit.type === 'fact-retracted' ||
    (edit.type === 'answer-retracted' && before.answers[edit.field]?.value !== undefined);
  return wasThere ? [field ? `the ${midSentence(field.label)}` : 'that note'] : [];
}

function reversals(scene: Scene, edits: Edit[]): string[] {
  return (['undo', 'redo'] as const).flatMap((reversal) => {
    const own = edits.filter((edit) => edit.reversal === reversal);
    if (own.length === 0) return [];
    const restored = sentence(
      byEntry(scene, own).flatMap(({ edit, shown }) =>
        shown && edit.type === 'answer-recorded' ? shown : phraseOf(scene, edit),
      ),
      (list) => `Your ${scene.workflow.noun} now says: ${list}.`,
    );
    return [reversal === 'undo' ? 'I’ve undone that.' : 'I’ve put that back.', ...restored];
  });
}

function decisions({ state }: Scene, edits: Edit[]): string[] {
  const named = (kind: string) => {
    const items = edits.flatMap((edit) =>
      'item' in edit && (edit.type === 'item-decided' ? edit.decision : 'reopened') === kind
        ? [edit.item]
        : [],
    );
    const goal = state.program.goals.find(
      (each) => items.length > 1 && addressesOf(each).join() === items.join(),
    );
    return goal ? [`“${goal.title}”`] : items.map((item) => `“${state.items[item]?.title}”`);
  };
  return [
    ...sentence(named('done'), (list) => `I’ve ticked off ${list}.`),
    ...sentence(named('deferred'), (list) => `No rush: I’ll keep ${list} on your checklist for later.`),
    ...sentence(named('declined'), (list) => `We’ll leave out ${list}.`),
    ...sentence(named('reopened'), (list) => `I’ve put ${list} back on your checklist.`),
  ];
}

/** What has just been put off is next all the same, as nothing else is left to ask. */
export function isLastPutOff({ workflow, state }: Scene, events: readonly Event[]): boolean {
  const { field, item } = nextQuestion(workflow, state) ?? {};
  return ofType(events, 'question-put-off').some(
    ({ target }) =>
      target === field ||
      target === item ||
      itemsUsing(workflow, field ?? '').some(({ address }) => address === target),
  );
}
