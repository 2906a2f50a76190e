import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { anyMoney } from '@/lib/core/base/money';
import { midSentence } from '@/lib/core/base/prose';
import { hideValues, hiding } from '@/lib/core/sensitive/hide';
import { unseal, vaultOf } from '@/lib/core/sensitive/seals';
import type { AnyDefinition, AnyField, AnyForm, AnyGoal, AnyPart } from './any-definition';
import type { Wishes } from './catalogues';
import type { PrintedLine } from './documents';
import { storedSchemaOf } from './file-schemas';
import { BrokenRule, type Guard } from './guard';
import { pathOfField } from './mistake';

const cannotCheck = (what: string) =>
  `We couldn’t check ${what}, because of a fault on our side. It has gone to our team.`;

/** Definitions are loaded without the type checker. Each of these takes what a function returned, or throws. */
const asAnswer =
  <Value>(schema: z.ZodType<Value>, wanted: string) =>
  (given: unknown) => {
    const parsed = schema.optional().safeParse(given || undefined);
    if (!parsed.success) throw new BrokenRule(`It has to return ${wanted}.`);
    return parsed.data;
  };
export const asText = asAnswer(z.string(), 'text, or undefined');
export const asDate = asAnswer(z.iso.date(), 'a date such as 2027-03-05, or undefined');
export const asKeys = asAnswer(z.array(z.string()), 'a list of its options’ keys');

const findings = asAnswer(
  z.array(
    z.object({
      field: z.string(),
      value: z.json().optional(),
      line: z.custom<PrintedLine>((line) => typeof Object(line).text === 'string'),
    }),
  ),
  'a list of { field, value, line }',
);
const asFindings = (given: unknown) => findings(given) ?? [];

const wishes = z
  .object({
    budget: anyMoney,
    people: z.number(),
    features: z.array(z.string().optional()),
    from: z.iso.date(),
    until: z.iso.date(),
  })
  .partial()
  .strict();
export const asWishes = (given: unknown): Wishes =>
  asAnswer(wishes, 'some of budget, people, features, from and until')(given) ?? {};

/** A computed or looked-up value, as it will be stored. */
export function asValueOf(schema: z.ZodType, given: unknown): Json | undefined {
  if (given === undefined || given === null) return undefined;
  const parsed = schema.safeParse(given);
  if (parsed.success) return JSON.parse(JSON.stringify(parsed.data));
  throw new BrokenRule(
    `What it returned doesn’t fit its schema. ${z.prettifyError(parsed.error).replace(/\s+/g, ' ')}`,
  );
}

export function atOnce(given: unknown): unknown {
  if (!(given instanceof Promise)) return given;
  given.catch(() => {});
  throw new BrokenRule('It is async, and has to answer at once.');
}

const mapValues = <From, To>(
  record: Record<string, From> | undefined,
  to: (value: From, key: string) => To,
) => Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, to(value, key)]));

/**
 * Puts each function that has to answer at once under the guard. In a fault, a rule objects and a
 * condition holds, so that nothing is taken for checked or complete. Nothing starts or is sent.
 * Sensitive answers are whole only inside these calls.
 */
export function guarded(definition: AnyDefinition, guard: Guard): AnyDefinition {
  function under<Args extends unknown[], Value>(
    path: string,
    code: ((...args: Args) => unknown) | undefined,
    take: (given: unknown) => Value,
    instead: NoInfer<Value>,
  ) {
    if (!code) return undefined;
    return (...args: Args) => {
      const vault = args.map(vaultOf).find(Boolean);
      const hide = hiding(vault);
      const run = () => {
        const given = atOnce(code(...unseal(args, vault)));
        return take(take === asText && typeof given === 'string' ? hide(given) : given);
      };
      return guard.run(path, run, instead, hide);
    };
  }

  function guardField(field: AnyField, path: string): AnyField {
    const unchecked = cannotCheck(`the ${midSentence(field.label)}`);
    const failure = z.never(unchecked).safeParse(undefined);
    const schema = storedSchemaOf(field.schema);
    return {
      ...field,
      parse: (...args) =>
        guard.run(
          `${path}.schema`,
          () => schema.safeParse(...args),
          failure,
          (text) => (field.sensitive ? hideValues(text, [String(args[0])]) : text),
        ),
      when: under(`${path}.when`, field.when, Boolean, true),
      check: under(`${path}.check`, field.check, asText, unchecked),
      checkNew: under(`${path}.checkNew`, field.checkNew, asText, unchecked),
      offer: under(`${path}.offer`, field.offer, asKeys, undefined),
      phrase: under(`${path}.phrase`, field.phrase, asText, undefined),
      follow: under(`${path}.follow`, field.follow, asText, undefined),
      compute: under(`${path}.compute`, field.compute, (given) => asValueOf(field.schema, given), undefined),
      catalogue: field.catalogue && {
        ...field.catalogue,
        wishes: under(`${path}.catalogue.wishes`, field.catalogue.wishes, asWishes, {}),
      },
      entry: field.entry && {
        ...field.entry,
        fields: mapValues(
          field.entry.fields,
          (part, key) => part && guardPart(part, `${path}.entry.fields.${key}`),
        ),
      },
    };
  }
  const guardPart = ({ question, ...part }: AnyPart, path: string): AnyPart => ({
    ...part,
    question:
      typeof question === 'function' ? under(`${path}.question`, question, asText, undefined) : question,
    when: under(`${path}.when`, part.when, Boolean, true),
    check: under(`${path}.check`, part.check, asText, cannotCheck('that')),
    phrase: under(`${path}.phrase`, part.phrase, asText, undefined),
  });
  const guardForm = (form: AnyForm, key: string): AnyForm => ({
    ...form,
    when: under(`forms.${key}.when`, form.when, Boolean, true),
    starts:
      form.starts === 'byCommand' ? form.starts : under(`forms.${key}.starts`, form.starts, Boolean, false),
    fields: mapValues(form.fields, (field, name) => guardField(field, pathOfField(`${key}.${name}`))),
  });
  const guardGoal = (goal: AnyGoal, key: string): AnyGoal => ({
    ...goal,
    when: under(`goals.${key}.when`, goal.when, Boolean, true),
    policy: under(`goals.${key}.policy`, goal.policy, asText, cannotCheck('that change')),
    items: mapValues(goal.items, (item, name) => ({
      ...item,
      when: under(`goals.${key}.items.${name}.when`, item.when, Boolean, true),
      due: under(`goals.${key}.items.${name}.due`, item.due, asDate, undefined),
    })),
  });
  return {
    ...definition,
    forms: mapValues(definition.forms, guardForm),
    goals: mapValues(definition.goals, guardGoal),
    actions: mapValues(definition.actions, (action, key) => ({
      ...action,
      when: under(`actions.${key}.when`, action.when, Boolean, false),
    })),
    documents: mapValues(definition.documents, (document, key) => ({
      ...document,
      read: under(`documents.${key}.read`, document.read, asFindings, []),
    })),
    readyCheck: under('readyCheck', definition.readyCheck, asText, cannotCheck('that everything is there')),
  };
}
