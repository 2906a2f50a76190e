import { outcomeOf } from '@/lib/core/views/outcome';
import { summaryOf } from '@/lib/core/views/panels';
import type { Scene } from '@/lib/core/views/scene';
import { referenceOf } from '@/lib/runners/identifiers';
import { SUMMARIES } from './paths';

export const summaryPathOf = (conversationId: string) =>
  `${SUMMARIES}/${referenceOf({ id: conversationId })}.md`;

/**
 * A conversation as a document, with its dates in full. Remembered answers are
 * left out: each is a memory of its own, and has to be gone once that is forgotten.
 */
export function writeSummary(present: Scene): string {
  const scene = { ...present, today: '' };
  const { workflow, state } = scene;
  const { plan, confirmed } = outcomeOf(scene);
  const personal = [...workflow.fields.values()]
    .filter(({ remembered }) => remembered)
    .map(({ label }) => label);
  const rows = plan.flatMap(({ rows = [] }) => rows).filter(({ label }) => !personal.includes(label));
  const title = [workflow.title, summaryOf(scene), state.ended?.as === 'cancelled' && 'cancelled']
    .filter(Boolean)
    .join(' · ');
  const lines = [
    ...rows.map(({ label, shown }) => `${label}: ${shown}`),
    ...confirmed.map(({ title, note = title }) => note),
  ];
  return `# ${title}\n\n${lines.map((line) => `- ${line.replace(/\s+/g, ' ')}\n`).join('')}`;
}

/** The reverse, for a summary as it stands after any correction. */
export function readSummary(text: string): { title: string; lines: string[] } {
  return {
    title: /^# *(.*)/m.exec(text)?.[1]?.trim() ?? '',
    lines: [...text.matchAll(/^[-*] +(.*)/gm)].map(([, line = '']) => line.trim()),
  };
}
