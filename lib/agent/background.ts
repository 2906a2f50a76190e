import type { Effect, Work } from '@/lib/core/effects/events';
import { finishForgetting } from '@/lib/memory/forget';
import { shareFacts } from '@/lib/memory/share';
import type { Conversation } from '@/lib/store/conversation';
import { answerRequest } from './delegate';
import type { Dependencies } from './dependencies';
import { curate } from './memory/curator';
import type { Preparer } from './preparation/preparer';

export const isAgentWork = ({ kind }: Work) => ['agent', 'curate', 'share', 'forget'].includes(kind);

/** Does the outbox's work for other agents and for memory. Each piece is safe to do twice. */
export async function doAgentWork(
  dependencies: Dependencies & { preparer?: Preparer },
  {
    conversation,
    effect: { id, work },
    signal,
  }: { conversation: Conversation; effect: Effect; signal: AbortSignal },
): Promise<undefined> {
  const { conversations } = dependencies;
  if (work.kind === 'agent') await answerRequest(dependencies, conversation, work, signal);
  if (work.kind === 'curate') await curate(dependencies, conversation, { id, signal });
  if (work.kind === 'share') await catchUp(dependencies, conversation.traveler);
  if (work.kind === 'forget') await finishForgetting(conversations, conversation, work.wording);
}

/** Brings a traveler's open conversations up to date with their facts, and prepares from those. */
export async function catchUp(
  { conversations, preparer }: Pick<Dependencies, 'conversations'> & { preparer?: Preparer },
  traveler: string,
): Promise<void> {
  for (const { conversation, events } of await shareFacts(conversations, traveler))
    await preparer?.run(conversation, { change: events[0]?.change ?? '' });
}
