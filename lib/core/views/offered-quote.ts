import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import type { Field } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import { watchReads } from '@/lib/core/derived/reads';
import { type QuoteCard, quoteOf } from './quotes';
import type { Scene } from './scene';

export interface OfferedQuote extends QuoteCard {
  /** The yes or no that takes it up, such as "Book the stay". A yes only raises a card that asks for permission. */
  takeUp?: { field: string; label: string };
}

export function offeredQuote(scene: Scene, field: Field): OfferedQuote {
  const quote = quoteOf(scene, field);
  const takeUp = quote.priced && takeUpOf(scene, field);
  return { ...quote, takeUp: takeUp && { field: takeUp.address, label: takeUp.label } };
}

/** The one yes that stands between a quote and an action that would send it, or a part of it. */
function takeUpOf(scene: Scene, quote: Field): Field | undefined {
  const { workflow, state, answers } = scene;
  const ingredients = withIngredients(state, [quote.address]);
  if (state.ended || obstaclesTo(scene, ingredients).length > 0) return undefined;
  const quotes = ingredients.filter((address) => workflow.fields.get(address)?.kind === 'quote');
  return [...workflow.actions.values()]
    .filter(({ each, inputs, when }) => !each && inputs.some((at) => quotes.includes(at)) && !when(answers))
    .flatMap(({ when }) =>
      watchReads(answers, when)
        .reads.flatMap((address) => workflow.fields.get(address) ?? [])
        .filter((field) => field.kind === 'boolean' && !field.isReadOnly && field.when(answers))
        .filter(({ form, key }) => when({ ...answers, [form]: { ...answers[form], [key]: true } })),
    )[0];
}
