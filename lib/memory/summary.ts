import type { Source } from '@/lib/core/base/provenance';
import { isList } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import { entriesOf } from '@/lib/core/lists/entries';
import type { MemoryOf } from '@/lib/core/memory/memory';
import { summaryLineOf } from '@/lib/core/views/panels';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { summaryOf } from '@/lib/core/views/summary';
import type { Conversation } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';
import { underPresentNames } from './names';
import { SUMMARIES } from './paths';

export const summaryPathOf = (conversationId: string) =>
  `${SUMMARIES}/${referenceOf({ id: conversationId })}.md`;

/** What may be remembered of a conversation: neither a guest's answers nor unconfirmed ones, nor what is made from them. */
export function ownScene({ workflow, state }: Conversation, now: string): Scene {
  const isOwn = ({ source }: { source: Source }) => !source.actor.isGuest && !source.inferred;
  const isMadeFromOwn = (address: string) =>
    withIngredients(state, [address]).every((each) => !state.answers[each] || isOwn(state.answers[each]));
  const answers = Object.fromEntries(
    Object.entries(state.answers).filter(([address]) => isMadeFromOwn(address)),
  );
  const own = { ...state, answers, facts: state.facts.filter(isOwn) };
  for (const field of [...workflow.fields.values()].filter(isList)) {
    const whole = state.answers[field.address];
    if (whole?.status !== 'filled' || answers[field.address]) continue;
    const value = entriesOf(own, field).flatMap(({ values }) => (field.list.namedBy in values ? values : []));
    if (value.length > 0) answers[field.address] = { ...whole, value };
  }
  return sceneOf(workflow, own, now);
}

/**
 * A conversation as a document, with its dates in full. Remembered answers, and what is
 * made from them, are left out: each is a memory of its own, and has to be gone once that is forgotten.
 */
export function writeSummary(present: Scene, entities: readonly MemoryOf<'entity'>[]): string {
  const scene = { ...present, today: '' };
  const { workflow, state } = scene;
  const { plan, quotes, confirmed, decided } = summaryOf(scene);
  const personal = [...workflow.fields.values()]
    .filter(({ address }) =>
      withIngredients(state, [address]).some((each) => workflow.fields.get(each)?.remembered),
    )
    .map(({ label }) => label);
  const rows = [
    ...plan.flatMap(({ rows = [] }) => rows),
    ...quotes.map(({ title, priced }) => ({ label: title, shown: priced?.total })),
  ].filter(({ label }) => !personal.includes(label));
  const title = [workflow.title, summaryLineOf(scene), state.ended?.as === 'cancelled' && 'cancelled']
    .filter(Boolean)
    .join(' · ');
  const lines = [
    ...rows.map(({ label, shown }) => `${label}: ${shown}`),
    ...confirmed.map(({ title, note = title }) => note),
    ...decided.map(({ title, label }) => `${title}: ${label}`),
  ];
  const text = `# ${title}\n\n${lines.map((line) => `- ${line.replace(/\s+/g, ' ')}\n`).join('')}`;
  return underPresentNames(text, scene, entities);
}

/** The reverse, for a summary as it stands after any correction. */
export function readSummary(text: string): { title: string; lines: string[] } {
  return {
    title: /^# *(.*)/m.exec(text)?.[1]?.trim() ?? '',
    lines: [...text.matchAll(/^[-*] +(.*)/gm)].map(([, line = '']) => line.trim()),
  };
}
