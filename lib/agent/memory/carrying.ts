import type { CommandOf } from '@/lib/core/commands';
import { newestFirst } from '@/lib/core/memory/memory';
import type { Wish } from '@/lib/core/memory/wishes';
import type { Scene } from '@/lib/core/views/scene';
import type { Language } from '@/lib/language/language';
import type { Recollection } from './recollection';

/** The command that brings a conversation up to date with its traveler's facts and pins, if there is anything to bring. */
export function carryingOf(
  language: Language,
  scene: Scene,
  { facts, pins }: Recollection,
): CommandOf<'carry'> | undefined {
  if (!facts) return undefined;
  const { state } = scene;
  const wishes = wishesOf(language, scene, pins);
  const hasCopies =
    state.facts.some(({ source }) => source.rememberedFrom) || state.proposed.some(({ wish }) => wish);
  return facts.length + wishes.length > 0 || hasCopies ? { type: 'carry', facts, wishes } : undefined;
}

/** One for each field. Lists add up, and otherwise the newest pin has the say. */
function wishesOf({ memory }: Language, scene: Scene, pins: Recollection['pins']): Wish[] {
  const wishes = new Map<string, Wish>();
  for (const { text } of newestFirst(pins).toReversed()) {
    for (const { field, value, mode } of memory.readWishes?.(scene, text) ?? []) {
      const earlier = wishes.get(field)?.operation.value;
      const others =
        Array.isArray(earlier) && Array.isArray(value)
          ? earlier.filter((entry) => !value.includes(entry))
          : [];
      const all = !Array.isArray(value) ? value : mode === 'remove' ? others : [...others, ...value];
      if (Array.isArray(all) && all.length === 0) wishes.delete(field);
      else
        wishes.set(field, {
          text,
          operation: { type: 'answer', field, value: all, mode: Array.isArray(all) ? 'add' : undefined },
        });
    }
  }
  return [...wishes.values()];
}
