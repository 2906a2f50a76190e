import { clip } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Effect } from '@/lib/core/effects/events';
import type { State } from '@/lib/core/state';
import type { RequestEvent, ToolOutcome } from './events';
import { type ToolRequest, toolAsRequested, toolRequestOf } from './tool-requests';

const RESULT_LIMIT = 1000;

/** What became of a tool's effect. A delivery without a `result` did not call the tool. */
export type ToolEnding = { result?: string } | 'died' | 'dropped';

/** The record of how an allowed tool ended, and the news of it. */
export function eventsOfEnding(
  { workflow, state }: { workflow: Workflow; state: State },
  { work, error }: Effect,
  ending: ToolEnding,
): RequestEvent[] {
  const request = work.kind === 'tool' ? toolRequestOf(state, work.approvalId) : undefined;
  if (!request) return [];
  const { id: approvalId, tool } = request;
  const news = (text: string): RequestEvent => ({ type: 'news-posted', news: { text, approvalId } });
  const ended = (outcome: ToolOutcome, text: string, response?: string): RequestEvent[] => [
    { type: 'tool-ended', approvalId, title: tool.title, outcome, response, isForGuest: tool.isForGuest },
    news(text),
  ];
  if (ending === 'died') return [news(tellUnconfirmed(request))];

  if (ending !== 'dropped' && ending.result !== undefined) {
    const response = clip(ending.result.trim(), RESULT_LIMIT).toWellFormed();
    // A result may well say "no such room", so nothing is put before it that claims success.
    return ended('ran', response ? `${tool.title}: ${response}` : `“${tool.title}” is done.`, response);
  }
  // An earlier try may have done the work, so it would be wrong to say that nothing was done.
  if (ending === 'dropped' || error !== undefined)
    return ended(
      'given-up',
      `Our team has stopped trying “${tool.title}”. We can’t confirm that it was done.`,
    );
  const why = toolAsRequested(workflow, request)
    ? 'this conversation is only for practice'
    : 'it can no longer be done as you allowed it';
  return ended('not-run', `“${tool.title}” was not done, as ${why}.`);
}

export const tellUnconfirmed = ({ tool }: ToolRequest) =>
  `Something went wrong with “${tool.title}”, so we can’t confirm that it was done. It is waiting for someone on our team.`;

export const tellNotYetDone = (title: string) =>
  `“${title}” is not done yet. It is waiting for you to allow it.`;
