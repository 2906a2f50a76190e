import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import { isPaused } from '@/lib/core/desk/pause';
import { nameOfField, showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { blockingCheckpoint } from '@/lib/core/goals/progress';
import { tellNotYetDone } from '@/lib/core/requests/tool-outcomes';
import type { Question } from '@/lib/core/turns/events';
import { isReady } from '@/lib/core/turns/questions';
import { questionOfField, questionOfItem } from '@/lib/core/views/controls';
import { summaryLineOf } from '@/lib/core/views/panels';
import { questionOfProposals } from '@/lib/core/views/proposals';
import { type RequestCard, requestCardsOf } from '@/lib/core/views/request-cards';
import { questionOfFlag } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import { summaryOf } from '@/lib/core/views/summary';
import { toolCardsOf } from '@/lib/core/views/tool-cards';
import { wordOffer } from '@/lib/language/catalogues/option-words';
import { sentence } from './sentence';

/** The one thing to ask next or, with nothing left to ask, where things stand. `isBrief` is for a reply that has just said what is awaited. */
export function wordQuestion(scene: Scene, question: Question | undefined, { isBrief = false } = {}): string {
  const flag = scene.state.flags.find(({ id }) => id === question?.flagId);
  if (flag) return asMarkdown(questionOfFlag(scene, flag));
  const { today } = scene;
  const proposing = question && questionOfProposals(scene, question);
  if (proposing) return asMarkdown(proposing);
  if (question?.item) return questionOfItem(scene, question.item);
  const field = fieldAt(scene, question?.field);
  if (!question || !field) return wordClosing(scene, isBrief);

  const { proposal, options = [] } = question;
  if (proposal !== undefined) {
    // A yes or no has to keep its meaning, so the field's own question is asked.
    if (field.kind === 'boolean') return `Just to confirm: ${midSentence(field.question)}`;
    return `Shall I put down ${asMarkdown(showValue(field, proposal, today))} as ${nameOfField(field)}?`;
  }
  if (field.catalogueFor) return wordOffer(scene, field, options);
  // Cards are named in the text too, for channels that can't show them.
  const cards = options.flatMap((key) =>
    field.options.get(key)?.description ? [`**${field.options.get(key)?.label}**`] : [],
  );
  if (cards.length === 1) return `${cards[0]} looks the best fit. Shall I put that down?`;
  return cards.length > 0
    ? `${listOf(cards)} could suit you. ${field.question}`
    : questionOfField(scene, field);
}

function wordClosing(scene: Scene, isBrief: boolean): string {
  const { workflow, state } = scene;
  if (isPaused(state)) return '';
  const tools = tellWaitingTools(scene);
  if (tools.length > 0 && !isBrief) return asMarkdown(tools.join(' '));
  if (isReady(workflow, state)) {
    const summary = asMarkdown(summaryLineOf(scene));
    return `That’s everything I need for your ${workflow.noun}${summary && ` (${summary})`}. Come back and tell me if anything changes.`;
  }
  const problem = [...workflow.forms.keys()]
    .map((form) => blockingCheckpoint(workflow, state, form)?.problem)
    .find(Boolean);
  if (problem) return `One thing still needs a change. ${asMarkdown(problem)}`;
  const waiting = requestCardsOf(scene).filter(({ stage }) => stage === 'awaiting-permission');
  if (waiting.length > 0) return isBrief ? '' : asMarkdown(tellWaiting(scene, waiting));
  const missing = workflow.readyCheck?.(scene.answers);
  if (missing) return asMarkdown(missing);
  const open = openItems(scene);
  return `That’s all I need from you for now.${open.length > 0 && !isBrief ? ` Still open: ${listOf(open)}.` : ''}`;
}

function tellWaiting({ state }: Scene, cards: RequestCard[]): string {
  const subjects = cards.flatMap(({ title, blockedBy }) => (blockedBy ? [] : `your ${midSentence(title)}`));
  const [request, is, card, it] =
    subjects.length > 1 ? ['requests', 'are', 'their cards', 'them'] : ['request', 'is', 'the card', 'it'];
  const waiting = sentence(
    subjects,
    (list) =>
      `The ${request} for ${list} ${is} ${state.isRelayed ? '' : `on ${card}, `}waiting for you to allow ${it}.`,
  );
  return [...waiting, ...cards.flatMap(({ blockedBy }) => blockedBy ?? [])].join(' ');
}

export function openItems(scene: Scene): string[] {
  const { requested, open } = summaryOf(scene);
  return [
    ...new Set([...open, ...requested.filter(({ rows }) => rows)].map(({ title }) => midSentence(title))),
  ];
}

export function tellWaitingTools(scene: Scene): string[] {
  const cards = toolCardsOf(scene).filter(
    ({ stage, blockedBy }) => stage === 'awaiting-permission' && !blockedBy,
  );
  return [...new Set(cards.map(({ title }) => tellNotYetDone(title)))];
}
