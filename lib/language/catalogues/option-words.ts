import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import { showPrice } from '@/lib/core/catalogues/catalogue';
import { matchOf } from '@/lib/core/catalogues/choices';
import { meetsAll } from '@/lib/core/catalogues/search';
import type { Wishes } from '@/lib/core/definition/catalogues';
import type { Field } from '@/lib/core/definition/workflow';
import type { Exhibit } from '@/lib/core/turns/events';
import { optionCard } from '@/lib/core/views/options';
import type { Scene } from '@/lib/core/views/scene';

/** Markdown that stands alone, and the card that goes with it. */
export interface Told {
  text: string;
  exhibit?: Exhibit;
}

export const pluralOf = (noun: string) =>
  /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}${/(?:s|x|ch|sh)$/.test(noun) ? 'es' : 's'}`;

export const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n');

/** Ways to say one field's options. `wishes` are by default those that the answers give. */
export function optionWords(
  scene: Scene,
  field: Field,
  { wishes, hasSize }: { wishes?: Wishes; hasSize?: boolean } = {},
) {
  const catalogue = field.catalogueFor?.(scene.answers);
  const name = (id: string) => `**${asMarkdown(catalogue?.options.get(id)?.label ?? id)}**`;
  const unmet = (id: string) => asMarkdown(listOf(optionCard(scene, field, id, wishes)?.unmet ?? []));
  /** "**Papyrus Cottage** (KES 14,000 a night)" */
  function priced(id: string): string {
    const option = catalogue?.options.get(id);
    if (!catalogue || !option) return name(id);
    const size = hasSize && option.capacity && `${midSentence(catalogue.holds)} ${option.capacity}`;
    const facts = [showPrice(catalogue, option), size].filter(Boolean).join(', ');
    return facts ? `${name(id)} (${asMarkdown(facts)})` : name(id);
  }
  const line = (id: string) => [priced(id), unmet(id)].filter(Boolean).join(' ');
  /** Follows a sentence that names the option. */
  const caveat = (id: string) => (unmet(id) ? ` It ${unmet(id)}.` : '');
  return { name, priced, unmet, line, caveat };
}

/** Puts options forward, with what each doesn't meet. Those that the reply has just shown are not gone through again. */
export function wordOffer(scene: Scene, field: Field, ids: readonly string[]): string {
  const { name, priced, unmet, line, caveat } = optionWords(scene, field);
  const [first, second] = ids;
  if (!first) return field.question;
  if (scene.state.exhibits?.some((each) => each.field === field.address))
    return second ? field.question : `Shall I put down ${name(first)}?`;

  const fits = ids.some((id) => {
    const match = matchOf(field, id, scene.answers);
    return match && meetsAll(match);
  });
  if (!second) {
    const isBest = fits && !scene.state.asking.turnedDown[field.address];
    return `${priced(first)} ${isBest ? 'looks the best fit' : fits ? 'could suit you' : 'comes closest'}.${caveat(first)} Shall I put that down?`;
  }
  if (!ids.some(unmet)) return `${listOf(ids.map(priced))} could suit you. ${field.question}`;
  const lead = fits ? 'These could suit you:' : 'These come closest to what you asked for:';
  return `${lead}\n\n${bullets(ids.map(line))}\n\n${field.question}`;
}
