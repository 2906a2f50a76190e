import type { Draft } from '@/lib/core/draft';
import { contactDetail } from '@/lib/core/forms/contact';
import { isInferred } from '@/lib/core/forms/inferred';
import { isUnsentEmail } from './effects';
import { dropEffects, queueEffect } from './queue';

/** An open chat shows the news well within this, and so calls the email off. */
const EMAIL_AFTER_SECONDS = 10;

export function queueEmail(draft: Draft, text: string): void {
  const { workflow, state, context } = draft;
  const field = workflow.fields.get(workflow.contact ?? '');
  const to = context.outlets?.email && field && !isInferred(state, field) && contactDetail(state, field);
  if (to) queueEffect(draft, { kind: 'email', to, text }, EMAIL_AFTER_SECONDS);
}

/** The traveler is looking at the conversation, so no email has to bring them back. */
export function markSeen(draft: Draft): undefined {
  dropEffects(draft, isUnsentEmail);
}
