import type { Json } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { asDate, asKeys, asText, atOnce } from '@/lib/core/definition/guarded';
import { type Mistake, pathOfField, pathOfItem, warning } from '@/lib/core/definition/mistake';
import { answerOf, type Field, type Goal, type Workflow } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { describeGiven, type Exploration, explore } from './explore';

/** One of a workflow's functions that is no condition. */
interface Subject {
  /** Of the field, item or goal that has it. */
  path: string;
  owner: string;
  name: string;
  /** As it was written, for its literals. */
  code: unknown;
  call: (answers: Answers) => unknown;
}

const MOVES = [
  ['pending', 'done'],
  ['pending', 'deferred'],
  ['pending', 'declined'],
  ['done', 'pending'],
] as const;
const ANY_DAY = '2030-01-01';

/** A sample may be a value that the function will never meet, so these are warnings. */
export function* failingFunctions(workflow: Workflow): Generator<Mistake> {
  for (const { path, owner, name, code, call } of subjectsOf(workflow)) {
    if (!code) continue;
    const { runs } = explore(workflow, call, { source: String(code), isRealistic: true });
    const failed = runs.find((run) => isTelling(workflow, run));
    if (failed)
      yield warning(
        path ? `${path}.${name}` : name,
        `The ${name} of ${owner} fails${describeGiven(failed.given)}: ${Object(failed.error).message ?? failed.error}`,
      );
  }
}

/** Where no sample fits a schema, only a name that doesn't exist is sure to fail on real values too. */
function isTelling({ fields }: Workflow, { given, error }: Exploration['runs'][number]): boolean {
  const fits = ([address, value]: [string, Json | undefined]) =>
    value === undefined || fields.get(address)?.schema.safeParse(value).success;
  return error !== undefined && (Object(error).name === 'ReferenceError' || [...given].every(fits));
}

function subjectsOf({ fields, items, goals, readyCheck }: Workflow): Subject[] {
  return [
    ...[...fields.values()].flatMap(functionsOfField),
    ...[...items.values()].map(({ address, when, due }) => ({
      path: pathOfItem(address),
      owner: address,
      name: 'due',
      code: due,
      call: (answers: Answers) => (when?.(answers) ?? true) && asDate(atOnce(due?.(answers))),
    })),
    ...[...goals.values()].map(policyOf),
    {
      path: '',
      owner: 'the workflow',
      name: 'readyCheck',
      code: readyCheck,
      call: (answers) => asText(atOnce(readyCheck?.(answers))),
    },
  ];
}

function functionsOfField(field: Field): Subject[] {
  const { address, ownCheck, phrase, follow, offer } = field;
  const place = { path: pathOfField(address), owner: address };
  const withValue = (call: (value: Json, answers: Answers) => unknown) => (answers: Answers) => {
    const value = answerOf(answers, address);
    return value !== undefined && value !== field.noPreference && asText(atOnce(call(value, answers)));
  };
  const shown = (value: Json) => showValue(field, value, ANY_DAY);
  return [
    { ...place, name: 'check', code: ownCheck, call: withValue((value, all) => field.check?.(value, all)) },
    { ...place, name: 'phrase', code: phrase, call: withValue((value) => phrase?.(shown(value))) },
    { ...place, name: 'follow', code: follow, call: withValue((value) => follow?.(shown(value))) },
    { ...place, name: 'offer', code: offer, call: (all) => field.when(all) && asKeys(atOnce(offer?.(all))) },
  ];
}

function policyOf({ key, items, policy }: Goal): Subject {
  function call(answers: Answers) {
    for (const { address: item } of items) {
      for (const [from, to] of MOVES)
        asText(atOnce(policy?.({ item, from, to, actor: { kind: 'traveler' }, answers })));
    }
  }
  return { path: `goals.${key}`, owner: `the goal ${key}`, name: 'policy', code: policy, call };
}
