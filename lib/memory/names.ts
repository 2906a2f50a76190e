import { answerOf } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { type MemoryOf, wordingsOf } from '@/lib/core/memory/memory';
import { redactSpan } from '@/lib/core/memory/redact';
import type { Scene } from '@/lib/core/views/scene';
import { entityIdOf, identityDigestOf } from './graph';
import { listedEntities, listOfEntities } from './listed';

/**
 * A conversation keeps its answer when the entity made from it is corrected or forgotten. What memory
 * tells of that answer goes by the entity: under its present name, or not at all.
 */
export function underPresentNames(
  text: string,
  scene: Scene,
  entities: readonly MemoryOf<'entity'>[],
): string {
  const { workflow, state, answers } = scene;
  const names = new Map<string, string>();
  for (const [type, { from = '' }] of Object.entries(workflow.memory?.entities ?? {})) {
    const [field, value] = [workflow.fields.get(from), answerOf(answers, from)];
    if (!field && !listOfEntities(workflow, type)) continue;
    const given = field && !field.list && value !== undefined ? [showValue(field, value, '')] : [];
    for (const shown of [...given, ...listedEntities(scene, type).map(({ name = '' }) => name)]) {
      if (state.forgotten.includes(entityIdOf(type, identityDigestOf(type, 'name', shown))))
        names.set(shown, redactSpan(shown));
    }
    const own = entities.filter((entity) => entity.type === type);
    for (const entity of own) for (const former of wordingsOf(entity)) names.set(former.text, entity.text);
    for (const entity of own) names.set(entity.text, entity.text);
  }
  if (names.size === 0) return text;
  const patterns = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return text.replace(
    new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'gu'),
    (name) => names.get(name) ?? name,
  );
}
