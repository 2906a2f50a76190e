import type { Source } from '@/lib/core/base/provenance';
import { standInField } from '@/lib/core/definition/compile-field';
import { type Field, type Form, fieldOfFact } from '@/lib/core/definition/workflow';
import type { Fact, FactStatus } from '@/lib/core/facts/events';
import type { Flag } from '@/lib/core/flags/events';
import { flagOnItem, isOnField, openFlags } from '@/lib/core/flags/flags';
import { markInferred, showAlone, showDate, showValue } from '@/lib/core/forms/display';
import type { FieldStatus } from '@/lib/core/forms/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isInferred } from '@/lib/core/forms/inferred';
import type { GoalStatus, ItemStatus } from '@/lib/core/goals/events';
import { addressesOf, goalStatuses } from '@/lib/core/goals/goals';
import { blockingCheckpoint, followUps } from '@/lib/core/goals/progress';
import { actionCompleting } from '@/lib/core/requests/actions';
import { wordingAt } from '@/lib/core/requests/outcome-words';
import { blockingRequests, progressOf, type Stage } from '@/lib/core/requests/requests';
import { isReady, nextQuestion } from '@/lib/core/turns/questions';
import { usesOf } from './dependents';
import type { Scene } from './scene';

export interface ItemRow {
  item: string;
  title: string;
  status: ItemStatus;
  /** Says more than the status where an action or a flag bears on the item. */
  badge: ItemStatus | Stage | 'checking';
  /** The workflow's own word for that badge. */
  label?: string;
}

export interface FieldRow {
  field: string;
  label: string;
  status: FieldStatus;
  required: boolean;
  isAsked: boolean;
  shown?: string;
  /** Why the answer is held or invalid. */
  why?: string;
  inferred?: boolean;
  isPrepared?: boolean;
  isRemembered?: boolean;
  /** The badge notes that name what was chosen. */
  notes?: string[];
}

export interface StepRow {
  key: string;
  title: string;
  status: 'complete' | 'current' | 'open' | 'waiting' | 'checking' | 'blocked';
  /** Why the form's checkpoint failed. */
  problem?: string;
  fields: FieldRow[];
}

interface FactRow {
  id: string;
  text: string;
  status: FactStatus;
  source: Source;
  /** The title of the form that the fact is waiting for. */
  keptFor?: string;
  revision: number;
  /** The answers and items that rest on it. */
  uses: string[];
}

export interface Panels {
  progress: { settled: number; total: number; ready: boolean };
  goals: { key: string; title: string; status: GoalStatus; items: ItemRow[] }[];
  followUps: { item: string; title: string; due?: string }[];
  /** Why the checklist last changed, if it has since the start. */
  revision?: string;
  steps: StepRow[];
  held: FieldRow[];
  facts: FactRow[];
  /** The model that prepares answers was unavailable on its last run. */
  hasOutage: boolean;
}

export function panelsOf(scene: Scene): Panels {
  const { workflow, state, today } = scene;
  const asked = nextQuestion(workflow, state)?.field;
  const statuses = goalStatuses(state);
  const goals = state.program.goals.map((goal) => ({
    key: goal.key,
    title: goal.title,
    status: statuses[goal.key] ?? 'pending',
    items: addressesOf(goal).flatMap((item) => itemRow(scene, item)),
  }));
  const steps = [...workflow.forms.values()].flatMap((form) => stepRows(scene, form, asked));
  const isSettled =
    goals.length > 0
      ? goals.flatMap(({ items }) =>
          items
            .filter(({ status }) => status !== 'inapplicable')
            .map(({ status, badge }) => (status === 'done' || status === 'declined') && badge !== 'checking'),
        )
      : steps.flatMap(({ fields }) =>
          fields.filter(({ required }) => required).map(({ status }) => status === 'filled'),
        );
  return {
    progress: {
      settled: isSettled.filter(Boolean).length,
      total: isSettled.length,
      ready: isReady(workflow, state),
    },
    goals,
    followUps: followUps(workflow, state).map((entry) => ({
      ...entry,
      due: entry.due && showDate(entry.due, today),
    })),
    revision: state.program.version > 1 ? state.program.reason : undefined,
    steps,
    held: [
      ...workflow.fields.values(),
      ...Object.keys(state.answers).flatMap((address) => formerField(scene, address) ?? []),
    ]
      .map((field) => fieldRow(scene, field))
      .filter(({ status }) => status === 'held'),
    facts: state.facts.map((fact) => factRow(scene, fact)),
    hasOutage: state.preparation.outage === true,
  };
}

