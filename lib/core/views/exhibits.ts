import { listOf } from '@/lib/core/base/prose';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import type { EventOf } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Exhibit } from '@/lib/core/turns/events';
import { catalogueInput, type Input } from './inputs';
import { type OfferedQuote, offeredQuote } from './offered-quote';
import { type Comparison, compareOptions } from './options';
import type { Scene } from './scene';

/**
 * The log keeps which cards a reply showed, and not their figures, so a card is always today's. Hence only a
 * field's latest is drawn, marked as today's, and an earlier one is only named. `told` does that, with no figure.
 */
export type ExhibitView = { key: string; told: string } & (
  | { is: 'past' }
  | { is: 'options'; input: Input; chosen?: string; comparison?: Comparison['rows'] }
  /** `isUpdated`: this is no longer the quote that the reply spoke of. */
  | { is: 'quote'; quote: OfferedQuote; isUpdated: boolean }
);

type Sent = EventOf<'reply-sent'>;

/** `replies` are those of one exchange. `latest` has, by field, the last reply to show it. */
export function exhibitsOf(scene: Scene, replies: Sent[], latest: Map<string, Sent>): ExhibitView[] {
  return replies.flatMap((reply) =>
    (reply.exhibits ?? []).flatMap((exhibit, index) => {
      const field = fieldAt(scene, exhibit.field);
      if (!field) return [];
      const occasion = { key: `${reply.sequence}.${index}`, isLatest: latest.get(exhibit.field) === reply };
      if (field.kind === 'quote') return quoteShown(scene, field, reply, occasion);
      return field.catalogueFor ? optionsShown(scene, field, exhibit, occasion) : [];
    }),
  );
}

export const latestExhibits = (replies: Sent[]) =>
  new Map(replies.flatMap((reply) => (reply.exhibits ?? []).map(({ field }) => [field, reply] as const)));

interface Occasion {
  key: string;
  isLatest: boolean;
}

function quoteShown(scene: Scene, field: Field, reply: Sent, { key, isLatest }: Occasion): ExhibitView[] {
  const answer = scene.state.answers[field.address];
  if (answer?.status !== 'filled')
    return [{ is: 'past', key, told: `${field.label} has no price at present.` }];
  const isUpdated = answer.sequence > reply.sequence;
  const told = `${field.label} ${isUpdated ? 'has been updated since this reply' : 'was shown here'}.`;
  return [
    isLatest
      ? { is: 'quote', key, told, quote: offeredQuote(scene, field), isUpdated }
      : { is: 'past', key, told },
  ];
}

function optionsShown(
  scene: Scene,
  field: Field,
  exhibit: Exhibit,
  { key, isLatest }: Occasion,
): ExhibitView[] {
  const { options = [], wishes, isComparison } = exhibit;
  // One that has left the catalogue since can't be chosen, or even named.
  const ids = options.filter((id) => field.options.has(id));
  if (ids.length === 0) return [];
  const names = listOf(ids.map((id) => field.options.get(id)?.label ?? id));
  const told = `${isComparison ? 'Compared' : 'Shown'} here: ${names}.`;
  if (!isLatest) return [{ is: 'past', key, told }];
  const comparison = isComparison && compareOptions(scene, field, ids, wishes);
  const shown = comparison ? comparison.options.map(({ value }) => value) : ids;
  const chosen = answerOf(scene.answers, field.address);
  return [
    {
      is: 'options',
      key,
      told,
      input: catalogueInput(scene, field, shown, wishes),
      chosen: typeof chosen === 'string' ? chosen : undefined,
      comparison: comparison?.rows,
    },
  ];
}
