import { fieldOfFact } from '@/lib/core/definition/workflow';
import { phraseValue, showValue } from '@/lib/core/display';
import { keyOfFactId } from '@/lib/core/edit-history';
import { type Edit, type Event, isEdit, ofType } from '@/lib/core/events';
import { listOf, midSentence } from '@/lib/core/prose';
import { addressesOf, type State } from '@/lib/core/state';
import { principalEdits } from '@/lib/core/views/receipt';
import type { Scene } from '@/lib/core/views/scene';
import { WANTS_PERSON } from '@/lib/language/acts/notes';

const NOTED = ['Noted', 'Got it', 'Thank you, that’s saved'];

/** A second "and" would muddle a list that has one inside it already. */
const joined = (parts: string[]) =>
  parts.some((part) => part.includes(' and ')) ? parts.join(', ') : listOf(parts);

const sentence = (parts: string[], word: (list: string) => string) =>
  parts.length > 0 ? [word(joined([...new Set(parts)]))] : [];

/** Says briefly what a commit did, from its events alone, so that it never claims what was refused. */
export function acknowledge(scene: Scene, before: State, events: readonly Event[]): string[] {
  const edits = principalEdits(scene, events.filter(isEdit));
  const fresh = edits.filter((edit) => !edit.reversal);
  return [
    ...reversals(scene, edits),
    ...values(scene, before, fresh),
    ...sentence(
      fresh.flatMap((edit) => removedLabel(scene, before, edit)),
      (list) => `I’ve removed ${list}.`,
    ),
    ...decisions(scene, fresh),
    ...consequences(scene, before, events),
    ...new Set(ofType(events, 'operation-refused').map(({ refusal }) => refusal.message)),
  ];
}

/** What followed by itself: answers held, restored or outdated, and goals added or retired. */
export function consequences(scene: Scene, before: State, events: readonly Event[]): string[] {
  const { workflow, state, today } = scene;
  const touched = (type: 'answer-held' | 'answer-restored' | 'answer-invalidated') =>
    ofType(events, type).flatMap(({ field: address }) => {
      const [field, value] = [workflow.fields.get(address), state.answers[address]?.value];
      return field && value !== undefined ? [{ field, value, phrase: phraseValue(field, value, today) }] : [];
    });
  const held = touched('answer-held');
  const titles = (from: State, without: State) =>
    from.program.goals
      .filter(({ key }) => !without.program.goals.some((goal) => goal.key === key))
      .map(({ title }) => `“${title}”`);
  return [
    ...sentence(
      held.map(({ phrase }) => phrase),
      (list) => `I’ve set aside ${list}, ${held[0]?.field.whileHeld}.`,
    ),
    ...sentence(
      touched('answer-restored').map(({ phrase }) => phrase),
      (list) => `I still have ${list} from earlier.`,
    ),
    ...touched('answer-invalidated').map(
      ({ field, value }) =>
        `${showValue(field, value, today)} no longer works as the ${midSentence(field.label)}.`,
    ),
    ...sentence(titles(state, before), (list) => `I’ve added ${list} to your checklist.`),
    ...sentence(titles(before, state), (list) => `I’ve taken ${list} off your checklist.`),
  ];
}

function fieldOf({ workflow }: Scene, edit: Edit) {
  if ('item' in edit) return undefined;
  return 'field' in edit ? workflow.fields.get(edit.field) : fieldOfFact(workflow, keyOfFactId(edit.factId));
}

function phraseOf(scene: Scene, edit: Edit): string[] {
  if (edit.type !== 'answer-recorded' && edit.type !== 'fact-recorded') return [];
  const field = fieldOf(scene, edit);
  if (field && edit.value !== undefined) return [phraseValue(field, edit.value, scene.today)];
  return edit.type === 'fact-recorded' && edit.key !== WANTS_PERSON
    ? [edit.key ? midSentence(edit.text) : `“${edit.text}”`]
    : [];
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
      own.flatMap((edit) => phraseOf(scene, edit)),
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
    ...sentence(named('declined'), (list) => `Understood, we’ll leave out ${list}.`),
    ...sentence(named('reopened'), (list) => `I’ve put ${list} back on your checklist.`),
  ];
}
