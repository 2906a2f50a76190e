import { z } from 'zod';
import { sameValue } from '@/lib/core/base/json';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import {
  type Editable,
  type EditedCatalogue,
  editedCatalogue,
  hasOwnOptions,
} from '@/lib/core/catalogues/edits';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { StaffCall } from '@/lib/desk/gate';
import { readPrice } from './typed-price';

const MOST_CLOSURES = 50;

const short = z.string().max(200);
const typedValues = z.object({ price: short, closed: z.array(z.object({ from: short, to: short })) });
type Typed = z.infer<typeof typedValues>;

export const optionChange = z.object({
  workflow: short,
  field: short,
  option: short,
  /** That of the edit which the admin saw, or 0. */
  revision: z.int().min(0),
  /** Without these, the option goes back to the file's values. */
  typed: typedValues.optional(),
});
export type OptionChange = z.infer<typeof optionChange>;

export async function changeOption(
  { definitions, catalogueEdits, conversations, member }: StaffCall,
  { typed, revision, ...place }: OptionChange,
): Promise<Result<undefined>> {
  await catalogueEdits.catchUp();
  const workflow = definitions.folders.find((folder) => folder.workflow.id === place.workflow)?.workflow;
  const field = workflow?.fields.get(place.field);
  if (!workflow || !field?.catalogueFor) return refused('not-found', 'There is no such catalogue.');
  if (!hasOwnOptions(field))
    return refused('policy', 'These options are looked up, so they can’t be changed here.');
  const current = () => editedCatalogue(workflow, field, catalogueEdits.all);
  const catalogue = current();
  const option = catalogue.options.get(place.option);
  if (!option) return refused('not-found', 'That option is no longer in the catalogue.');

  const over = { price: option.price, closed: option.closed };
  const values = typed ? differences(workflow, catalogue, over, typed) : ok({});
  if (!values.ok) return values;
  const last = catalogue.edits.get(option.id);
  if (!last && Object.keys(values.value).length === 0) return ok(undefined);
  const edit = { ...place, values: values.value, over, by: member.name, at: conversations.now() };
  if ((last?.revision ?? 0) === revision && (await catalogueEdits.save({ ...edit, revision: revision + 1 })))
    return ok(undefined);
  const by = current().edits.get(option.id)?.by ?? 'Someone';
  return refused(
    'stale',
    `${by} has changed this meanwhile, so nothing was saved. Close this to see their change.`,
  );
}

/** What equals the file's value is no edit, and goes on following the file. */
function differences(
  workflow: Workflow,
  { currency }: EditedCatalogue,
  file: Editable,
  typed: Typed,
): Result<Editable> {
  const closed = readClosures(typed.closed);
  if (!closed.ok) return closed;
  const own = workflow.currency?.code === currency ? workflow.currency?.cues : undefined;
  const price =
    currency && (file.price || typed.price.trim()) ? readPrice(typed.price, currency, own) : undefined;
  if (price?.ok === false) return price;
  return ok({
    ...(price && !sameValue(price.value, file.price) && { price: price.value }),
    ...(!sameValue(closed.value, inOrder(file.closed ?? [])) && { closed: closed.value }),
  });
}

const inOrder = (closures: Typed['closed']) => closures.toSorted((a, b) => a.from.localeCompare(b.from));

const day = z.iso.date().regex(/^2/);

/** A range with only its first day is that one day. */
function readClosures(typed: Typed['closed']): Result<Typed['closed']> {
  const closures = typed.flatMap(({ from, to }) => (from || to ? { from, to: to || from } : []));
  if (closures.length > MOST_CLOSURES)
    return refused('too-many', `An option can have at most ${MOST_CLOSURES} closed ranges.`);
  for (const { from, to } of closures) {
    if (!day.safeParse(from).success || !day.safeParse(to).success)
      return refused('invalid-value', 'Each closed range needs a first day, and years from 2000 to 2999.');
    if (to < from) return refused('invalid-value', 'A closed range can’t end before it begins.');
  }
  return ok(inOrder(closures));
}
