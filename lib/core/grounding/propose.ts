import { sameValue } from '@/lib/core/base/json';
import type { Citation, Source } from '@/lib/core/base/provenance';
import type { Refusal } from '@/lib/core/base/refusal';
import { refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { isEdit } from '@/lib/core/events';
import { flagOnItem } from '@/lib/core/flags/flags';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Operation, OperationOf } from '@/lib/core/operations';
import { preview } from '@/lib/core/reconcile';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import type { Question } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Proposable } from './events';
import type { Grounds } from './grounding';
import { isProposable, isSameProposal, subjectOfProposal, withoutProposals } from './proposals';

export const citationIn = ({ messageId, quote, span }: Source): Citation | undefined =>
  messageId && quote && span ? { messageId, quote, span } : undefined;

export function propose(draft: Draft, proposed: Proposable, { source }: Grounds, affects?: string): void {
  const { quote: _, unsure: __, ...rest } = proposed;
  // A yes to it is firm.
  const operation = rest.type === 'answer' ? { ...rest, tentative: undefined, excerpt: undefined } : rest;
  const excerpt = rest.type === 'answer' ? rest.excerpt : undefined;
  draft.emit({ type: 'change-proposed', operation, citation: citationIn(source), excerpt, affects });
}

/** Whether a question was asking for this very operation. */
export function isPutForward(question: Question | undefined, operation: Operation): boolean {
  const { field = '', confirm = [], either = [] } = question ?? {};
  const rivals = either.map((value): Operation => ({ type: 'answer', field, value }));
  return [...confirm, ...rivals].some((each) => isSameProposal(each, operation));
}

/**
 * Proposes an operation in place of doing it, if its writer is unsure of it, or if it changes what a
 * supplier has on only the readers' word or only a model's. `done` is `batch` with the operation applied.
 */
export function proposeInstead(batch: Draft, done: Draft, operation: Operation, grounds: Grounds): boolean {
  const edits = done.events.slice(batch.events.length).filter(isEdit);
  const isUnvouched = batch.context.isBuiltin || edits.some(({ source }) => source.inferred);
  const replaces = edits.some(
    (edit) => 'field' in edit && batch.state.answers[edit.field]?.value !== undefined,
  );
  const isUnsure = operation.unsure || (grounds.isLate && replaces);
  const mayAsk = isUnsure || (isUnvouched && !isConfirmed(operation, grounds));
  if (!mayAsk || !isProposable(operation) || edits.length === 0) return false;
  const affects = actionAffected(batch, done);
  if (!isUnsure && !affects) return false;
  propose(batch, operation, grounds, affects);
  return true;
}

const isConfirmed = (operation: Operation, { answering }: Grounds) =>
  isPutForward(answering, operation) ||
  (operation.type === 'answer' &&
    answering?.flagId !== undefined &&
    answering.field === operation.field &&
    sameValue(answering.proposal, operation.value));

/** The action that has gone to its supplier, and that the operation would put out of date. */
function actionAffected(before: Draft, after: Draft): string | undefined {
  const sent = actionsOf(before).filter(({ key }) => agreedInputs(before.state, key));
  if (sent.length === 0) return undefined;
  const [was, is] = [preview(before), preview(after)];
  return sent.find(({ completes }) => {
    const flag = flagOnItem(is, completes);
    return flag && !sameValue(flag.differences, flagOnItem(was, completes)?.differences);
  })?.key;
}

export function withdrawProposals(draft: Draft, targets: string[]): void {
  if (withoutProposals(draft.state, targets).length < draft.state.proposed.length)
    draft.emit({ type: 'proposals-dismissed', targets });
}

/** A "no" to the question that was on screen: to what it proposed, or to the options that it offered. */
export function dismiss(draft: Draft, { source, answering }: Grounds): undefined {
  const question = source.quote === undefined ? nextQuestion(draft.workflow, draft.state) : answering;
  const { field, confirm, options = [] } = question ?? {};
  if (field && options.length > 0) draft.emit({ type: 'options-turned-down', field, options });
  else withdrawProposals(draft, confirm?.map(subjectOfProposal) ?? [field ?? '']);
}

export function putOff(draft: Draft, { target }: OperationOf<'put-off'>): Refusal | undefined {
  if (!fieldAt(draft, target) && !Object.hasOwn(draft.state.items, target))
    return refuse('unknown-target', `There is no field or item "${target}".`);
  draft.emit({ type: 'question-put-off', target });
}
