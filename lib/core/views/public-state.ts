import type { Workflow } from '@/lib/core/definition/workflow';
import type { GoalOf, Untyped, ValuesOf, WorkflowTypes } from '@/lib/core/definition/workflow-types';
import { lookUpStatus } from '@/lib/core/derived/look-ups';
import { isAgentSilent } from '@/lib/core/desk/desk';
import { asAnswer } from '@/lib/core/files/files';
import { filledAnswers } from '@/lib/core/forms/answers';
import { goalStatuses } from '@/lib/core/goals/goals';
import { followUps } from '@/lib/core/goals/progress';
import { rootOf } from '@/lib/core/lists/addresses';
import { actionAt } from '@/lib/core/requests/actions';
import type { Approval } from '@/lib/core/requests/events';
import { isToolRequest, type ToolRequest } from '@/lib/core/requests/tool-requests';
import type { State } from '@/lib/core/state';
import { isReady, nextQuestion } from '@/lib/core/turns/questions';
import { publicQuestion } from './public-question';
import { requestCardsOf, warningsOf } from './request-cards';
import type { Scene } from './scene';
import { toolCardOf } from './tool-cards';

type AnyState = ReturnType<typeof publicState>;

/** A field is absent until its form starts, and an item until its goal applies. */
interface TypedParts<Types extends WorkflowTypes> {
  fields: {
    [Field in keyof ValuesOf<Types>]?: Omit<AnyState['fields'][string], 'value'> & {
      value: ValuesOf<Types>[Field] | undefined;
    };
  };
  goals: { [Goal in GoalOf<Types>]?: AnyState['goals'][string] };
  items: { [Item in Types['items']]?: AnyState['items'][string] };
}

export type PublicState<Types extends WorkflowTypes = Untyped> = Untyped extends Types
  ? AnyState
  : Omit<AnyState, keyof TypedParts<Types>> & TypedParts<Types>;

/** The state as the HTTP API returns it and scenarios check it. Its keys are a contract. */
export function publicState({ id, workflow, state }: { id: string; workflow: Workflow; state: State }) {
  // With no day to count from, every date is shown with its year.
  const scene = { workflow, state, answers: filledAnswers(workflow, state), today: '' };
  const started = [...workflow.fields.values()]
    .filter((field) => state.forms[field.form])
    .map(({ address }) => address);
  const fields = [...new Set([...started, ...Object.keys(state.answers)])].map((address) => {
    const answer = state.answers[address];
    const { status = 'empty', value, source, derivation } = answer?.value === undefined ? {} : answer;
    const { madeFrom, holdsUntil } = derivation ?? {};
    const isHeld = state.answers[rootOf(address)]?.status === 'held' && value !== undefined;
    const more = {
      entries: state.lists[address]?.ids,
      madeFrom: madeFrom?.length ? madeFrom : undefined,
      holdsUntil,
      lookUp: state.lookUps[address] && {
        status: lookUpStatus(state, address),
        at: state.lookUps[address].endedAt,
      },
    };
    const given: Partial<typeof more> = Object.fromEntries(Object.entries(more).filter(([, each]) => each));
    return [address, { status: isHeld ? 'held' : status, value, source, ...given }] as const;
  });
  return {
    id,
    workflow: workflow.id,
    version: state.version,
    status: state.ended?.as ?? 'open',
    takenOver: state.takeover !== undefined,
    fields: Object.fromEntries(fields),
    goals: Object.fromEntries(Object.entries(goalStatuses(state)).map(([key, status]) => [key, { status }])),
    items: Object.fromEntries(Object.entries(state.items).map(([key, { status }]) => [key, { status }])),
    followUps: followUps(workflow, state),
    facts: state.facts.map(({ id, key, value, text, status, scope, revision, source }) => ({
      id,
      key,
      value,
      text,
      status,
      scope,
      revision,
      source,
    })),
    files: (state.files ?? []).map((file) => ({
      ...asAnswer(file),
      pages: file.pages,
      at: file.at,
      reading: file.reading?.outcome,
    })),
    flags: state.flags,
    approvals: state.approvals.map((approval) => publicApproval(scene, approval)),
    inbox: state.inbox,
    effects: state.effects.map(({ id, work, isDead, attempts, error }) => ({
      id,
      kind: work.kind,
      status: isDead ? 'dead' : 'pending',
      attempts,
      error,
    })),
    faults: state.faults.map(({ change: _, isBlocking = false, ...fault }) => ({ ...fault, isBlocking })),
    checkpoints: Object.fromEntries(
      Object.entries(state.checkpoints).map(([form, { status, problem }]) => [form, { status, problem }]),
    ),
    tasks: state.todos.map(({ text, done = false }) => ({ text, done })),
    counts: state.counts,
    preparation: { outage: state.preparation.outage === true },
    asking: nextQuestion(workflow, state)?.field ?? null,
    question: isAgentSilent(state) ? null : publicQuestion(scene),
    ready: isReady(workflow, state),
  };
}

function publicApproval(scene: Scene, approval: Approval) {
  const { id, action, status, inputs, tool } = approval;
  const warnings = status === 'pending' && !tool ? warningsOf(scene, Object.keys(inputs)) : [];
  return {
    id,
    action,
    status,
    inputs,
    warnings,
    ...(status === 'pending' && { card: cardOf(scene, approval) }),
    ...(isToolRequest(approval) && { tool: publicTool(scene, approval) }),
  };
}

/** What the page would show, for a channel that has only text. */
function cardOf(scene: Scene, approval: Approval) {
  const action = actionAt(scene, approval.action);
  const card = isToolRequest(approval)
    ? toolCardOf(scene, approval)
    : requestCardsOf(scene, action ? [action] : []).find(({ approvalId }) => approvalId === approval.id);
  return card && { title: card.title, rows: card.rows.map(({ label, shown }) => ({ label, shown })) };
}

function publicTool(scene: Scene, request: ToolRequest) {
  const { title, stage, rows, warning } = toolCardOf(scene, request);
  return { name: request.tool.name, title, stage, rows, warning, result: request.tool.response };
}
