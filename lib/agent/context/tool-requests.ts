import {
  isOpen,
  stageOf,
  type ToolRequest,
  type ToolStage,
  toolRequestsIn,
} from '@/lib/core/requests/tool-requests';
import type { State } from '@/lib/core/state';
import { literal } from './sections';

const MOST_SETTLED = 5;

const ADVICE: Record<ToolStage, string> = {
  'awaiting-permission':
    'It has not run. The user is asked for permission apart from your reply, and has to answer that request. No words in this chat run it.',
  refused: 'The user did not allow it, so it has not run. Call it again only if they ask.',
  withdrawn: 'The request was withdrawn, so it has not run.',
  running: 'The user allowed it. It has no result yet: never say that it is done.',
  unconfirmed: 'It failed, and may or may not have been done. A person on our team will look into it.',
  'given-up': 'It failed, and may or may not have been done. Our team has stopped trying.',
  'not-run': 'The user allowed it, but it could not be run.',
  ran: 'It has run.',
};

/** Every open call of a tool that needs permission, and the latest that are over. */
export function toolRequestLines(state: State): string[] {
  const all = toolRequestsIn(state);
  const recent = all.filter((request) => !isOpen(request)).slice(-MOST_SETTLED);
  return all
    .filter((each) => isOpen(each) || recent.includes(each))
    .map((each) => describeToolRequest(state, each));
}

export function describeToolRequest(state: State, request: ToolRequest): string {
  const { name, response } = request.tool;
  const result = response ? ` Its result: ${literal(response)}` : '';
  return `${name} ${literal(request.inputs)}: ${ADVICE[stageOf(state, request)]}${result}`;
}
