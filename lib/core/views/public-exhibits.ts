import type { Exhibit } from '@/lib/core/turns/events';
import { type Comparison, compareOptions, type OptionCard, optionCard } from './options';
import { type QuoteCard, quoteOf } from './quotes';
import type { Scene } from './scene';

export type PublicExhibit =
  | { kind: 'options'; field: string; options: OptionCard[] }
  | ({ kind: 'comparison'; field: string } & Comparison)
  | ({ kind: 'quote' } & QuoteCard);

/** A reply's cards, for a channel that draws its own. They have the prices of now, not those of the reply's time. */
export function publicExhibits(scene: Scene, exhibits: readonly Exhibit[] = []): PublicExhibit[] {
  return exhibits.flatMap(({ field: address, options: ids, wishes, isComparison }): PublicExhibit[] => {
    const field = scene.workflow.fields.get(address);
    if (field?.kind === 'quote') return [{ kind: 'quote', ...quoteOf(scene, field) }];
    if (!field || !ids) return [];
    if (isComparison)
      return [{ kind: 'comparison', field: address, ...compareOptions(scene, field, ids, wishes) }];
    return [
      {
        kind: 'options',
        field: address,
        options: ids.flatMap((id) => optionCard(scene, field, id, wishes) ?? []),
      },
    ];
  });
}
