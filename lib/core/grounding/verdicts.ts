import { midSentence } from '@/lib/core/base/prose';
import type { Refusal } from '@/lib/core/base/refusal';
import { refuse } from '@/lib/core/base/refusal';
import type { Field } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { filledAnswers, setAnswer } from '@/lib/core/forms/answers';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { isNamed } from '@/lib/core/forms/named';
import { preview } from '@/lib/core/reconcile';
import { findQuote } from './find-quote';
import type { Grounds } from './grounding';
import type { Verdict, Write } from './judge';
import { MUST_OCCUR } from './judge';

type Claim = Pick<Write, 'field' | 'value' | 'mode' | 'isTentative'>;

/** What the readers make of a value and the words quoted for it. One that no words were quoted for needs no check. */
export function verdictOn(draft: Draft, claim: Claim, { source, text, today, answering }: Grounds): Verdict {
  const { quote, span } = source;
  if (quote === undefined || draft.context.isBuiltin) return { is: 'checked' };
  const { workflow, state } = draft;
  const { field } = claim;
  if (field.takes) {
    const isMeant = isNamed(text ?? quote, field) || answering?.field === field.address;
    return { is: isMeant ? 'checked' : 'inferred' };
  }
  const answers = filledAnswers(workflow, preview(draft));
  // "A day later" counts from the stored value, even if the rest of the batch has outdated it.
  if (workflow.fields.has(field.address)) setAnswer(answers, field, valueOnRecord(state, field));
  const scene = { workflow, state, answers, today };
  const write = {
    ...claim,
    scene,
    text: text ?? quote,
    span: span ?? [0, quote.length],
    answering,
  } satisfies Write;
  return draft.context.judge?.(write) ?? { is: 'inferred' };
}

/** It never gives the readers' own value: a model would only repeat it, and the readers may be the ones who are wrong. */
export function refusalOf({ is }: Verdict, field: Field, shown: string, quote = ''): Refusal {
  const advice =
    is === 'disputed'
      ? 'It reads as another value, so the user is being asked which they meant.'
      : MUST_OCCUR.includes(field.kind)
        ? `The ${midSentence(field.label)} has to stand in the user’s own words. Quote those, or ask for it.`
        : 'Quote the words that give it, or ask.';
  return refuse('contradicts-quote', `The sentence around “${quote}” doesn't say ${shown}. ${advice}`);
}

/** Whether a hosted model has written a text that is not in the message which it quotes. */
export function isModelsWording(
  { context }: Draft,
  { source: { quote }, text: said }: Pick<Grounds, 'source' | 'text'>,
  text: string,
): boolean {
  return (
    quote !== undefined && !context.isBuiltin && !findQuote(said ?? quote, text.trim().replace(/\.$/, ''))
  );
}
