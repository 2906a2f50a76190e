import type { Answers } from '@/lib/core/definition/definition';
import type { EntryValues } from '@/lib/core/definition/lists';
import type { ListField, Part } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import type { Answer, Derivation, Validity } from '@/lib/core/forms/events';
import { unseal } from '@/lib/core/sensitive/seals';
import type { State } from '@/lib/core/state';
import { moreOf } from './addresses';
import { listIn } from './fold';

export interface ListAssessment {
  /** The entries that have all that they need. */
  value?: EntryValues[];
  derivation: Derivation;
  /** The values whose status is not as stored. */
  changed: [address: string, Validity][];
}

/** Judges each value of each entry, and works out the list that they make. */
export function assessList(state: State, field: ListField, answers: Answers): ListAssessment {
  const parts = [...field.list.parts.values()];
  const { ids } = listIn(state, field.address);
  const complete: EntryValues[] = [];
  const waitsFor: string[] = [];
  const changed: ListAssessment['changed'] = [];
  for (const id of ids) {
    const values: EntryValues = {};
    const waitedBefore = waitsFor.length;
    // In the schema's order, so a condition sees the values before its own.
    for (const part of parts) {
      const address = `${field.address}.${id}.${part.key}`;
      const answer = state.answers[address];
      const applies = part.whenIn(values, answers);
      if (answer?.value !== undefined) {
        const problem =
          applies && (schemaProblem(state, part, answer) ?? part.checkIn(answer.value, values, answers));
        const status = !applies ? 'held' : problem ? 'invalid' : 'filled';
        if (status === 'filled') values[part.key] = answer.value;
        if (status !== answer.status)
          changed.push([address, status === 'invalid' ? { status, problem: problem || '' } : { status }]);
      }
      if (applies && part.required && !(part.key in values)) waitsFor.push(address);
    }
    if (waitsFor.length === waitedBefore) complete.push(values);
  }
  const isNone = ids.length === 0 && field.required && state.answers[moreOf(field.address)]?.value === false;
  return {
    value: complete.length > 0 || isNone ? complete : undefined,
    derivation: { madeFrom: [], waitsFor: [...waitsFor, ...whatFollows(state, field, ids.length)] },
    changed,
  };
}

/** Once its entries are whole, a list waits for another entry, for an answer to "Add another?", or for nothing. */
function whatFollows(
  state: State,
  { address, required, list: { min, max } }: ListField,
  count: number,
): string[] {
  const more = state.answers[moreOf(address)];
  if (count >= max) return [];
  if (more?.value === true || (count > 0 && count < min)) return [address];
  if (more?.value === false || !(required || more)) return [];
  return count > 0 ? [moreOf(address)] : [];
}

/** A commit judges a list several times, and a schema's verdict on a stored value can't change in between. */
const verdicts = new WeakMap<Answer, { part: Part; problem?: string }>();

function schemaProblem({ vault }: State, part: Part, answer: Answer): string | undefined {
  const known = verdicts.get(answer);
  if (known?.part === part) return known.problem;
  const parsed = validate(part, unseal(answer.value ?? null, vault));
  // A failure is not kept, as it may be a fault, which has to be seen each time.
  if (!parsed.ok) return parsed.refusal.message;
  verdicts.set(answer, { part });
}
