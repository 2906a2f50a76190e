import type { Answers } from '@/lib/core/definition/definition';
import { periodOf } from '@/lib/core/forms/period';
import { ofKind } from '@/lib/core/memory/memory';
import { openQuestions } from '@/lib/core/turns/questions';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import { documentIdOf } from './documents';
import type { TravelerMemory } from './memory';
import { ownScene, readSummary, summaryPathOf, writeSummary } from './summary';

/** One of a traveler's conversations, as memory tells of it. */
export interface Plan {
  /** Its first and last day, if it has them. */
  from?: string;
  to?: string;
  title: string;
  lines: string[];
  answers: Answers;
  /** It still has questions for the traveler. */
  isUnfinished: boolean;
}

const MOST_PLANS = 100;

/**
 * A traveler's plans in the order of their dates, read as they stand, since a filed summary may lag or
 * be missing. One whose summary a person has corrected goes by that, and one whose summary is forgotten
 * is left out. The conversation that asks counts once its days have come.
 */
export async function plansOf(
  conversations: Conversations,
  asking: Conversation,
  { namespace }: TravelerMemory,
): Promise<Plan[]> {
  const memories = await namespace.read({ kinds: ['entity', 'document'] });
  const ids = await conversations.store.log.conversationsOf(asking.traveler);
  const loaded = await Promise.all(ids.slice(0, MOST_PLANS).map((id) => conversations.load(id)));
  const plans = loaded.flatMap((conversation) => {
    if (conversation?.workflow.id !== asking.workflow.id) return [];
    const { id, workflow, state, updatedAt } = conversation;
    const summaryId = documentIdOf(summaryPathOf(id));
    if (state.ended?.as === 'cancelled' || state.forgotten.includes(summaryId)) return [];
    const scene = ownScene(conversation, conversations.now());
    const { field, from, to } = periodOf(workflow, scene.state) ?? {};
    if (id === asking.id && (!from || from >= scene.today || field?.notInFuture)) return [];
    const corrected = memories.find((memory) => memory.id === summaryId && memory.corrected);
    const summary = readSummary(corrected?.text ?? writeSummary(scene, ofKind(memories, 'entity')));
    const isUnfinished = openQuestions(workflow, state).some(({ flagId }) => !flagId);
    const plan = { ...summary, from, to, answers: scene.answers, isUnfinished };
    return summary.lines.length > 0 ? { plan, order: `${from ?? ''} ${updatedAt}` } : [];
  });
  return plans.sort((a, b) => a.order.localeCompare(b.order)).map(({ plan }) => plan);
}
