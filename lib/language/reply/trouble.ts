import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import type { FieldKind } from '@/lib/core/definition/field-kind';
import { isPaused } from '@/lib/core/desk/pause';
import type { Event } from '@/lib/core/events';
import { isEdit } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { agreedInputs, progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import type { Question } from '@/lib/core/turns/events';
import { isAsked, nextQuestion } from '@/lib/core/turns/questions';
import type { Scene } from '@/lib/core/views/scene';
import type { Occasion, WordedReply } from '@/lib/language/language';

interface Trouble extends Pick<WordedReply, 'isLost' | 'isCorrection' | 'offersPerson'> {
  advice: string[];
}

const IF_URGENT = 'If something has gone wrong and can’t wait, say “urgent”.';

/** Notices when the concierge is failing, and what it then says in place of the same question again. */
export function troubleIn(
  { scene, before, events, turn }: Occasion,
  { isUnread, isDetour }: Record<'isUnread' | 'isDetour', boolean>,
): Trouble {
  const { workflow, state } = scene;
  if (isPaused(state)) return { advice: [] };
  const question = nextQuestion(workflow, state);
  const hasMoved = events.some(
    (event) =>
      isEdit(event) || ['change-proposed', 'inbox-posted', 'pinned', 'unpinned'].includes(event.type),
  );
  const isStuck = question !== undefined && isAsked(before, question) && !hasMoved && !isDetour;
  const isLost =
    (!turn?.reading.isEmpty && (isStuck || (isUnread && turn?.reading.remainder !== 'aside'))) || undefined;
  const isCorrection = events.some((event) => corrects(scene, before, event)) || undefined;
  const controls = state.isRelayed ? [] : ['You can also answer with the controls below, or in the panels.'];

  if (isCorrection && before.asking.corrections % 2 === 1) {
    const advice = state.isRelayed
      ? 'it may help to send each detail by itself'
      : 'you can set any answer yourself in the panels';
    return { isCorrection, offersPerson: true, advice: [`If I keep getting this wrong, ${advice}.`] };
  }
  // With something sent to a supplier, any words that fit no field may be trouble.
  const fitsNothing = isUnread || (!isDetour && turn?.reading.operations.some(({ type }) => type === 'fact'));
  const hasSent = [...workflow.actions.keys()].some(
    (key) => agreedInputs(state, key) || progressOf(state, key)?.stage === 'failed',
  );
  const ifUrgent = turn?.reading.mayBeTrouble || (fitsNothing && hasSent) ? [IF_URGENT] : [];
  if (isLost && turn?.wasLost)
    return { isLost, offersPerson: true, advice: [...anotherWay(scene, question), ...ifUrgent] };
  if (ifUrgent.length > 0) return { isLost, offersPerson: true, advice: ifUrgent };
  return { isLost, isCorrection, advice: isLost && isUnread && question ? controls : [] };
}

/** It replaces or takes back what the concierge had read from an earlier message. A list or a diet only grows. */
function corrects({ workflow }: Scene, before: State, event: Event): boolean {
  if (event.actor.kind !== 'model' || (event.type !== 'answer-recorded' && event.type !== 'answer-retracted'))
    return false;
  const [field, earlier] = [workflow.fields.get(event.field), before.answers[event.field]];
  // A yes to a proposed change is no complaint.
  if (event.source.proposalId) return false;
  const value = event.type === 'answer-recorded' ? event.value : undefined;
  const isReplaced =
    earlier?.status === 'filled' && earlier.source.actor.kind === 'model' && !sameValue(earlier.value, value);
  return isReplaced && field !== undefined && field.kind !== 'list' && !field.terms;
}

const EXAMPLES: Partial<Record<FieldKind, string>> = {
  date: 'the day and the month, such as “12 March”',
  time: 'the time, such as “14:30”',
  number: 'the number',
  headcount: 'the number of people',
  duration: 'the number',
  money: 'the amount',
  boolean: '“yes” or “no”',
  email: 'the address',
  phone: 'the number',
  code: 'the code',
  name: 'the name',
};

function anotherWay(scene: Scene, question: Question | undefined): string[] {
  const field = fieldAt(scene, question?.field);
  if (!field) return [];
  const labels = (question?.options ?? [...field.options.keys()]).map(
    (key) => `“${field.options.get(key)?.label ?? key}”`,
  );
  const wanted =
    question?.confirm || question?.flagId
      ? EXAMPLES.boolean
      : (EXAMPLES[field.kind] ?? (listOf(labels, 'or') || 'a few words'));
  return [`Let’s try it another way: send just ${wanted}, or say “later” and we’ll move on.`];
}
