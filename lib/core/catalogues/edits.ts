import type { CatalogueEdits, CatalogueOption } from '@/lib/core/definition/catalogues';
import type { Field, Workflow } from '@/lib/core/definition/workflow';

export type Editable = Pick<CatalogueOption, 'price' | 'closed'>;

/** One admin's change to one option. Only the latest counts. */
export interface OptionEdit {
  workflow: string;
  field: string;
  option: string;
  /** Counts this option's edits, from 1. */
  revision: number;
  /** What stands in place of the file's values. With neither, the option is the file's again. */
  values: Editable;
  /** What the file had at the time. */
  over: Editable;
  by: string;
  at: string;
}

/** A catalogue as its file has it, with the latest edit of each option. */
export interface EditedCatalogue {
  options: ReadonlyMap<string, CatalogueOption>;
  /** Absent where neither a price nor the workflow names one. */
  currency?: string;
  edits: ReadonlyMap<string, OptionEdit>;
}

export const hasOwnOptions = (field: Field) => field.catalogueFor !== undefined && !field.optionsFrom;

/** `workflow` has no edits applied, and `edits` are oldest first. They follow a field that is renamed. */
export function editedCatalogue(
  workflow: Workflow,
  field: Field,
  edits: readonly OptionEdit[],
): EditedCatalogue {
  const options = field.catalogueFor?.({}).options ?? new Map<string, CatalogueOption>();
  const addresses = [field.address, ...field.renamedFrom];
  const own = edits.filter((edit) => edit.workflow === workflow.id && addresses.includes(edit.field));
  return {
    options,
    currency: [...options.values()].find(({ price }) => price)?.price?.currency ?? workflow.currency?.code,
    edits: new Map(own.map((edit) => [edit.option, edit])),
  };
}

/** A price lapses if the file moves to another currency, as it could no longer be compared. */
export function inForce({ currency }: EditedCatalogue, edit: OptionEdit | undefined): Editable {
  const { price, closed } = edit?.values ?? {};
  return { ...(price && price.currency === currency && { price }), ...(closed && { closed }) };
}

export function applyEdits(workflow: Workflow, edits: readonly OptionEdit[]): Workflow {
  if (!edits.some((edit) => edit.workflow === workflow.id)) return workflow;
  const byField: CatalogueEdits = {};
  for (const field of [...workflow.fields.values()].filter(hasOwnOptions)) {
    const catalogue = editedCatalogue(workflow, field, edits);
    byField[field.address] = Object.fromEntries(
      [...catalogue.edits].map(([option, edit]) => [option, inForce(catalogue, edit)]),
    );
  }
  return workflow.withEdits(byField);
}
