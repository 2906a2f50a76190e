import { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import { ofType } from '@/lib/core/events';
import { createEngine } from '@/lib/engine/engine';
import { asPlayer } from '@/lib/engine/playground';
import { runCheckpointsOnly } from '@/lib/engine/workflow-code';
import { logError } from '@/lib/server/log';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { type Guide, NO_GUIDE } from './guide';
import { rowsAt, type SectionRow } from './sections';

export const trial = z.object({ workflow: z.string(), question: z.string() });
export type Trial = z.infer<typeof trial>;

export interface TrialResult {
  /** Markdown. */
  reply: string;
  given: SectionRow[];
  suggested: SectionRow[];
  isUnanswered: boolean;
}

/** Plays it to the built-in model as the first message of a conversation, which is held in memory and then dropped. */
export async function tryQuestion(guide: Guide, { question }: Trial): Promise<Result<TrialResult>> {
  const { store, conversations, language } = guide.call;
  const workflow = conversations.workflows.get(guide.workflow);
  if (!workflow) return NO_GUIDE;
  const engine = createEngine({
    store: { ...createInMemoryStore(), guide: store.guide },
    workflows: [workflow],
    language,
    preparation: 'off',
    outlets: {},
    deliver: runCheckpointsOnly,
    retrySeconds: [],
    onError: logError,
  });
  try {
    const started = await engine.conversations.start({ workflow: workflow.id });
    if (!started.ok) return started;
    const { id } = started.value;
    const sent = await engine.concierge.send(asPlayer(id), { id: 'trial', text: question });
    if (!sent.ok) return sent;
    const answered = await engine.concierge.replyTo(id, 'trial');
    if (!answered.ok) return answered;
    const reply = ofType(await engine.conversations.store.log.read(id), 'reply-sent').at(-1);
    return ok({
      reply: reply?.text ?? '',
      given: rowsAt(guide, reply?.pages ?? []),
      suggested: rowsAt(guide, reply?.guide?.suggested ?? []),
      isUnanswered: reply?.guide?.gaps !== undefined,
    });
  } finally {
    await engine.close();
  }
}
