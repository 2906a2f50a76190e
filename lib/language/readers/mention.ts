import type { Json } from '@/lib/core/base/json';
import type { FieldKind } from '@/lib/core/definition/field-kind';
import type { Span } from '@/lib/language/text';
import type { KnownWorkflow } from '@/lib/language/vocabulary/vocabulary';

/** As much of a date as was said. What it leaves open is settled against a field. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
  /** 1 is Monday. */
  weekday?: number;
  week?: 'last' | 'this' | 'next';
  /** Days to add, as in "three days after…". */
  offset?: number;
  /** For a day that comes every year, the latest that it has been. */
  latest?: string;
}

/** A typed value found in a message, before anyone knows which field it is for. */
export type Mention = Span & {
  /** The words allow another reading, so the value is only proposed. */
  unsure?: boolean;
} & (
    | { kind: 'date'; parts: DateParts; until?: Span & { parts: DateParts } }
    | { kind: 'duration'; days: number; relative?: boolean }
    | { kind: 'minutes'; value: number }
    | { kind: 'shift'; days: number }
    | { kind: 'delay'; minutes: number }
    | { kind: 'headcount'; value: number; relative?: boolean; isTotal?: boolean }
    | { kind: 'number'; value: number }
    | { kind: 'time'; value: string; orElse?: string; zone?: string }
    | { kind: 'proper'; value: string }
    | { kind: 'money' | 'email' | 'phone' | 'code'; value: Json }
  );

export type MentionOf<Kind extends Mention['kind']> = Mention & { kind: Kind };

export interface Setting {
  workflow: KnownWorkflow;
  today: string;
  /** The kinds of the fields that were asked for, which let a reader accept a looser spelling. */
  expects: FieldKind[];
}

/** `text` is folded, with earlier readers' finds masked. `original` has the same positions. */
export type Reader = (text: string, setting: Setting, original: string) => Mention[];

export const date = (span: Span, parts: DateParts): MentionOf<'date'> => ({ kind: 'date', ...span, parts });
