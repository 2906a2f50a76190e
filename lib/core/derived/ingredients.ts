import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field, type Workflow } from '@/lib/core/definition/workflow';
import { rootOf } from '@/lib/core/lists/addresses';
import type { State } from '@/lib/core/state';
import { runCompute } from './compute';

/** Some addresses, and all that their values were made from, down to each value in a list. */
export function withIngredients(state: State, addresses: readonly string[]): string[] {
  const found = new Set(addresses);
  for (const address of found)
    for (const each of state.answers[address]?.derivation?.madeFrom ?? []) found.add(each);
  const hasList = [...found].some((address) => state.lists[address]);
  const inLists = hasList ? Object.keys(state.answers).filter((address) => found.has(rootOf(address))) : [];
  return [...new Set([...found, ...inLists])];
}

/** The answers that a derived field has no value without, as far as it has got. */
export function stillNeeded(workflow: Workflow, field: Field, answers: Answers): Field[] {
  const found = new Set([field]);
  for (const each of found) {
    if (!each.isReadOnly && each !== field) continue;
    const reads = each.lookUp?.from ?? runCompute(workflow, each, answers).reads;
    for (const address of reads) {
      const read = workflow.fields.get(address);
      if (read?.when(answers) && answerOf(answers, address) === undefined) found.add(read);
    }
  }
  const from = [...found].flatMap(({ lookUp }) => lookUp?.from ?? []);
  return [...workflow.fields.values()].filter(
    (each) =>
      found.has(each) && each !== field && !each.isReadOnly && (each.required || from.includes(each.address)),
  );
}
