import type { z } from 'zod';
import { type Json, sameValue } from '@/lib/core/base/json';
import { type Mistake, mistake, pathOfField, warning } from '@/lib/core/definition/mistake';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { FILE_TYPES } from '@/lib/core/files/files';
import { noAnswers } from '@/lib/core/forms/answers';
import { rootOf } from '@/lib/core/lists/addresses';
import { inputSchemaOf, samplesOf } from './samples';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const NUMERIC = ['number', 'integer'];
const TYPES: Partial<Record<Field['kind'], string[]>> = {
  number: NUMERIC,
  duration: NUMERIC,
  headcount: NUMERIC,
  boolean: ['boolean'],
  list: ['array'],
  money: ['object'],
};
const FILLABLE =
  'A field holds text, a number, z.boolean(), z.iso.date(), z.enum() of text, z.file(), an array of those, or money(). A list of objects holds those too.';

export function* fieldMistakes(workflow: Workflow): Generator<Mistake> {
  const all = [...workflow.fields.values()].flatMap((field) => [
    field,
    ...(field.list?.parts.values() ?? []),
  ]);
  for (const field of all) {
    const { address, standIn, schema } = field;
    const root = pathOfField(rootOf(address));
    const path = workflow.fields.has(address) ? root : `${root}.entry.fields.${field.key}`;
    const problem = field.isReadOnly || field.list || field.takes ? undefined : whyUnfillable(field);
    if (problem) yield mistake(`${root}.schema`, `A model can't fill ${address}: ${problem}`);
    const { types } = field.takes ?? {};
    if (types && !types.some((type) => Object.hasOwn(FILE_TYPES, type)))
      yield mistake(
        `${root}.schema`,
        `No file that can be sent fits ${address}. The types are: ${Object.keys(FILE_TYPES).join(', ')}.`,
      );
    if (standIn !== undefined && !schema.safeParse(standIn).success)
      yield mistake(`${path}.standIn`, `The standIn of ${address} doesn't fit its schema.`);
    for (const rule of (['notInPast', 'notInFuture', 'after'] as const).filter(
      (name) => field[name] && field.kind !== 'date' && (name !== 'after' || field.kind !== 'time'),
    ))
      yield mistake(`${path}.${rule}`, `The field ${address} has ${rule}, but is not a z.iso.date().`);
    if (!problem && givesNoMessage(workflow, field))
      yield mistake(
        `${path}.check`,
        `The check of ${address} has to return what is wrong as text, or undefined if nothing is.`,
      );
    yield* preparationMistakes(workflow, field, path);
  }
}

function givesNoMessage(workflow: Workflow, field: Field): boolean {
  const values = samplesOf(field, '').values.filter((value) => field.schema.safeParse(value).success);
  return values.some((value) => {
    try {
      return !['string', 'undefined'].includes(typeof field.check?.(value, noAnswers(workflow)));
    } catch {
      // A throw is reported with the answers that cause it, as a warning.
      return false;
    }
  });
}

const branchesOf = (schema: JsonSchema): JsonSchema[] =>
  schema.anyOf?.flatMap(branchesOf) ?? schema.oneOf?.flatMap(branchesOf) ?? [schema];

/** A model sends text, which is read by the field's kind and stored as JSON, and checked again on every commit. */
function whyUnfillable(field: Field): string | undefined {
  if (field.kind === 'entries')
    return 'a list’s entries can’t hold another list of objects. Make it a list of its own, or a z.array(z.string()).';
  const input = inputSchemaOf(field);
  if (!input) return `its schema has no form in JSON. ${FILLABLE}`;
  const types = TYPES[field.kind] ?? ['string'];
  const branch = branchesOf(input).find(
    ({ type, not }) => !not && (type === undefined || [type].flat().some((each) => types.includes(each))),
  );
  if (!branch)
    return `its schema takes no ${types[0]}, which a field of kind ${field.kind} is read as. ${FILLABLE}`;
  const { items, required = [], enum: options } = branch;
  const isOfText =
    typeof items !== 'object' ||
    Array.isArray(items) ||
    branchesOf(items).some(({ type = 'string' }) => type === 'string');
  if (!isOfText) return 'a list holds text or options, and nothing else.';
  if (field.kind === 'money' && required.some((key) => key !== 'amount' && key !== 'currency'))
    return 'an amount has only its number and its currency. Use money().';

  const low = branch.minimum ?? branch.minLength ?? branch.minItems ?? Number.NEGATIVE_INFINITY;
  const high = branch.maximum ?? branch.maxLength ?? branch.maxItems ?? Number.POSITIVE_INFINITY;
  if (low > high || options?.length === 0) return 'no value fits its schema.';
  const survives = (stored: Json) =>
    sameValue(field.schema.safeParse(JSON.parse(JSON.stringify(stored) ?? 'null')).data, stored);
  const parsed = samplesOf(field, '').values.map((value) => field.schema.safeParse(value));
  return parsed.some(({ success, data }) => success && !survives(data))
    ? 'its schema changes a value into one that it would not accept unchanged.'
    : undefined;
}

/** The facts that come from outside the conversation, as far as the definition says. */
export function providedFacts({ facts, hostFacts = [] }: Workflow): string[] {
  return [...hostFacts, ...(typeof facts === 'function' ? [] : (facts ?? []).map(({ key }) => key))];
}

function* preparationMistakes(workflow: Workflow, field: Field, path: string): Generator<Mistake> {
  const { address, prepareFrom: key } = field;
  if (!key) {
    for (const rule of (['evidence', 'follow'] as const).filter((name) => field[name]))
      yield mistake(
        `${path}.${rule}`,
        `The field ${address} has a rule for preparation (${rule}), but no prepareFrom makes it a requirement.`,
      );
    return;
  }
  const source = fieldOfFact(workflow, key) ?? workflow.fields.get(key);
  const known = [
    ...[...workflow.fields.values()].flatMap(({ shared, factKey }) => (shared ? factKey : [])),
    ...[...workflow.items.values()].flatMap(({ verifiedBy }) => verifiedBy ?? []),
    ...providedFacts(workflow),
  ];
  if (known.includes(key) || key === field.factKey) return;
  const [at, lead] = [`${path}.prepareFrom`, `The field ${address} is prepared from "${key}"`];
  if (source && source.factKey !== key)
    yield mistake(at, `${lead}, which is an address. That field's fact has the key "${source.factKey}".`);
  else if (source)
    yield mistake(at, `${lead}, but ${source.address} is kept as a fact only with shared: true.`);
  else {
    // Opening facts that a function gives can't be seen from here.
    const report = typeof workflow.facts === 'function' ? warning : mistake;
    yield report(
      at,
      `${lead}, which is no known fact${known.length > 0 ? ` (${known.join(', ')})` : ''}. If the host or staff add it, list it in hostFacts.`,
    );
  }
}
