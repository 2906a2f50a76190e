import type { Known } from '@/lib/agent/turn/known';
import { textsIn } from '@/lib/core/base/json';
import { recites } from '@/lib/core/guests/phrases';

/**
 * Whether a reply has to be kept from guests. Undefined where that can't be told: the built-in model
 * only quotes, but a hosted one may put anything in its history into other words.
 */
export function drewOnMemory(
  { scene, secrets, recollection, conversation }: Known,
  recalled: readonly string[],
  text: string,
  isHosted: boolean,
): boolean | undefined {
  if (!scene.workflow.memory) return undefined;
  if (secrets) return false;
  const { pins, facts = [] } = recollection;
  if (recalled.length > 0) return true;
  if (isHosted) return pins.length > 0 || undefined;
  return recites(text, [
    ...pins.map((pin) => pin.text),
    ...facts
      .filter(({ source }) => source.conversationId !== conversation.id)
      .flatMap((fact) => (typeof fact.value === 'string' ? fact.value : [fact.text, ...textsIn(fact.value)])),
  ]);
}