/** Names a conversation by its main answers: "Fri 5 Mar · 3 people". */
export function summaryLineOf({ workflow, state, today }: Scene): string {
  return workflow.summary
    .flatMap((address) => {
      const [field, answer] = [fieldAt({ workflow, state }, address), state.answers[address]];
      return field && answer?.status === 'filled'
        ? [markInferred(showAlone(field, answer.value, today), isInferred(state, field))]
        : [];
    })
    .join(' · ');
}

export function itemRow({ workflow, state }: Scene, item: string): ItemRow[] {
  const { title, status } = state.items[item] ?? {};
  if (!title || !status) return [];
  const isFlagged = flagOnItem(state, item);
  const isAwaited = status === 'pending' && blockingRequests(state).some((request) => request.item === item);
  const action = actionCompleting({ workflow, state }, item);
  const stage = progressOf(state, action?.key ?? '')?.stage;
  const badge = isFlagged ? 'checking' : (stage ?? (isAwaited ? 'requested' : status));
  return [{ item, title, status, badge, label: wordingAt(action, badge)?.label }];
}

/** A stand-in for a field that the definition has dropped, so that its answer can still be shown. */
export function formerField({ workflow, state }: Scene, address: string): Field | undefined {
  if (fieldAt({ workflow, state }, address) || !Object.hasOwn(state.answers, address)) return undefined;
  return standInField(address, state.answers[address]?.value);
}

const DOUBTS: Partial<Record<Flag['cause'], string>> = {
  evidence: 'what it came from has changed',
  unheard: 'we may have misheard it',
  outnumbered: 'more than that are listed',
};

export function fieldRow({ state, today }: Scene, field: Field, asked?: string): FieldRow {
  const { address, label, required } = field;
  const answer = state.answers[address];
  const row = { field: address, label, required, isAsked: address === asked };
  if (answer?.value === undefined) return { ...row, status: 'empty' };
  const flag = openFlags(state).find((each) => each.target === address && isOnField(each));
  const doubt = flag && `To review: ${DOUBTS[flag.cause] ?? 'it differs from what we confirmed'}`;
  const whileHeld =
    state.forms[field.form] === 'abandoned' ? 'kept in case you return to this' : field.whileHeld;
  return {
    ...row,
    status: answer.status,
    shown: showValue(field, answer.value, today),
    why: answer.status === 'invalid' ? answer.problem : answer.status === 'held' ? whileHeld : doubt,
    isPrepared: answer.source.actor.kind === 'preparer',
    isRemembered: answer.source.rememberedFrom !== undefined,
    inferred: answer.source.inferred,
  };
}

function stepRows(scene: Scene, form: Form, asked: string | undefined): StepRow[] {
  const progress = scene.state.forms[form.key];
  if (progress === 'abandoned' || (!progress && form.starts === 'byCommand')) return [];
  if (!progress) return [{ key: form.key, title: form.title, status: 'waiting', fields: [] }];
  const checkpoint = blockingCheckpoint(scene.workflow, scene.state, form.key);
  const rows = form.steps.flatMap((step): StepRow[] => {
    const fields = step.fields
      .filter((field) => field.when(scene.answers))
      .map((field) => fieldRow(scene, field, asked));
    if (fields.length === 0) return [];
    const isComplete = fields.every(({ required, status }) => !required || status === 'filled');
    const status = isComplete ? 'complete' : fields.some(({ isAsked }) => isAsked) ? 'current' : 'open';
    return [{ key: `${form.key}.${step.key}`, title: step.title, status, fields }];
  });
  const last = rows.at(-1);
  if (!checkpoint || !last) return rows;
  return rows.with(-1, {
    ...last,
    status: checkpoint.problem ? 'blocked' : 'checking',
    problem: checkpoint.problem,
  });
}

function factRow(scene: Scene, { id, key, text, status, source, revision }: Fact): FactRow {
  const { workflow, state } = scene;
  const field = fieldOfFact(workflow, key);
  const keptFor = field && !state.forms[field.form] ? workflow.forms.get(field.form)?.title : undefined;
  return {
    id,
    text: markInferred(text, source.inferred === true),
    status,
    source,
    keptFor,
    revision,
    uses: usesOf(scene, id),
  };
}
