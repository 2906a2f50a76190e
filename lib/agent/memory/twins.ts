import { sameValue } from '@/lib/core/base/json';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { type Memory, type MemoryOf, ofKind, partsOf } from '@/lib/core/memory/memory';
import type { Scene } from '@/lib/core/views/scene';
import type { Language } from '@/lib/language/language';
import { type Kept, type Loss, lossOf, wholeLossOf, wordsOf } from './losses';

/** Whether a pin gives a remembered answer, or some part of it. */
export function gives(
  { memory }: Language,
  scene: Scene,
  pin: string,
  { key, value }: Pick<MemoryOf<'fact'>, 'key' | 'value'>,
): boolean {
  const field = fieldOfFact(scene.workflow, key);
  if (!field || value === undefined) return false;
  const parts = partsOf(showValue(field, value, ''));
  const isPart = (given: string) => parts.some((part) => memory.overlapOf(given, part) === 1);
  return (memory.readWishes?.(scene, pin) ?? []).some(
    (wish) =>
      wish.field === field.address &&
      (sameValue(wish.value, value) || partsOf(showValue(field, wish.value, '')).some(isPart)),
  );
}

/**
 * "Remember that I'm vegetarian" leaves a pin and a fact. Either would bring the diet back, so one loses
 * what the other does, and no more. Those that are `unclear` stay whole.
 */
export function twinLosses(
  language: Language,
  scene: Scene,
  { memory, gone }: Loss,
  all: readonly Memory[],
): { losses: Loss[]; unclear: Kept[] } {
  const twins =
    memory.kind === 'fact'
      ? ofKind(all, 'pin').filter(({ text }) => gives(language, scene, text, memory))
      : ofKind(all, 'fact').filter((fact) => gone.some((part) => gives(language, scene, part, fact)));
  const found = twins.map((twin) => {
    const isSame = sameValue(gone, [wordsOf(scene, twin)]);
    const request = gone.flatMap(partsOf).join(' and ');
    return { twin, loss: isSame ? wholeLossOf(scene, twin) : lossOf(language, scene, twin, request) };
  });
  return {
    losses: found.flatMap(({ loss }) => (typeof loss === 'string' ? [] : loss)),
    unclear: found.flatMap(({ twin, loss }) => (loss === 'unclear' ? twin : [])),
  };
}

/** What the twins of a memory lose when all of it is forgotten. */
export function twinsOf(language: Language, scene: Scene, memory: Memory, all: readonly Memory[]): Loss[] {
  if (memory.kind !== 'pin' && memory.kind !== 'fact') return [];
  return twinLosses(language, scene, wholeLossOf(scene, memory), all).losses;
}
