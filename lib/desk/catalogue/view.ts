import { dateIn, timeIn } from '@/lib/core/base/calendar';
import { sameValue } from '@/lib/core/base/json';
import { showMoney } from '@/lib/core/base/money';
import { showPrice } from '@/lib/core/catalogues/catalogue';
import {
  type Editable,
  type EditedCatalogue,
  editedCatalogue,
  inForce,
  type OptionEdit,
} from '@/lib/core/catalogues/edits';
import type { CatalogueOption } from '@/lib/core/definition/catalogues';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/forms/display';
import { pictureAt } from '@/lib/core/views/options';
import type { StaffCall } from '@/lib/desk/gate';
import type { CatalogueQuery } from '@/lib/desk/queries';

const PAGE_SIZE = 25;

type Closures = NonNullable<Editable['closed']>;

export interface OptionRow {
  id: string;
  label: string;
  picture?: string;
  price?: string;
  closed: string[];
  /** What its form begins with. */
  typed: { price: string; closed: Closures };
  revision: number;
  /** "Changed by Asha, Wed 3 Mar 2027 at 12:00" */
  lastChange?: string;
  /** A sentence for each of the file's values that an edit stands over. */
  overridden: { text: string; hasMoved: boolean }[];
}

export interface CatalogueView {
  all: { workflow: string; field: string; title: string }[];
  workflow: string;
  field: string;
  /** Where a look-up finds the options, its label. There are no rows then. */
  lookedUpAs?: string;
  currency?: string;
  per?: string;
  rows: OptionRow[];
  total: number;
  pages: number;
  /** How many options have an edit that the file has changed beneath, on any page. */
  moved: number;
}

export const cataloguesOf = ({ definitions }: Pick<StaffCall, 'definitions'>) =>
  definitions.folders.flatMap(({ workflow }) =>
    [...workflow.fields.values()].flatMap((field) => (field.catalogueFor ? { workflow, field } : [])),
  );

/** A page of the catalogue that is asked for, or else of the first. */
export async function readCatalogue(
  call: StaffCall,
  query: CatalogueQuery,
): Promise<CatalogueView | undefined> {
  const all = cataloguesOf(call);
  const chosen =
    all.find(({ workflow, field }) => workflow.id === query.workflow && field.address === query.field) ??
    all[0];
  if (!chosen) return undefined;
  await call.catalogueEdits.catchUp();
  const { workflow, field } = chosen;
  const catalogue = editedCatalogue(workflow, field, call.catalogueEdits.all);
  const words = plain(query.q ?? '').split(/\s+/);
  const overriddenIn = (option: CatalogueOption) => overridden(option, catalogue.edits.get(option.id));
  const options = [...catalogue.options.values()];
  const found = options.filter((option) => {
    const text = plain(`${option.label} ${option.id}`);
    return words.every((word) => text.includes(word)) && (!query.changed || overriddenIn(option).length > 0);
  });
  const hasMany = all.some((each) => each.workflow !== workflow);
  return {
    all: all.map((each) => ({
      workflow: each.workflow.id,
      field: each.field.address,
      title: hasMany ? `${each.workflow.title}: ${each.field.label}` : each.field.label,
    })),
    workflow: workflow.id,
    field: field.address,
    lookedUpAs: workflow.fields.get(field.optionsFrom ?? '')?.label,
    currency: catalogue.currency,
    per: field.catalogueFor?.({}).per,
    rows: found
      .slice((query.page - 1) * PAGE_SIZE, query.page * PAGE_SIZE)
      .map((option) => rowOf(chosen, catalogue, option)),
    total: found.length,
    pages: Math.ceil(found.length / PAGE_SIZE),
    moved: options.filter((option) => overriddenIn(option).some(({ hasMoved }) => hasMoved)).length,
  };
}

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

function rowOf(
  { workflow, field }: { workflow: Workflow; field: Field },
  catalogue: EditedCatalogue,
  file: CatalogueOption,
): OptionRow {
  const edit = catalogue.edits.get(file.id);
  const option = { ...file, ...inForce(catalogue, edit) };
  const { id, label, picture, price, closed = [] } = option;
  return {
    id,
    label,
    picture: picture && pictureAt(workflow.id, picture),
    price: showPrice({ per: field.catalogueFor?.({}).per }, option),
    closed: closed.map(showClosure),
    typed: { price: price ? showMoney(price).replace(`${price.currency} `, '') : '', closed },
    revision: edit?.revision ?? 0,
    lastChange: edit && describeEdit(edit, workflow.timeZone),
    overridden: overridden(file, edit),
  };
}

function describeEdit({ values, by, at }: OptionEdit, timeZone: string): string {
  const verb = values.price || values.closed ? 'Changed' : 'Put back to the file’s values';
  return `${verb} by ${by}, ${showDate(dateIn(timeZone, at), '')} at ${timeIn(timeZone, at)}`;
}

const showClosure = ({ from, to }: Closures[number]) =>
  from === to ? showDate(from, '') : `${showDate(from, '')} to ${showDate(to, '')}`;

const WORDS = {
  price: ({ price }: Editable) => (price ? showMoney(price) : 'no price'),
  closed: ({ closed = [] }: Editable) =>
    closed.length > 0 ? `it closed ${closed.map(showClosure).join(' and ')}` : 'no closed dates',
};

function overridden(file: Editable, edit: OptionEdit | undefined): OptionRow['overridden'] {
  return (['price', 'closed'] as const).flatMap((key) => {
    if (!edit?.values[key]) return [];
    const [now, then] = [WORDS[key](file), WORDS[key](edit.over)];
    if (sameValue(file[key] ?? [], edit.over[key] ?? []))
      return { text: `The file has ${now}.`, hasMoved: false };
    const hasLapsed = key === 'price' && file.price && file.price.currency !== edit.values.price?.currency;
    const outcome = hasLapsed
      ? `The edit to ${WORDS.price(edit.values)} no longer counts`
      : 'The edit still stands';
    return { text: `The file had ${then}, and now has ${now}. ${outcome}.`, hasMoved: true };
  });
}
