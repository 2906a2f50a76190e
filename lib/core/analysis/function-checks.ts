import type { Json } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { asDate, asKeys, asText, asWishes, atOnce } from '@/lib/core/definition/guarded';
import type { EntryValues } from '@/lib/core/definition/lists';
import { type Mistake, pathOfField, pathOfItem, warning } from '@/lib/core/definition/mistake';
import { answerOf, type Field, type Goal, type Workflow } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { type Condition, describeGiven, type Exploration, explore, fieldOrPart } from './explore';
import { tryComputeAndStore } from './try-compute';

/** One of a workflow's functions that is no condition. */
interface Subject {
  /** Of the field, item or goal that has it. */
  path: string;
  owner: string;
  name: string;
  /** As it was written, for its literals. */
  code: unknown;
  call: Condition;
  /** The list whose entry it is given. */
  list?: string;
  /** It only ever sees answers that keep their rules. */
  isChecked?: true;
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
  for (const { path, owner, name, code, call, list, isChecked } of subjectsOf(workflow)) {
    if (!code) continue;
    const { runs } = explore(workflow, call, { source: String(code), isRealistic: true, isChecked, list });
    const failed = runs.find((run) => isTelling(workflow, run));
    if (failed)
      yield warning(
        path ? `${path}.${name}` : name,
        `The ${name} of ${owner} fails${describeGiven(failed.given)}: ${Object(failed.error).message ?? failed.error}`,
      );
  }
}

/** Where no sample fits a schema, only a name that doesn't exist is sure to fail on real values too. */
function isTelling(workflow: Workflow, { given, error }: Exploration['runs'][number]): boolean {
  const fits = ([address, value]: [string, Json | undefined]) =>
    value === undefined || fieldOrPart(workflow, address)?.schema.safeParse(value).success;
  return error !== undefined && (Object(error).name === 'ReferenceError' || [...given].every(fits));
}

function subjectsOf(workflow: Workflow): Subject[] {
  const { fields, items, goals, readyCheck } = workflow;
  return [
    ...[...fields.values()].flatMap((field) => [
      ...derivationsOf(workflow, field),
      ...functionsOfEntries(field),
    ]),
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
    // A catalogue's offer is ours, and fails only where its wishes do.
    {
      ...place,
      name: 'offer',
      code: !field.wishes && offer,
      call: (all) => field.when(all) && asKeys(atOnce(offer?.(all))),
    },
  ];
}

function derivationsOf(workflow: Workflow, field: Field): Subject[] {
  const { address, compute, wishes, when } = field;
  const place = { owner: address, isChecked: true } as const;
  return [
    {
      ...place,
      path: pathOfField(address),
      name: 'compute',
      code: compute,
      call: (all) => when(all) && tryComputeAndStore(workflow, field, all),
    },
    {
      ...place,
      path: `${pathOfField(address)}.catalogue`,
      name: 'wishes',
      code: wishes,
      call: (all) => asWishes(atOnce(wishes?.(all))),
    },
  ];
}

function functionsOfEntries({ address: list, list: own }: Field): Subject[] {
  return [...(own?.parts.values() ?? [])].flatMap((part): Subject[] => {
    const {
      address,
      key,
      phrase,
      own: { check, question },
    } = part;
    const place = { path: `${pathOfField(list)}.entry.fields.${key}`, owner: address, list };
    const withValue =
      (call: (value: Json, entry: EntryValues, answers: Answers) => unknown): Condition =>
      (answers, _, entry) => {
        const value = entry[key];
        return (
          value !== undefined && part.whenIn(entry, answers) && asText(atOnce(call(value, entry, answers)))
        );
      };
    return [
      { ...place, name: 'check', code: check, call: withValue(part.checkIn) },
      {
        ...place,
        name: 'phrase',
        code: phrase,
        call: withValue((value) => phrase?.(showValue(part, value, ANY_DAY))),
      },
      { ...place, name: 'question', code: question, call: () => asText(atOnce(part.ask('Sample'))) },
    ];
  });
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
