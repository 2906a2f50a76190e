import { z } from 'zod';
import { anyMoney, type Money, sumOf, times } from '@/lib/core/base/money';
import type { CatalogueOption } from './catalogues';

/** What a computed value may read beside the answers. */
export interface Sources {
  /** The option that was chosen in a field with a catalogue, at today's price. */
  chosen(address: string): CatalogueOption | undefined;
}

export interface LookUpDefinition<Result, Call> {
  /** The addresses of the answers that it needs. It runs once they are all filled, and again when one changes. */
  from: readonly string[];
  /** Returns undefined where there is nothing to find. One that throws is tried again. */
  run: (call: Call) => Result | undefined | Promise<Result | undefined>;
}

/** The state holds a look-up's result, and is written with every commit. */
export const MOST_RESULT_BYTES = 64_000;

export const USUAL_HOLD_HOURS = 48;

export type Quote = {
  lines: { label: string; detail?: string; quantity: number; price: Money; amount: Money }[];
  total: Money;
  note?: string;
};

const line = z.object({
  label: z.string().min(1),
  /** How the quantity comes about: "2 rooms × 3 nights". */
  detail: z.string().optional(),
  quantity: z.number().positive().default(1),
  price: anyMoney,
});

/** A workflow gives the lines. Their amounts and the total are worked out here, so they always add up. */
export const quoteSchema = z
  .object({ lines: z.array(line).min(1).max(100), note: z.string().optional() })
  .transform(({ lines, ...rest }, context): Quote => {
    const priced = lines.map((each) => ({ ...each, amount: times(each.price, each.quantity) }));
    const total = sumOf(priced.map(({ amount }) => amount));
    if (total) return { lines: priced, total, ...rest };
    context.addIssue('The lines of a quote have to be in one currency.');
    return z.NEVER;
  })
  .meta({ fieldKind: 'quote' });
