import type { Json } from '@/lib/core/base/json';
import type { EntryIn, Value } from './forms';

/** What the type checker knows of one workflow. */
export interface WorkflowTypes {
  /** Each field's value, by `form.field`. */
  fields: object;
  /** The union of its `goal.item` addresses. */
  items: string;
  /** The addresses of its computed and looked-up fields, if it has any. */
  derived?: string;
}

/** Any address, and any value. */
export interface Untyped {
  fields: Record<string, Json>;
  items: string;
}

export type FieldOf<Types extends WorkflowTypes> = keyof Types['fields'] & string;

/** The fields that can be written. */
export type WritableOf<Types extends WorkflowTypes> = Exclude<
  FieldOf<Types>,
  Types extends { derived: infer Address } ? Address : never
>;

/** The fields that are lists of entries. */
type ListOf<Types extends WorkflowTypes> = {
  [Field in WritableOf<Types>]: [Extract<EntryIn<Types['fields'][Field]>, object>] extends [never]
    ? never
    : Field;
}[WritableOf<Types>];

/** `form.list.id`. An id is any string, as the state gives it, or `new`, `new1` and so on. */
export type EntryOf<Types extends WorkflowTypes> = `${ListOf<Types>}.${string}`;

type ValuesInList<List extends string, Entry> =
  | { address: `${List}.more`; value: boolean }
  | {
      [Key in keyof Entry & string]: { address: `${List}.${string}.${Key}`; value: NonNullable<Entry[Key]> };
    }[keyof Entry & string];

type ValuesInLists<Types extends WorkflowTypes> = {
  [List in ListOf<Types>]: ValuesInList<List, EntryIn<Types['fields'][List]>>;
}[ListOf<Types>];

/** By address: each value of each entry, and the answer to "Add another?". */
export type EntryValuesOf<Types extends WorkflowTypes> =
  string extends FieldOf<Types>
    ? unknown
    : { [Each in ValuesInLists<Types> as Each['address']]: Each['value'] };

/** The value at every address that can be read. */
export type ValuesOf<Types extends WorkflowTypes> = Types['fields'] & EntryValuesOf<Types>;

/** The value at every address that can be written. */
export type WritableValuesOf<Types extends WorkflowTypes> =
  string extends FieldOf<Types>
    ? Types['fields']
    : Pick<Types['fields'], WritableOf<Types>> & EntryValuesOf<Types>;

export type FormOf<Types extends WorkflowTypes> = Prefix<FieldOf<Types>>;

export type GoalOf<Types extends WorkflowTypes> = Prefix<Types['items']>;

type Prefix<Address> = Address extends `${infer Key}.${string}` ? Key : Address;

/** From `{ job: { day: Schema } }` to `{ address: 'job.day', value: string }`. A part that only some setups have counts. */
type Entries<Groups> = {
  [Group in keyof Groups & string]: {
    [Key in keyof NonNullable<Groups[Group]> & string]: {
      address: `${Group}.${Key}`;
      value: Value<NonNullable<Groups[Group]>[Key]>;
    };
  }[keyof NonNullable<Groups[Group]> & string];
}[keyof Groups & string];

/** The addresses of the fields whose definitions have some property. */
type Having<Traits, Trait extends string> = {
  [Form in keyof Traits & string]: {
    [Key in keyof Traits[Form] & string]: Traits[Form][Key] extends Record<Trait, unknown>
      ? `${Form}.${Key}`
      : never;
  }[keyof Traits[Form] & string];
}[keyof Traits & string];

type DerivedIn<Traits> = Exclude<
  Having<Traits, 'compute'> | Having<Traits, 'lookUp'>,
  Having<Traits, 'orAsk'>
>;

type AnyValue<Schemas, Traits> =
  Entries<Schemas> | { address: `${Having<Traits, 'orElse'>}.none`; value: boolean };

/** An editor, and a declaration file, show the result in place of this name. */
type Flat<Parts> = { [Key in keyof Parts]: Parts[Key] } & unknown;

export type Inferred<Schemas, Items, Traits = unknown> = [Schemas] extends [unknown]
  ? Flat<
      {
        fields: unknown extends Schemas
          ? Untyped['fields']
          : { [Entry in AnyValue<Schemas, Traits> as Entry['address']]: Entry['value'] };
        items: Entries<Items>['address'];
      } & ([DerivedIn<Traits>] extends [never] ? unknown : { derived: DerivedIn<Traits> })
    >
  : never;
