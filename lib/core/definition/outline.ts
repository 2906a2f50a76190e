import type { Outline } from '@/lib/core/adoption/events';
import type { ProgramGoal } from '@/lib/core/goals/events';
import { hasSensitive, sensitiveFields } from '@/lib/core/sensitive/fields';
import type { Goal, Workflow } from './workflow';

const outlines = new WeakMap<Workflow, { outline: Outline; digest: string }>();

export function outlineOf(workflow: Workflow): { outline: Outline; digest: string } {
  const known = outlines.get(workflow);
  if (known) return known;
  const outline: Outline = {
    fields: Object.fromEntries(
      [...workflow.fields.values()].map(({ address, factKey }) => [address, factKey]),
    ),
    goals: [...workflow.goals.values()].map((goal) => ({
      ...toProgramGoal(goal),
      isConditional: goal.when && true,
    })),
    sensitive: hasSensitive(workflow) ? sensitiveFields(workflow).map(({ address }) => address) : undefined,
  };
  const made = { outline, digest: digestOfOutline(outline) };
  outlines.set(workflow, made);
  return made;
}

/** A snapshot is written with every commit, so it holds this in place of the outline. */
export const digestOfOutline = (outline: Outline) => digestOfText(JSON.stringify(outline));

/** FNV-1a. */
export function digestOfText(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function toProgramGoal({ key, title, items }: Goal): ProgramGoal {
  return {
    key,
    title,
    items: items.filter(({ isForEach }) => !isForEach).map(({ key, title }) => ({ key, title })),
  };
}
