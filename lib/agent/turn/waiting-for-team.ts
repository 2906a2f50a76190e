import { isPaused, pausingRequests, unpaused } from '@/lib/core/desk/pause';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { Turn } from './turn';

export const isTroubleReport = (operation: Operation) =>
  operation.type === 'post-request' && operation.urgent === true;

/** Trouble that the readers are sure of reaches the team at once, whatever a hosted model then makes of it. */
export async function reportTrouble({ read, writer }: Turn): Promise<void> {
  const reports = read().operations.filter(isTroubleReport);
  if (reports.length > 0) await writer.write({ isBuiltin: true }, 'trouble', reports);
}

/** The state that the reply's question comes from. A traveler who is waiting for the team may ask to go on. */
export function stateToAskFrom({ read, writer: { known } }: Turn): State {
  const { state } = known.scene;
  const goesOn =
    isPaused(state) && pausingRequests(known.events).length === 0 && read().smallTalk.includes('remaining');
  return goesOn ? unpaused(state) : state;
}

/** A hosted model is told to ask nothing, and may ask all the same. */
export function withoutClosingQuestions(text: string): string {
  const sentences = [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text)];
  const last = sentences.findLast(({ segment }) => segment.trim() && !/[?？؟][^\p{L}\d]*$/u.test(segment));
  return last ? text.slice(0, last.index + last.segment.length).trim() : '';
}
