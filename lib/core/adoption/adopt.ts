import { asMarkdown } from '@/lib/core/base/prose';
import type { CommandOf } from '@/lib/core/commands';
import { outlineOf } from '@/lib/core/definition/outline';
import { dropLookUp } from '@/lib/core/derived/look-ups';
import { isAgentSilent } from '@/lib/core/desk/desk';
import type { Draft } from '@/lib/core/draft';
import { factByKey } from '@/lib/core/facts/facts';
import { isBlocked } from '@/lib/core/faults/faults';
import { fieldAt } from '@/lib/core/forms/field-at';
import { rerunCheckpoints } from '@/lib/core/forms/hooks';
import { followDefinition } from '@/lib/core/goals/program';
import { openFields } from '@/lib/core/goals/progress';
import { placeInList } from '@/lib/core/lists/addresses';
import { reconcile } from '@/lib/core/reconcile';
import { actionAt } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import { isAsked, nextQuestion } from '@/lib/core/turns/questions';
import { controlsOf } from '@/lib/core/views/controls';
import { sceneOf } from '@/lib/core/views/scene';
import { renameActions } from './adopt-actions';
import type { Outline } from './events';

/**
 * Brings a conversation under the definition as it now is, and records nothing if that changes
 * nothing. An ended one is not judged again: it only takes the new names, so that it can still be read.
 */
export function adopt(draft: Draft, { was, wasOpen, mayAsk }: CommandOf<'adopt'>): void {
  const { workflow, state } = draft;
  if (workflow.unresolved) {
    if (!state.ended) reconcile(draft);
    return;
  }
  const { outline, digest } = outlineOf(workflow);
  const isReshaped = digest !== state.outline;
  const before = was ?? (isReshaped ? { fields: outline.fields, goals: [] } : outline);
  if (isReshaped) rename(draft, before);
  renameActions(draft);
  if (state.ended) {
    holdOrphans(draft);
    return;
  }

  function follow(on: Draft) {
    if (isReshaped) followDefinition(on, before.goals);
    holdOrphans(on);
    reconcile(on);
    rerunCheckpoints(on);
  }
  const trial = draft.fork();
  follow(trial);
  const open = openFields(workflow, trial.state);
  const known = namesNow(draft.state, before);
  const renamed = new Map(draft.state.renames?.map(({ addresses }) => addresses));
  const asked = wasOpen?.flatMap((address) => [address, renamed.get(address)]);
  const asks = open.filter((address) => (asked ? !asked.includes(address) : !known.has(address)));
  const hasEffect =
    trial.events.length > draft.events.length || open.length !== (wasOpen ?? open).length || asks.length > 0;
  if (!isReshaped && !hasEffect && workflow.version === state.definitionVersion) return;

  draft.emit({
    type: 'definition-adopted',
    version: workflow.version,
    outline,
    added: Object.keys(outline.fields).filter((address) => !known.has(address)),
    removed: [...known.keys()].filter((address) => !workflow.fields.has(address)),
    asks,
  });
  follow(draft);
  // The end of a fault is announced with its own question.
  if (mayAsk && !isBlocked(state)) askAfresh(draft);
}

/** The chat and its controls must not ask two different things. No model is called, as an edit can reach thousands of conversations. */
function askAfresh(draft: Draft): void {
  const { workflow, state, context } = draft;
  const question = nextQuestion(workflow, state);
  const controls = controlsOf(sceneOf(workflow, state, context.now));
  const isWaitingForUs = state.turns.length > 0 || state.counts.turns === 0;
  if (!controls || isWaitingForUs || isAgentSilent(state) || isAsked(state, question)) return;
  const answer = state.answers[question?.field ?? ''];
  const text = [
    'We have updated our questions.',
    answer?.status === 'invalid' && answer.problem,
    controls.question,
  ]
    .filter(Boolean)
    .join(' ');
  draft.emit({ type: 'reply-sent', replyId: draft.nextId('edit'), text: asMarkdown(text), question });
}

/** A rename that an earlier definition made is taken back if that definition is withdrawn. */
function rename(draft: Draft, before: Outline): void {
  const { workflow } = draft;
  const present = namesNow(draft.state, before);
  for (const { address, factKey, renamedFrom } of workflow.fields.values()) {
    const undone = draft.state.renames?.findLast(({ addresses: [from] }) => from === address)?.addresses[1];
    const from = [address, ...renamedFrom, undone].find(
      (each = '') => present.has(each) && (each === address || !workflow.fields.has(each)),
    );
    const oldKey = present.get(from ?? '');
    if (!from || !oldKey) continue;
    const newKey = factByKey(draft.state, factKey) ? oldKey : factKey;
    if (from !== address || oldKey !== newKey)
      draft.emit({ type: 'field-renamed', addresses: [from, address], keys: [oldKey, newKey] });
  }
}

/** An outline's fields with their fact keys, after the renames that have been made since it was adopted. */
function namesNow({ renames = [], adoptedAt = 0 }: State, { fields }: Outline): Map<string, string> {
  const names = new Map(Object.entries(fields));
  for (const { addresses, keys } of renames.filter(({ sequence }) => sequence > adoptedAt)) {
    names.delete(addresses[0]);
    names.set(addresses[1], keys[1]);
  }
  return names;
}

/** An answer whose field has gone is held, and returns if the field does. A request whose action has gone is withdrawn. */
function holdOrphans(draft: Draft): void {
  const { workflow, state } = draft;
  // Every message asks this of every value in a list, and `fieldAt` would word a question for each.
  const isDefined = (address: string) => {
    const { list = '', key = '' } = placeInList(address) ?? {};
    return workflow.fields.get(list)?.list?.parts.has(key) ?? fieldAt(draft, address) !== undefined;
  };
  for (const [field, { status }] of Object.entries(state.answers)) {
    if (!isDefined(field) && (status === 'filled' || status === 'invalid'))
      draft.emit({ type: 'answer-held', field });
  }
  for (const address of Object.keys(state.lookUps)) {
    const field = workflow.fields.get(address);
    // A run that was queued under an earlier name would answer to that, so it is started afresh.
    const { work } = state.effects.find(({ id }) => id === state.lookUps[address]?.effectId) ?? {};
    if (!field?.lookUp || (work?.kind === 'look-up' && work.field !== address))
      dropLookUp(draft, field ?? { address, factKey: address });
  }
  for (const { id, action, status, tool } of state.approvals) {
    if (status === 'pending' && !tool && !actionAt(draft, action))
      draft.emit({ type: 'approval-withdrawn', approvalId: id });
  }
}
