import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { lookUpAgain } from '@/lib/core/derived/look-up-operations';
import { applyAtDesk } from '@/lib/core/desk/desk-operations';
import { markSeen } from '@/lib/core/effects/email';
import { settleDeadEffect } from '@/lib/core/effects/outbox';
import { recordFact, retractFact, verifyFact } from '@/lib/core/facts/fact-operations';
import { withFilesFound } from '@/lib/core/files/file-answers';
import { verifyAgainstFile } from '@/lib/core/files/verify-against-file';
import { resolveFlag } from '@/lib/core/flags/flag-operations';
import { recordAnswer, retractAnswer } from '@/lib/core/forms/answer-operations';
import { changeForm } from '@/lib/core/forms/form-operations';
import { checkPolicies } from '@/lib/core/forms/policy';
import { decideItem, liftAnsweredDecisions, reopenItem } from '@/lib/core/goals/item-operations';
import { revise } from '@/lib/core/goals/program';
import { type Grounds, ground } from '@/lib/core/grounding/grounding';
import { isAboutMemory, isProposable, subjectOfProposal, targetOf } from '@/lib/core/grounding/proposals';
import { dismiss, proposeInstead, putOff, withdrawProposals } from '@/lib/core/grounding/propose';
import { moreOf, placeInList, rootOf } from '@/lib/core/lists/addresses';
import { followLists } from '@/lib/core/lists/follow-lists';
import { entryAgainstRules } from '@/lib/core/lists/list-rules';
import { spreadOverEntries } from '@/lib/core/lists/spread';
import { withdrawBorrowedDetails } from '@/lib/core/memory/borrowed-details';
import { changePin } from '@/lib/core/memory/memory-operations';
import { askAgain, decideApproval } from '@/lib/core/requests/approval-operations';
import { postRequest, resolveRequest } from '@/lib/core/requests/inbox';
import { requestTool } from '@/lib/core/requests/tool-operations';
import { awaitTranscript } from '@/lib/core/speech/transcripts';
import { setTodos } from '@/lib/core/turns/todos';
import { checkNotEnded } from '@/lib/core/turns/turns';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { reverse } from '@/lib/core/undo/undo';
import type { CommandOf } from './commands';
import type { Draft } from './draft';
import { ofType } from './events';
import type { Operation } from './operations';
import { preview, reconcile } from './reconcile';

/**
 * Judges each operation alone, so that a bad one spoils only itself. Rules across fields are
 * judged on the end result: an answer that breaks one is refused, and the batch runs again without it.
 */
export function record(draft: Draft, command: CommandOf<'record'>): void {
  const operations = inOrder(
    draft,
    spreadOverEntries(draft, command.operations).map((operation) => withFilesFound(draft, operation)),
  );
  const ruledOut = new Map<Operation, Refusal>();
  while (true) {
    const batch = draft.fork();
    const accepted = operations.filter((operation) => {
      const refusal = ruledOut.get(operation) ?? attempt(batch, operation, command);
      if (refusal)
        batch.emit({ type: 'operation-refused', refusal: { ...refusal, target: targetOf(operation) } });
      return !refusal;
    });
    const broken = firstBrokenRule(draft, batch, accepted);
    if (broken) {
      for (const operation of broken.operations) ruledOut.set(operation, broken.refusal);
      continue;
    }
    followLists(batch, draft);
    if (accepted.some(({ type }) => type === 'answer' || type === 'dismiss')) withdrawBorrowedDetails(batch);
    reconcile(batch);
    draft.keep(batch);
    return;
  }
}

const WHEN_ENDED: Operation['type'][] = ['reopen-conversation', 'mark-seen'];

function attempt(batch: Draft, operation: Operation, command: CommandOf<'record'>): Refusal | undefined {
  const needsOpen = speaksForTraveler(batch.context.actor) && !WHEN_ENDED.includes(operation.type);
  const ended = needsOpen ? checkNotEnded(batch) : undefined;
  if (ended) return ended;
  const grounds = ground(batch, operation, command);
  if (!grounds.ok) return grounds.refusal;
  const trial = batch.fork();
  const refusal = apply(trial, operation, grounds.value);
  if (refusal) {
    // What has to be given can still wait until the rest has been.
    if (refusal.code === 'policy' && operation.type === 'decide' && operation.decision === 'deferred')
      putOff(batch, { type: 'put-off', target: operation.item });
    return refusal;
  }
  const isDisputed = ofType(trial.events.slice(batch.events.length), 'change-proposed').some(
    (proposal) => !isAboutMemory(proposal.operation),
  );
  if (operation.type === 'answer' && !operation.tentative && !isDisputed) {
    liftAnsweredDecisions(trial, operation.field, grounds.value.source);
  }
  const objection =
    checkPolicies(batch, trial) ??
    checkCanBeConfirmed(trial, operation) ??
    awaitTranscript(batch, trial, operation, grounds.value);
  if (objection || proposeInstead(batch, trial, operation, grounds.value)) return objection;
  batch.keep(trial);
  if (isProposable(operation) && operation.type !== 'answer')
    withdrawProposals(batch, [subjectOfProposal(operation)]);
}

