import { latinDigits } from '@/lib/core/base/prose';
import { quoteSchema } from '@/lib/core/definition/derived';
import type { Exhibit } from '@/lib/core/turns/events';
import { quotesOf } from '@/lib/core/views/quotes';
import type { Scene } from '@/lib/core/views/scene';
import { amountsIn } from './figures';

/** The cards under a hosted model's reply: the options that it last looked at, and any quote whose total it gives. */
export function exhibitsFor(scene: Scene, lookedAt: readonly Exhibit[], reply: string): Exhibit[] {
  const amounts = amountsIn(latinDigits(reply));
  const quotes = quotesOf(scene).filter(({ field, priced }) => {
    const total = priced && quoteSchema.safeParse(scene.state.answers[field]?.value).data?.total;
    return total && amounts.includes(total.amount);
  });
  const latest = new Map(lookedAt.map((exhibit) => [exhibit.field, exhibit]));
  return [...latest.values(), ...quotes.map(({ field }) => ({ field }))];
}
