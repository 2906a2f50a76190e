import { groupBy } from '@/lib/core/base/counting';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { cuesAmong, deriveOptions, deriveShortNames, mentionsAny, optionLabelsOf } from './derive-cues';
import type { KnownField, Side } from './known-field';

export interface KnownWorkflow extends Workflow {
  fields: ReadonlyMap<string, KnownField>;
}

const known = new WeakMap<Workflow, KnownWorkflow>();

/** Fills in what a definition leaves unsaid, from its labels and descriptions. What it does say stands. */
export function withVocabulary(workflow: Workflow): KnownWorkflow {
  const cached = known.get(workflow);
  if (cached) return cached;
  const given = [...workflow.fields.values()].filter(isSaidAlone);
  const headcounts = given.filter(countsPeople);
  const dates = groupBy(
    given.filter(({ kind }) => kind === 'date'),
    ({ form }) => form,
  );
  const typed = given.map((field) => ({
    ...field,
    kind: kindOf(field, headcounts),
    after: field.after ?? startOf(field, dates.get(field.form)),
  }));
  const starts = new Set(typed.map(({ after }) => after));
  const deriveCues = cuesAmong(typed, workflow);
  const optionLabels = optionLabelsOf(typed);
  const fields = typed.map((field): KnownField => {
    const side = sideOf(field, starts);
    return {
      ...field,
      side,
      holds: holdingOf(field),
      isUncued: !field.cues && ![...field.options.values()].some(({ cues }) => cues),
      cues: field.cues ?? deriveCues(field, side),
      options: deriveOptions(field, optionLabels),
      ...deriveShortNames(field),
    };
  });
  const byAddress = new Map(fields.map((field) => [field.address, field]));
  const all = [...workflow.fields].map(
    ([address, field]) => [address, byAddress.get(address) ?? unsaid(field)] as const,
  );
  const result = { ...workflow, fields: new Map(all) };
  known.set(workflow, result).set(result, result);
  return result;
}

/** Nobody gives a derived value, and a list is given entry by entry. */
export const isSaidAlone = (field: Field) => !field.isReadOnly && !field.list;

const unsaid = (field: Field): KnownField => ({
  ...field,
  cues: [],
  isUncued: false,
  shortNames: new Map(),
  sharedNames: new Map(),
});

const wordingOf = ({ label, description = '' }: Field) => `${label}. ${description}`;

const PEOPLE =
  'people person adult child children guest traveler traveller passenger rider party group seat ticket';
const LENGTH = 'day night duration length';

/** A plain number may count people or days. With adults and children apart, neither is the headcount. */
function kindOf(field: Field, headcounts: Field[]): Field['kind'] {
  if (field.kind !== 'number') return field.kind;
  if (countsDays(field)) return 'duration';
  return headcounts.length === 1 && headcounts[0] === field ? 'headcount' : 'number';
}

const countsPeople = (field: Field) =>
  field.kind === 'headcount' ||
  (field.kind === 'number' && !countsDays(field) && mentionsAny(wordingOf(field), PEOPLE));

const countsDays = (field: Field) =>
  mentionsAny(wordingOf(field), LENGTH) && !/\b(?:per|each|a) (?:night|day)\b/i.test(wordingOf(field));

function holdingOf(field: Field): KnownField['holds'] {
  if (mentionsAny(wordingOf(field), 'rating')) return 'rating';
  if (field.kind !== 'text' || field.cues) return undefined;
  if (mentionsAny(field.label, 'name')) return 'name';
  return mentionsAny(field.label, 'type kind category style genre cuisine') ? 'category' : undefined;
}

const ENDING = 'end return inbound out checkout until to';
/** A car is picked up and then dropped off, and a dog the other way round, so only their order tells. */
const HANDING_OVER = 'off dropoff pick pickup collect collection';

/** Where a form has two dates and one of them is an ending, they are a range. */
function startOf(field: Field, dates: Field[] = []): string | undefined {
  if (dates.length !== 2 || dates.some(({ after, notInFuture }) => after || notInFuture)) return undefined;
  const [ending, other] = dates.filter(({ label }) => mentionsAny(label, ENDING));
  const isHandedOver = dates.every(({ label }) => mentionsAny(label, HANDING_OVER));
  const end = isHandedOver ? dates[1] : other ? undefined : ending;
  return field === end ? dates.find((each) => each !== end)?.address : undefined;
}

function sideOf(field: Field, starts: ReadonlySet<string | undefined>): Side | undefined {
  if (field.kind === 'date') return field.after ? 'end' : starts.has(field.address) ? 'start' : undefined;
  const sideIn = (text: string): Side | undefined => {
    if (mentionsAny(text, `${ENDING} off dropoff destination arrival arrive land`)) return 'end';
    return mentionsAny(text, 'from origin source start departure depart leave outbound pickup')
      ? 'start'
      : undefined;
  };
  // In a description, "to" is mostly part of a verb.
  return sideIn(field.label) ?? sideIn((field.description ?? '').replace(/\b(?:to|out|off) /g, ''));
}