function apply(draft: Draft, operation: Operation, grounds: Grounds): Refusal | undefined {
  switch (operation.type) {
    case 'answer':
      return recordAnswer(draft, operation, grounds);
    case 'retract':
      return retractAnswer(draft, operation, grounds);
    case 'decide':
      return decideItem(draft, operation, grounds);
    case 'reopen':
      return reopenItem(draft, operation, grounds);
    case 'dismiss':
      return dismiss(draft, grounds);
    case 'put-off':
      return putOff(draft, operation);
    case 'fact':
      return recordFact(draft, operation, grounds);
    case 'retract-fact':
      return retractFact(draft, operation, grounds);
    case 'verify-fact':
      return verifyFact(draft, operation, grounds);
    case 'verify-against-file':
      return verifyAgainstFile(draft, operation, grounds);
    case 'undo':
    case 'redo':
      return reverse(draft, operation, grounds);
    case 'start-form':
    case 'abandon-form':
      return changeForm(draft, operation);
    case 'revise':
      return revise(draft, operation);
    case 'resolve-flag':
      return resolveFlag(draft, operation, grounds);
    case 'decide-approval':
      return decideApproval(draft, operation, grounds);
    case 'request-tool':
      return requestTool(draft, operation);
    case 'ask-again':
      return askAgain(draft, operation);
    case 'look-up-again':
      return lookUpAgain(draft, operation);
    case 'post-request':
      return postRequest(draft, operation);
    case 'resolve-request':
      return resolveRequest(draft, operation, grounds);
    case 'retry-effect':
    case 'drop-effect':
      return settleDeadEffect(draft, operation);
    case 'pin':
    case 'unpin':
      return changePin(draft, operation, grounds);
    case 'set-todos':
      return setTodos(draft, operation);
    case 'mark-seen':
      return markSeen(draft);
    default:
      return applyAtDesk(draft, operation, grounds);
  }
}

/** A proposal that breaks a rule across fields could only be refused at its yes. */
function checkCanBeConfirmed(trial: Draft, operation: Operation): Refusal | undefined {
  if (operation.type !== 'answer' || !operation.unsure) return undefined;
  const { answers, proposed } = preview(trial);
  const answer = answers[operation.field];
  // The other end of a range may be proposed with it.
  return answer?.status === 'invalid' && proposed.every(({ isIgnored }) => isIgnored)
    ? refuse('invalid-value', answer.problem)
    : undefined;
}

function firstBrokenRule(before: Draft, batch: Draft, accepted: Operation[]) {
  const firm = accepted.filter((each) => each.type === 'answer' && !each.tentative && !each.unsure);
  if (firm.length === 0) return undefined;
  const after = preview(batch);
  for (const operation of firm) {
    const answer = after.answers[targetOf(operation) ?? ''];
    if (answer?.status === 'invalid')
      return { operations: [operation], refusal: refuse('invalid-value', answer.problem) };
  }
  return entryAgainstRules(before, after, firm);
}

/**
 * What clears the way comes first, then answers in asking order, then decisions. Answers to a form
 * that has not started come last, as the rest of the batch may start it.
 */
function inOrder({ workflow: { fields }, state }: Draft, operations: Operation[]): Operation[] {
  const addresses = [...fields.keys()];
  const rank = (operation: Operation) => {
    if (operation.type === 'decide') return fields.size;
    if (operation.type !== 'answer') return -1;
    const root = rootOf(operation.field);
    const form = fields.get(root)?.form;
    // "Add another?" is answered after the entries that come with it.
    const position = addresses.indexOf(root) + (operation.field === moreOf(root) ? 0.5 : 0);
    return form && !state.forms[form] ? fields.size + 1 + position : position;
  };
  const idOf = (operation: Operation) => Number(placeInList(targetOf(operation) ?? '')?.id) || 0;
  // An entry's name comes first, as its other values are judged by whom they were said of.
  const isName = (operation: Operation) => {
    const { list = '', key } = placeInList(targetOf(operation) ?? '') ?? {};
    return Number(key !== undefined && key === fields.get(list)?.list?.namedBy);
  };
  return operations.toSorted(
    (a, b) => rank(a) - rank(b) || (a.type === 'answer' ? idOf(a) - idOf(b) || isName(b) - isName(a) : 0),
  );
}
