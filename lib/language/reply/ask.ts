import { showValue } from '@/lib/core/display';
import type { Question } from '@/lib/core/events';
import { followUps, isReady } from '@/lib/core/progress';
import { listOf, midSentence } from '@/lib/core/prose';
import { questionOfItem } from '@/lib/core/views/controls';
import { summaryOf } from '@/lib/core/views/panels';
import type { Scene } from '@/lib/core/views/scene';
import { asMarkdown } from './as-markdown';

/** The one thing to ask next or, with nothing left to ask, where things stand. */
export function wordQuestion(scene: Scene, question: Question | undefined): string {
  const { workflow, today } = scene;
  if (question?.item) return questionOfItem(scene, question.item);
  const field = workflow.fields.get(question?.field ?? '');
  if (!question || !field) return wordClosing(scene);

  const { proposal, options = [] } = question;
  if (proposal !== undefined) {
    // A yes or no has to keep its meaning, so the field's own question is asked.
    if (field.kind === 'boolean') return `Just to confirm: ${midSentence(field.question)}`;
    return `Shall I put down ${asMarkdown(showValue(field, proposal, today))} as the ${midSentence(field.label)}?`;
  }
  // Cards are named in the text too, for channels that can't show them.
  const cards = options.flatMap((key) =>
    field.options.get(key)?.description ? [`**${field.options.get(key)?.label}**`] : [],
  );
  if (cards.length === 1) return `${cards[0]} looks the best fit. Shall I put that down?`;
  return cards.length > 0 ? `${listOf(cards)} could suit you. ${field.question}` : field.question;
}

function wordClosing(scene: Scene): string {
  const { workflow, state } = scene;
  if (isReady(workflow, state)) {
    const summary = asMarkdown(summaryOf(scene));
    return `That’s everything I need for your ${workflow.noun}${summary && ` (${summary})`}. It’s all saved, so come back and tell me if anything changes.`;
  }
  return `That’s all I need from you for now. Still open: ${listOf(openItems(scene))}.`;
}

export function openItems({ workflow, state }: Scene): string[] {
  const later = followUps(workflow, state).map(({ item }) => item);
  return Object.entries(state.items)
    .filter(([item, { status }]) => status === 'pending' || later.includes(item))
    .map(([, { title }]) => midSentence(title));
}
