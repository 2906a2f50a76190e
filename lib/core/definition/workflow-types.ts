import type { Json } from '@/lib/core/base/json';
import type { Value } from './forms';

/** What the type checker knows of one workflow. */
export interface WorkflowTypes {
  /** Each field's value, by `form.field`. */
  fields: object;
  /** The union of its `goal.item` addresses. */
  items: string;
}

/** Any address, and any value. */
export interface Untyped {
  fields: Record<string, Json>;
  items: string;
}

export type FieldOf<Types extends WorkflowTypes> = keyof Types['fields'] & string;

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

/** The outer condition makes an editor, and a declaration file, show the result in place of this name. */
export type Inferred<Schemas, Items> = [Schemas] extends [unknown]
  ? {
      fields: unknown extends Schemas
        ? Untyped['fields']
        : { [Entry in Entries<Schemas> as Entry['address']]: Entry['value'] };
      items: Entries<Items>['address'];
    }
  : never;
