import { sameValue } from '@/lib/core/base/json';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { type Memory, type MemoryOf, ofKind, partsOf } from '@/lib/core/memory/memory';
import type { Scene } from '@/lib/core/views/scene';
import type { Language } from '@/lib/language/language';

/** Whether a pin gives a remembered answer, or some part of it. */
export function gives(
  { memory }: Language,
  scene: Scene,
  pin: string,
  { key, value }: MemoryOf<'fact'>,
): boolean {
  const field = fieldOfFact(scene.workflow, key);
  if (!field || value === undefined) return false;
  const parts = partsOf(showValue(field, value, ''));
  return (memory.readWishes?.(scene, pin) ?? []).some(
    (wish) =>
      wish.field === field.address &&
      (sameValue(wish.value, value) ||
        parts.some((part) => memory.overlapOf(showValue(field, wish.value, ''), part) === 1)),
  );
}

/** "Remember that I'm vegetarian" leaves a pin and a fact. Either would bring the diet back, so they are forgotten together. */
export function twinsOf(language: Language, scene: Scene, memory: Memory, all: readonly Memory[]): Memory[] {
  const { overlapOf } = language.memory;
  const shown = ({ key, value, text }: MemoryOf<'fact'>) => {
    const field = fieldOfFact(scene.workflow, key);
    return field && value !== undefined && field.kind === 'text'
      ? showValue(field, value, '')
      : field
        ? ''
        : text;
  };
  if (memory.kind === 'fact')
    return ofKind(all, 'pin').filter(({ text }) => gives(language, scene, text, memory));
  if (memory.kind !== 'pin') return [];
  // A fact that says more than the pin has other things to keep.
  return ofKind(all, 'fact').filter(
    (fact) =>
      gives(language, scene, memory.text, fact) &&
      partsOf(shown(fact)).every((part) => overlapOf(part, memory.text) >= 0.5),
  );
}
