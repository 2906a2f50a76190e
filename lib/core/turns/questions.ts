import type { Json } from '@/lib/core/base/json';
import { sameValue } from '@/lib/core/base/json';
import { bestFits } from '@/lib/core/catalogues/choices';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { awaitedLookUps } from '@/lib/core/derived/look-ups';
import { isPaused } from '@/lib/core/desk/pause';
import { factByKey } from '@/lib/core/facts/facts';
import { isBlocked } from '@/lib/core/faults/faults';
import { fileFieldOf } from '@/lib/core/files/file-answers';
import { openFlags } from '@/lib/core/flags/flags';
import { filledAnswers, validate } from '@/lib/core/forms/answers';
import { fieldAt } from '@/lib/core/forms/field-at';
import { inferredAnswers } from '@/lib/core/forms/inferred';
import { itemsNeeding } from '@/lib/core/forms/substitutes';
import { addressesOf } from '@/lib/core/goals/goals';
import { blockingCheckpoint, isManual, isOpen } from '@/lib/core/goals/progress';
import { foremostProposals, targetOf } from '@/lib/core/grounding/proposals';
import { rootOf } from '@/lib/core/lists/addresses';
import { wishQuestion } from '@/lib/core/memory/wishes';
import { blockingRequests } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import type { Question } from './events';

/** What the concierge has just proposed, else what a pin suggests, else the first open question. The last two wait out a pause. */
export function nextQuestion(workflow: Workflow, state: State): Question | undefined {
  const proposal = proposalQuestion(workflow, state);
  if (proposal || isPaused(state)) return proposal;
  const open = openQuestions(workflow, state);
  return fileQuestion(workflow, state, open[0]) ?? wishQuestion(workflow, state, open) ?? open[0];
}

/**
 * All that stands between the traveler and `ready`, in asking order: flags that they can settle, open
 * fields whose item is still wanted, manual items, whatever of those they put off, and the read-back.
 */
export function openQuestions(workflow: Workflow, state: State): Question[] {
  const flags = openFlags(state)
    .filter(({ settledBy }) => settledBy === 'traveler')
    .map(({ target, id, differences }) => ({ field: target, flagId: id, proposal: differences[0]?.after }));
  const placeOf = ({ field = '', item }: Question) =>
    state.asking.putOff.findLastIndex(
      (target) =>
        target === (item ?? field) ||
        target === rootOf(field) ||
        workflow.items.get(target)?.answers.includes(rootOf(field)),
    );
  const open = [...fieldQuestions(workflow, state), ...itemQuestions(workflow, state)];
  return [...flags, ...open.sort((a, b) => placeOf(a) - placeOf(b)), ...readBack(workflow, state)];
}

/** Whether the concierge's last reply left this very question open. With none, whether it left none. */
export function isAsked(state: State, question: Question | undefined): boolean {
  const { replyId: _, ...asked } = state.question ?? {};
  return sameValue(asJson(question ?? {}), asJson(asked));
}

const asJson = (question: Question): Json => JSON.parse(JSON.stringify(question));

/** Stricter than complete: nothing is pending, deferred, flagged, waited for or left to ask. */
export function isReady(workflow: Workflow, state: State): boolean {
  const isWaiting = Object.values(state.items).some(
    ({ status }) => status === 'pending' || status === 'deferred',
  );
  const isChecking = [...workflow.forms.values()].some(({ key }) => blockingCheckpoint(workflow, state, key));
  return (
    state.ended?.as !== 'cancelled' &&
    !isBlocked(state) &&
    !isWaiting &&
    !isChecking &&
    awaitedLookUps(state).length === 0 &&
    openFlags(state).length + blockingRequests(state).length === 0 &&
    !workflow.readyCheck?.(filledAnswers(workflow, state)) &&
    openQuestions(workflow, state).length === 0
  );
}

function proposalQuestion(workflow: Workflow, state: State): Question | undefined {
  const { proposals, areRivals } = foremostProposals(state);
  const operations = proposals
    .map(({ operation }) => operation)
    .filter((operation) => operation.type !== 'answer' || fieldAt({ workflow, state }, operation.field));
  if (operations.length === 0) return undefined;
  const answers = operations.filter((operation) => operation.type === 'answer');
  const field = answers[0]?.field;
  return areRivals ? { field, either: answers.map(({ value }) => value) } : { field, confirm: operations };
}

