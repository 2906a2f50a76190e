import { listOf, midSentence } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { isAgentSilent } from '@/lib/core/desk/desk';
import type { Draft } from '@/lib/core/draft';
import { type EventBody, refusalsIn } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { rootOf } from '@/lib/core/lists/addresses';
import { definedAt } from '@/lib/core/lists/parts';
import { record } from '@/lib/core/record';
import type { Answering } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import { sceneOf } from '@/lib/core/views/scene';
import { apart, type Catch, catchIn } from './catch';
import { hasSensitive } from './fields';
import { hideSpans } from './hide';

type Message = EventBody & { type: 'message-received' };

/**
 * Saves a message with its sensitive values masked. One that surely answers its field is saved here, as no
 * model can. The traveler is told either way, as news, so that no reply can leave it out.
 */
export function screenMessage(draft: Draft, message: Message, answering?: Answering): void {
  const { workflow, state, context } = draft;
  const caught = hasSensitive(workflow)
    ? catchIn(message.text, sceneOf(workflow, state, message.sentAt), answering, context.skim)
    : undefined;
  if (!caught?.hidden.length) {
    draft.emit(message);
    return;
  }
  const spans = caught.hidden.map(({ span }) => span);
  const masked = { ...message, text: hideSpans(message.text, spans) };
  // What has been overtaken must not replace a later answer.
  const answers = message.overtakenBy ? [] : caught.answers;

  const trial = draft.fork();
  trial.emit(masked);
  const [refusal] = save(trial, answers);
  const notice = refusal
    ? `I’ve hidden part of your message, and haven’t saved it. ${refusal.message}`
    : tell(trial, { ...caught, answers });
  // News waits out a takeover.
  const isSilent = isAgentSilent(state);
  draft.emit({ ...masked, ...(isSilent && { notice }) });
  if (!refusal) save(draft, answers);
  if (!isSilent) draft.emit({ type: 'news-posted', news: { text: notice } });
}

function save(draft: Draft, operations: Catch['answers']) {
  const from = draft.events.length;
  if (operations.length > 0) record(draft, { type: 'record', operations });
  return refusalsIn(draft.events.slice(from));
}

function tell(draft: Draft, { hidden, answers }: Catch): string {
  const labels = answers.map(({ field }) => `the ${midSentence(fieldAt(draft, field)?.label ?? '')}`);
  if (labels.length > 0) {
    const rest =
      apart(hidden).length > labels.length ? ' Anything else that is hidden there was not saved.' : '';
    return `I’ve saved ${listOf(labels)}, and hidden your answer in the chat.${rest}`;
  }
  const [field] = hidden.flatMap((each) => each.field ?? []);
  return field
    ? `I’ve hidden what may be the ${midSentence(field.label)} in your message, and haven’t saved it from there. ${howToGive(draft, field)}`
    : 'I’ve hidden a sensitive answer in your message.';
}

function howToGive({ workflow, state }: Draft, field: Field): string {
  if (state.isRelayed)
    return state.answers[field.address]?.value === undefined
      ? 'Please send it by itself when I ask for it.'
      : `To change it, say “remove the ${midSentence(field.label)}”, and I’ll ask for it again.`;
  const isNext = [field, workflow.fields.get(rootOf(field.address))].includes(
    definedAt(workflow, nextQuestion(workflow, state)?.field ?? ''),
  );
  if (isNext && !isAgentSilent(state)) return 'Please enter it in its own box, below.';
  const root = workflow.fields.get(rootOf(field.address)) ?? field;
  return state.forms[root.form]
    ? `To give it or change it, use its own box: choose “${root.label}” in the panels.`
    : 'It will have a box of its own when I ask for it.';
}
