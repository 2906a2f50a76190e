import type { Source } from '@/lib/core/base/provenance';
import { type Form, fieldOfFact } from '@/lib/core/definition/workflow';
import type { Fact, FactStatus } from '@/lib/core/facts/events';
import { flagOnItem } from '@/lib/core/flags/flags';
import { markInferred, showAlone, showDate } from '@/lib/core/forms/display';
import { fieldAt, withOptions } from '@/lib/core/forms/field-at';
import { isInferred } from '@/lib/core/forms/inferred';
import type { GoalStatus, ItemStatus } from '@/lib/core/goals/events';
import { addressesOf, goalStatuses } from '@/lib/core/goals/goals';
import { blockingCheckpoint, followUps } from '@/lib/core/goals/progress';
import { actionCompleting } from '@/lib/core/requests/actions';
import { wordingAt } from '@/lib/core/requests/outcome-words';
import { blockingRequests, progressOf, type Stage } from '@/lib/core/requests/requests';
import { isReady, nextQuestion } from '@/lib/core/turns/questions';
import { usesOf } from './dependents';
import { isWorthARow } from './derived-rows';
import { type FieldRow, fieldRow, formerField } from './field-rows';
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
    held: heldRows(scene),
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

function heldRows(scene: Scene): FieldRow[] {
  const { workflow, state } = scene;
  const isHeld = (address: string) => state.answers[address]?.status === 'held';
  const own = [...workflow.fields.values()].filter(({ address, list }) => list || isHeld(address));
  // The values that an entry's own conditions set aside, and those of fields that the definition has dropped.
  const others = Object.keys(state.answers)
    .filter((address) => isHeld(address) && !workflow.fields.has(address))
    .flatMap((address) => fieldAt(scene, address) ?? formerField(scene, address) ?? [])
    .filter(({ isAside }) => !isAside);
  return [...own, ...others]
    .map((field) => fieldRow(scene, withOptions(scene, field)))
    .filter(({ status }) => status === 'held');
}

function stepRows(scene: Scene, form: Form, asked: string | undefined): StepRow[] {
  const progress = scene.state.forms[form.key];
  if (progress === 'abandoned' || (!progress && form.starts === 'byCommand')) return [];
  if (!progress)
    return form.steps.every(({ fields }) => fields.every(({ isReadOnly }) => isReadOnly))
      ? []
      : [{ key: form.key, title: form.title, status: 'waiting', fields: [] }];
  const checkpoint = blockingCheckpoint(scene.workflow, scene.state, form.key);
  const rows = form.steps.flatMap((step): StepRow[] => {
    const fields = step.fields
      .filter((field) => field.when(scene.answers) && isWorthARow(scene, field))
      .map((field) => fieldRow(scene, withOptions(scene, field), asked));
    if (fields.length === 0) return [];
    const isComplete =
      step.fields.some(({ isReadOnly }) => !isReadOnly) &&
      fields.every(({ required, status, entries, isAsked }) =>
        entries ? status === 'filled' && !isAsked : !required || status === 'filled',
      );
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
