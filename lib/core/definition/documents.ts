import type { Json } from '@/lib/core/base/json';

/** A value that stands in a line of a file. */
export interface PrintedValue<Value> {
  value: Value;
  /** Where it begins in the line. */
  at: number;
  /** The words that lead up to it, and the heading of its column. */
  label: string;
}

export interface PrintedLine {
  page: number;
  /** A tab stands between the cells of a table. */
  text: string;
  /** As 2027-03-05. Only those that give a day and a month. */
  dates: PrintedValue<string>[];
  /** As 06:30. */
  times: PrintedValue<string>[];
  amounts: PrintedValue<{ amount: number; currency: string }>[];
}

/** A kind of file that people send, such as a ticket. Its key is what the traveler hears it called. */
export interface DocumentDefinition<Answers, Address> {
  /** What to take from one and what to leave, for a hosted model. */
  description: string;
  /** The only fields that one can give. */
  fields: readonly Address[];
  /** Words in a file by which the built-in model knows one. Its key is one already. */
  cues?: readonly string[];
  /** The built-in model's way to read one. Without it, values are found by their labels. */
  read?: (
    lines: readonly PrintedLine[],
    answers: Answers,
  ) => readonly { field: Address; value?: Json; line: PrintedLine }[];
}
