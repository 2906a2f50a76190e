import { z } from 'zod';
import { splitAddress } from '@/lib/core/base/address';
import { groupBy } from '@/lib/core/base/counting';
import type { Json } from '@/lib/core/base/json';
import { onceEach } from '@/lib/core/base/once-each';
import { labelOfKey, midSentence } from '@/lib/core/base/prose';
import type { AnyField, AnyForm } from './any-definition';
import { inspectSchema, NO_PREFERENCE } from './field-kind';
import { storedSchemaOf } from './file-schemas';
import type { Field } from './workflow';

const NO_FORM: AnyForm = { title: '', fields: {} };

const fallingBackOn = onceEach(({ fields }: AnyForm) =>
  groupBy(Object.keys(fields), (name) => fields[name]?.orElse),
);

/** What every field has. Lists and catalogues add their own to it. */
export function compileField(address: string, definition: AnyField, form = NO_FORM): Field {
  const { entry: _, catalogue: __, orElse, ...field } = definition;
  const [formKey, key] = splitAddress(address);
  const { kind, choices, mayBeAny, takes } = inspectSchema(field.schema);
  const schema = storedSchemaOf(field.schema);
  const isReadOnly = Boolean(field.lookUp ?? (field.compute && !field.orAsk));
  const standsInFor = fallingBackOn(form).get(key)?.[0];
  return {
    parse: schema.safeParse,
    ...field,
    schema,
    takes,
    address,
    form: formKey,
    key,
    factKey: address,
    kind: takes ? kind : (field.kind ?? kind),
    question: field.question ?? questionFor(kind, field.label),
    isReadOnly,
    required: !isReadOnly && !field.schema.safeParse(undefined).success,
    options: new Map(
      choices.map((choice) => [choice, field.options?.[choice] ?? { label: labelOfKey(choice) }]),
    ),
    noPreference: mayBeAny ? NO_PREFERENCE : choices.find((choice) => field.options?.[choice]?.noPreference),
    ownWhen: field.when,
    ownCheck: field.check,
    when: (answers) => (form.when?.(answers) ?? true) && (field.when?.(answers) ?? true),
    whileHeld: field.whileHeld ?? form.whileHeld ?? 'kept in case it applies again',
    renamedFrom: [field.renamedFrom ?? []]
      .flat()
      .map((name) => (name.includes('.') ? name : `${formKey}.${name}`)),
    after: field.after && `${formKey}.${field.after}`,
    substitute:
      orElse === undefined ? undefined : { address: `${formKey}.${orElse}`, none: noneFor(address, field) },
    standsInFor: standsInFor && `${formKey}.${standsInFor}`,
    check(value, answers) {
      if (mayBeAny && value === NO_PREFERENCE) return undefined;
      const start = field.after && answers[formKey]?.[field.after];
      if (field.after && start && start !== NO_PREFERENCE && String(value) <= String(start)) {
        const startLabel = midSentence(form.fields[field.after]?.label ?? field.after);
        return `The ${midSentence(field.label)} has to be after the ${startLabel}.`;
      }
      return field.check?.(value, answers);
    },
  };
}

function questionFor(kind: Field['kind'], label: string): string {
  const thing = `${/^Your /.test(label) ? 'your' : 'the'} ${midSentence(label)}`;
  return kind === 'boolean' ? `${label}?` : kind === 'file' ? `Please attach ${thing}.` : `What is ${thing}?`;
}

/** A yes or no that steers the asking of a field. Each side is given as a traveler reads it. */
export function asideField(
  address: string,
  question: string,
  words: Record<'label' | 'yes' | 'no', string>,
): Field {
  const option = (label: string) => ({ label, phrase: midSentence(label) });
  const options = { yes: option(words.yes), no: option(words.no) };
  return {
    ...compileField(address, { schema: z.boolean(), label: words.label, question, options }),
    isAside: true,
  };
}

function noneFor(address: string, { label }: AnyField): Field {
  const thing = midSentence(label);
  const words = { label: `No ${thing}`, yes: `No ${thing}`, no: `${label} after all` };
  return asideField(`${address}.none`, `Do you have no ${thing}?`, words);
}

/** For an answer whose field the definition no longer has. */
export function standInField(address: string, value: Json | undefined): Field {
  const schema =
    typeof value === 'boolean'
      ? z.boolean()
      : z.iso.date().safeParse(value).success
        ? z.iso.date()
        : z.string();
  const label = labelOfKey(address.split('.').at(-1) ?? '');
  return compileField(address, { schema, label, whileHeld: 'we no longer ask for this' });
}
