import type { Json } from '@/lib/core/base/json';
import { clip, listOf } from '@/lib/core/base/prose';
import type { Answers } from '@/lib/core/definition/definition';
import type { EntryValues } from '@/lib/core/definition/lists';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { GoalStatus } from '@/lib/core/goals/events';
import { rootOf } from '@/lib/core/lists/addresses';
import { type Samples, samplesOf } from './samples';
import { tryComputeAndStore } from './try-compute';

export type Condition = (answers: Answers, goals: Record<string, GoalStatus>, entry: EntryValues) => unknown;

/** A goal is read under this prefix, beside the fields' addresses. */
export const GOAL = 'goal:';
const MOST_RUNS = 3000;

export interface Exploration {
  /** In the order first read. It includes any that don't exist. */
  reads: string[];
  runs: { given: ReadonlyMap<string, Json | undefined>; holds?: boolean; error?: unknown }[];
  /** Every case was tried, so what was not seen can't happen. */
  isComplete: boolean;
}

interface Options {
  /** The text of the functions that `condition` calls, where it only wraps them. */
  source?: string;
  /** An answer counts only while its own field applies, as in a conversation. */
  isRealistic?: boolean;
  /** And only while it keeps its field's rules. A computed value is then computed, and no sample. */
  isChecked?: boolean;
  /** The list whose entry it is given. The entry's values are read as `form.list.key`. */
  list?: string;
  /** This goal is taken not to be complete. */
  openGoal?: string;
}

/** A condition is opaque code, so this runs it on every combination of sample values for the answers that it reads. */
export function explore(workflow: Workflow, condition: Condition, options: Options = {}): Exploration {
  const { source = String(condition), isRealistic, isChecked, list, openGoal } = options;
  const found: Exploration = { reads: [], runs: [], isComplete: true };
  const samples = new Map<string, Samples>();
  function valuesOf(name: string): (Json | undefined)[] {
    if (name.startsWith(GOAL))
      return name === GOAL + openGoal ? ['active', 'pending'] : ['active', 'pending', 'complete'];
    const field = fieldOrPart(workflow, name);
    const known =
      samples.get(name) ??
      (field ? samplesOf(field, source, workflow.currency?.code) : { values: [], isComplete: true });
    samples.set(name, known);
    found.isComplete &&= known.isComplete;
    return [undefined, ...known.values];
  }

  const queue = [new Map<string, Json | undefined>()];
  for (const given of queue) {
    if (found.runs.length === MOST_RUNS) return { ...found, isComplete: false };
    const read = (name: string) => {
      if (given.has(name)) return given.get(name);
      if (!found.reads.includes(name)) found.reads.push(name);
      const [first, ...others] = valuesOf(name);
      for (const value of others) queue.push(new Map(given).set(name, value));
      given.set(name, first);
      return first;
    };
    const goals = recordOf<GoalStatus>((key) => read(GOAL + key));
    const checking = new Set<string>();
    const applies = (address: string): boolean => {
      if (checking.has(address)) return false;
      checking.add(address);
      const result =
        canBeAnswered(workflow, address)(answers, goals, entry) && (!isChecked || keepsRules(address));
      checking.delete(address);
      return Boolean(result);
    };
    const keepsRules = (address: string) => {
      try {
        return !workflow.fields.get(address)?.check?.(given.get(address) ?? null, answers);
      } catch {
        // That is reported as the rule's own failure.
        return false;
      }
    };
    const computed = (field: Field) => {
      if (!field.when(answers)) return undefined;
      try {
        return tryComputeAndStore(workflow, field, answers);
      } catch {
        return undefined;
      }
    };
    const entry: EntryValues = recordOf((key) => read(`${list}.${key}`));
    const answers: Answers = recordOf((form) =>
      workflow.forms.has(form)
        ? recordOf((key) => {
            const field = workflow.fields.get(`${form}.${key}`);
            if (isChecked && field?.compute && field.isReadOnly) return computed(field);
            const value = read(`${form}.${key}`);
            return value === undefined || !isRealistic || applies(`${form}.${key}`) ? value : undefined;
          })
        : read(form),
    );
    try {
      const outcome = condition(answers, goals, entry);
      if (outcome instanceof Promise) {
        outcome.catch(() => {});
        throw new Error('It is async, and has to answer at once.');
      }
      found.runs.push({ given, holds: Boolean(outcome) });
    } catch (error) {
      found.runs.push({ given, error });
    }
  }
  return found;
}

export const fieldOrPart = ({ fields }: Workflow, name: string) =>
  fields.get(name) ?? fields.get(rootOf(name))?.list?.parts.get(name.slice(rootOf(name).length + 1));

/** " when a.size is 3", or nothing for a run that read nothing. */
export function describeGiven(given: Exploration['runs'][number]['given']): string {
  const values = [...given].map(
    ([name, value]) => `${name} is ${clip(JSON.stringify(value) ?? 'unanswered', 120)}`,
  );
  return values.length > 0 ? ` when ${listOf(values)}` : '';
}

/** The field applies, and its form has started or can be started. */
export function canBeAnswered({ fields, forms }: Workflow, address: string): Condition {
  const field = fields.get(address);
  const starts = forms.get(field?.form ?? '')?.starts;
  return (answers, goals) => field?.when(answers) && (typeof starts !== 'function' || starts(answers, goals));
}

function recordOf<Value>(read: (key: string) => unknown): Record<string, Value> {
  return new Proxy({}, { get: (_, key) => (typeof key === 'string' ? read(key) : undefined) });
}
