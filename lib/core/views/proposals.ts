import { listOf, midSentence } from '@/lib/core/base/prose';
import { filesIn } from '@/lib/core/files/files';
import { nameOfField, phraseValue, showLabelled, showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Proposable } from '@/lib/core/grounding/events';
import { foremostProposals, isAboutMemory } from '@/lib/core/grounding/proposals';
import { actionAt } from '@/lib/core/requests/actions';
import type { Question } from '@/lib/core/turns/events';
import { proposedEntries } from './entry-words';
import { fileCardOf, wordFileCard } from './file-card';
import type { Scene } from './scene';

/** The words for a question that proposes, reads back or gives a choice. Undefined for any other. */
export function questionOfProposals(scene: Scene, question: Question): string | undefined {
  const { today } = scene;
  const { confirm, either, isReadBack, isWish } = question;
  const field = fieldAt(scene, question.field);
  if (field && either) {
    const shown = either.map((value) => showValue(field, value, today));
    return `Just to be sure of ${nameOfField(field)}: ${listOf(shown, 'or')}?${warningOf(scene)}`;
  }
  if (!confirm) return undefined;
  if (isReadBack) {
    const rows = answersIn(scene, confirm).map((answer) => showLabelled(answer.field, answer.value, today));
    return `${rows.join('. ')}. Have I got this right?`;
  }
  const card = fileCardOf(scene, confirm);
  if (card) return `${wordFileCard(card)}${warningOf(scene)} Is that right?`;
  if (confirm.some(isAboutMemory)) return questionOfMemory(scene, confirm);
  const [only, other] = confirm;
  const isCount = only?.type === 'answer' && !other && field?.kind === 'headcount' && only.value !== 1;
  if (isCount && !isWish && scene.state.answers[field.address]?.value === undefined)
    return `Is that ${only.value} of you?`;
  const { told, rest } = proposedEntries(scene, confirm);
  const deeds = [...told, ...rest.map((operation) => deedOf(scene, operation))];
  const verb =
    ['put down ', 'change ', 'remove ', 'add '].find((shared) =>
      deeds.every((deed) => deed.startsWith(shared)),
    ) ?? '';
  const lead = isWish ? 'Going by what you asked me to remember, shall' : `${warningOf(scene)} Shall`;
  return `${lead} I ${verb}${listOf(deeds.map((deed) => deed.slice(verb.length)))}?`.trim();
}

function questionOfMemory(scene: Scene, operations: readonly Proposable[]): string {
  const { workflow, today } = scene;
  const values = answersIn(scene, operations).map(({ field, value }) => phraseValue(field, value, today));
  return `Shall I remember ${listOf(values)} from now on, in place of what I had for you? If not, it’s for this ${workflow.noun} only.`;
}

export function answersIn({ workflow, state }: Scene, operations: readonly Proposable[]) {
  return operations.flatMap((operation) => {
    const field = operation.type === 'answer' && fieldAt({ workflow, state }, operation.field);
    return field ? { field, value: operation.value } : [];
  });
}

function warningOf({ workflow, state }: Scene): string {
  const key = foremostProposals(state).proposals.find(({ affects }) => affects)?.affects;
  const action = actionAt({ workflow, state }, key);
  return action
    ? ` Your ${midSentence(action.title)} is with ${action.recipient} already, so a person on our team would take this up with them.`
    : '';
}

/** Completes "Shall I…?". */
function deedOf({ workflow, state, today }: Scene, operation: Proposable): string {
  if (operation.type === 'decide' || operation.type === 'reopen') {
    const title = `“${state.items[operation.item]?.title}”`;
    if (operation.type === 'reopen') return `put ${title} back on your checklist`;
    const deeds = {
      done: `tick off ${title}`,
      deferred: `keep ${title} for later`,
      declined: `leave out ${title}`,
    };
    return deeds[operation.decision];
  }
  const field = fieldAt({ workflow, state }, operation.field);
  const label = field ? nameOfField(field) : 'that answer';
  if (operation.type === 'retract') return `remove ${label}`;
  if (operation.type !== 'answer' || !field)
    return `${operation.type} your last change${field ? ` to ${label}` : ''}`;
  const [shown, current] = [showValue(field, operation.value, today), state.answers[field.address]?.value];
  const names = filesIn(operation.value).map(({ name }) => name);
  if (operation.mode === 'add') return `add ${listOf(names) || shown} to ${label}`;
  if (operation.mode === 'remove') return `take ${shown} off ${label}`;

  if (field.kind === 'boolean') return `put down ${phraseValue(field, operation.value, today)}`;
  return current === undefined
    ? `put down ${shown} as ${label}`
    : `change ${label} from ${showValue(field, current, today)} to ${shown}`;
}
