import { afterwordsOf } from '@/lib/agent/memory/afterwords';
import { drewOnMemory } from '@/lib/agent/memory/drew-on-memory';
import { withNotes } from '@/lib/agent/memory/option-notes';
import { asMarkdown, beforeQuestion, clip } from '@/lib/core/base/prose';
import { isEdit, ofType, replyIdOf } from '@/lib/core/events';
import { tellNotYetDone } from '@/lib/core/requests/tool-outcomes';
import { toolRequestOf } from '@/lib/core/requests/tool-requests';
import type { State } from '@/lib/core/state';
import type { Reply, TurnResult } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import { tellExpectation } from '@/lib/core/views/expectation';
import { sceneOf } from '@/lib/core/views/scene';
import { tellFiles } from '@/lib/core/views/tell-files';
import type { WordedReply } from '@/lib/language/language';
import { wholeTextOf } from './incoming';
import type { Known } from './known';
import type { Turn } from './turn';
import { stateToAskFrom } from './waiting-for-team';

/** What the commit that ends a turn is made from. */
export interface Ending {
  result: Omit<TurnResult, 'modelCalls' | 'tokens'>;
  reply: Reply;
  /** The turn's news in the traveler's language. */
  news?: string;
}

/** A model's words, with what the product adds to them, and the question that is now open. */
export function replyOf(
  turn: Turn,
  { offersPerson, pages = [], ...worded }: WordedReply,
  { isHosted = false } = {},
): Reply {
  const {
    dependencies,
    message,
    before,
    writer: { known },
    asides,
  } = turn;
  const { scene, recollection } = known;
  // A relayed message may be hours old, and the team's hours are about the present.
  const present = sceneOf(scene.workflow, scene.state, dependencies.conversations.now());
  const expectation = tellExpectation(present, known.events);
  const noted = withNotes(dependencies.language, known, recollection.notes, worded);
  const unsaid = notYetDone(known).filter((line) => !noted.includes(line));
  const body = beforeQuestion(noted, [
    ...afterwordsOf(dependencies.language, known, before, asides, isHosted),
    ...unsaid,
    ...(expectation ? [expectation] : []),
  ]);
  const text = [asMarkdown(tellFiles(scene, message.files).join(' ')), body].filter(Boolean).join('\n\n');
  return {
    ...worded,
    text,
    replyId: replyIdOf(message.messageId),
    drewOnMemory: drewOnMemory(known, asides.recalled, text, isHosted),
    offer: offersPerson ? clip(wholeTextOf(message), 1000) : undefined,
    question: nextQuestion(scene.workflow, {
      ...stateToAskFrom(turn),
      exhibits: worded.exhibits ?? scene.state.exhibits,
    }),
    // A page's citations all lead to the first section that was drawn on.
    pages: pages
      .filter(({ slug }, index) => pages.findIndex((page) => page.slug === slug) === index)
      .map(({ slug, title, heading }) => ({ slug, title, heading })),
  };
}

/** A model may write as if a tool had run, so the product says itself that it has not. */
function notYetDone({ scene, events }: Known): string[] {
  const lines = ofType(events, 'approval-requested').flatMap(({ approvalId }) => {
    const request = toolRequestOf(scene.state, approvalId);
    return request?.status === 'pending' ? asMarkdown(tellNotYetDone(request.tool.title)) : [];
  });
  return [...new Set(lines)];
}

export function cannotAnswer(turn: Turn, cause: string): Ending {
  const controls = turn.writer.known.scene.state.isRelayed ? '' : ' The buttons and panels still work.';
  const advice = turn.writer.known.early.some(isEdit)
    ? 'What the receipt shows is saved. Please ask anything else again later.'
    : 'Please send that again later.';
  const text = `I can’t answer at the moment, because the model provider ${cause}. ${advice}${controls}`;
  return { result: { outcome: 'failed' }, reply: replyOf(turn, { text }) };
}

export function apology({ isRelayed, question }: State, messageId: string): Ending {
  const advice = isRelayed
    ? 'Please say that again.'
    : 'Please check the panels, and say that again if it is missing.';
  const text = `Sorry, something went wrong on our side while I was answering. ${advice}`;
  return { result: { outcome: 'failed' }, reply: { replyId: replyIdOf(messageId), text, question } };
}
