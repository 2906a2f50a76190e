import { buildCatalogue, type Catalogue } from '@/lib/core/catalogues/catalogue';
import { bestFits } from '@/lib/core/catalogues/choices';
import type { AnyField } from './any-definition';
import type { CatalogueEdits, CatalogueOption } from './catalogues';
import type { Answers } from './definition';
import { answerOf, type Field } from './workflow';

/** Makes a field a choice among its catalogue's options. One whose options are looked up applies only once they are in. */
export function withCatalogue(field: Field, { catalogue }: AnyField, edits: CatalogueEdits[string]): Field {
  if (!catalogue) return field;
  const { options, wishes, ...words } = catalogue;
  const optionsFrom = typeof options === 'string' ? options : undefined;
  const own = buildCatalogue(words, typeof options === 'string' ? [] : options, edits);
  const built = new WeakMap<object, Catalogue>();

  function catalogueFor(answers: Answers): Catalogue {
    const found = optionsFrom && answerOf(answers, optionsFrom);
    if (!Array.isArray(found)) return own;
    // The look-up's schema is `catalogueOptions()`, or the definition would not have loaded.
    const known = built.get(found) ?? buildCatalogue(words, found as CatalogueOption[]);
    built.set(found, known);
    return known;
  }

  const chooser: Field = {
    ...field,
    kind: 'choice',
    options: own.worded,
    catalogueFor,
    optionsFrom,
    wishes,
    offer: field.offer ?? ((answers) => bestFits(chooser, answers)),
    when: (answers) => (!optionsFrom || answerOf(answers, optionsFrom) !== undefined) && field.when(answers),
    check: (value, answers) =>
      value === field.noPreference || catalogueFor(answers).options.has(String(value))
        ? field.check?.(value, answers)
        : `That is not one of the ${own.noun}s on offer.`,
  };
  return chooser;
}
