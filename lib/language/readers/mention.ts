import type { FieldKind } from '@/lib/core/definition/field-kind';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Json } from '@/lib/core/json';
import type { Span } from '@/lib/language/text';

/** As much of a date as was said. What it leaves open is settled against a field. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
  /** 1 is Monday. */
  weekday?: number;
  week?: 'this' | 'next';
}

/** A typed value found in a message, before anyone knows which field it is for. */
export type Mention = Span & {
  /** The words allow another reading, so the value is only pencilled in. */
  unsure?: boolean;
} & (
    | { kind: 'date'; parts: DateParts; until?: Span & { parts: DateParts } }
    | { kind: 'duration'; days: number; relative?: boolean }
    | { kind: 'shift'; days: number }
    | { kind: 'headcount'; value: number; relative?: boolean }
    | { kind: 'number'; value: number }
    | { kind: 'time'; value: string; orElse?: string }
    | { kind: 'money' | 'email' | 'phone' | 'code'; value: Json }
  );

export type MentionOf<Kind extends Mention['kind']> = Mention & { kind: Kind };

export interface Setting {
  workflow: Workflow;
  today: string;
  /** The kind of the field that was asked for, which lets a reader accept a looser spelling. */
  expects?: FieldKind;
}

/** `text` is folded, with earlier readers' finds masked. `original` has the same positions. */
export type Reader = (text: string, setting: Setting, original: string) => Mention[];