/** What a detour passed over comes back when its field has to be asked for: a file's card, whole, or files for a field. */
function fileQuestion(workflow: Workflow, state: State, next: Question | undefined): Question | undefined {
  const field = fileFieldOf({ workflow, state }, next)?.address;
  const confirm = state.proposed.flatMap(({ operation, excerpt }) =>
    (field ? targetOf(operation) === field : excerpt) ? operation : [],
  );
  const wanted = field ?? (next?.flagId ? undefined : next?.field);
  const isDue = confirm.some((each) => targetOf(each) === wanted);
  const areRivals = new Set(confirm.map(targetOf)).size < confirm.length;
  return isDue && !areRivals ? { field: wanted, confirm } : undefined;
}

function fieldQuestions(workflow: Workflow, state: State): Question[] {
  const answers = filledAnswers(workflow, state);
  const open = [...workflow.fields.values()].flatMap((field): Question | [] => {
    if (!isOpen(state, field, answers)) return [];
    const items = itemsNeeding(workflow, state, field.address);
    if (items.length > 0 && !items.some((item) => state.items[item.address]?.status === 'pending')) return [];
    if (field.list)
      return { field: state.answers[field.address]?.derivation?.waitsFor?.[0] ?? field.address };
    return {
      field: field.address,
      proposal: valueToConfirm(state, field, answers),
      options: field.kind === 'choice' ? optionsToOffer(state, field, answers) : undefined,
    };
  });
  // A list that has been begun is finished first, wherever it stands.
  const isBegun = ({ field = '' }: Question) =>
    Boolean(state.answers[rootOf(field)]?.derivation?.waitsFor?.length);
  return [...open.filter(isBegun), ...open.filter((question) => !isBegun(question))];
}

function itemQuestions(workflow: Workflow, state: State): Question[] {
  return state.program.goals
    .flatMap(addressesOf)
    .filter(
      (address) =>
        state.items[address]?.status === 'pending' &&
        isManual(workflow, address) &&
        !blockingRequests(state).some((request) => request.item === address),
    )
    .map((item) => ({ item }));
}

function readBack(workflow: Workflow, state: State): Question[] {
  const confirm = inferredAnswers(workflow, state).map((answer) => ({ type: 'answer' as const, ...answer }));
  return confirm[0] ? [{ field: confirm[0].field, confirm, isReadBack: true }] : [];
}

/** Once the best fits have been turned down, the rest are offered. */
function optionsToOffer({ asking, exhibits }: State, field: Field, answers: Answers): string[] {
  const shown = exhibits?.find((each) => each.field === field.address)?.options;
  if (shown?.length) return shown;
  const turnedDown = asking.turnedDown[field.address];
  if (field.catalogueFor)
    return [...((!turnedDown && field.offer?.(answers)) || bestFits(field, answers, turnedDown))];
  const all = [...field.options.keys()];
  const wanted = (keys: readonly string[]) => keys.filter((key) => !turnedDown?.includes(key));
  const offered = field.offer?.(answers) ?? all;
  if (offered.length === 0) return [];
  return [wanted(offered), wanted(all)].find(({ length }) => length > 0) ?? all;
}

/** A value that was hedged, given early, or proposed and passed over is confirmed when its field's turn comes. */
function valueToConfirm(state: State, field: Field, answers: Answers): Json | undefined {
  const answer = state.answers[field.address];
  const fact = factByKey(state, field.factKey) ?? (answer ? undefined : factByKey(state, field.prepareFrom));
  const [passedOver, rival] = state.proposed.flatMap(({ operation }) =>
    operation.type === 'answer' && operation.field === field.address ? [operation.value] : [],
  );
  // A yes or no is no quicker to confirm than to answer, and a proposal would lead the question.
  const value = fact?.value ?? (rival === undefined && field.kind !== 'boolean' ? passedOver : undefined);
  if (value === undefined || sameValue(value, answer?.value)) return undefined;
  const parsed = validate(field, value);
  return parsed.ok && !field.check?.(parsed.value, answers) ? parsed.value : undefined;
}
