import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';

/** The answers in what an operator typed during a call. A range in one date's box answers the date after it too. */
export function openingAnswers(scene: Scene, typed: Record<string, string>): Operation[] {
  const { fields } = scene.workflow;
  return [...fields.values()].flatMap((field): Operation[] => {
    const start = fields.get(field.after ?? '');
    const text = typed[field.address] || typed[start?.address ?? ''];
    if (!text) return [];
    const value = parseValue(field, text, scene);
    const isStartOnly = !typed[field.address] && start && value === parseValue(start, text, scene);
    return isStartOnly ? [] : [{ type: 'answer', field: field.address, value }];
  });
}
