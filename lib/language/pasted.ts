import { isProposable } from '@/lib/core/grounding/proposals';
import type { Clause } from './clauses';
import type { Finding } from './finding';
import type { Message } from './message';

/** Hardly anyone types this much into a chat. */
const LONGEST_TYPED = 2000;

/**
 * A long message is mostly a paste, such as an email thread or an itinerary, which may be about other people
 * and other days. Its sender's own words end with the first paragraph, or with a line such as "See below:".
 */
export function isInPaste({ typed, typedSpan }: Message, clause: Clause): boolean {
  if (typed.length <= LONGEST_TYPED) return false;
  const { start } = typedSpan(clause);
  return start > LONGEST_TYPED || /[:\n][ \t\r]*\n/.test(typed.slice(0, start).trimStart());
}

/** From a paste, answers are only proposed, and nothing is skipped or taken back. */
export function doubtingPaste(message: Message, found: Finding[]): Finding[] {
  return found.flatMap((finding): Finding | [] => {
    if (!('operation' in finding) || !isInPaste(message, finding.clause)) return finding;
    const { clause, operation } = finding;
    if (operation.type === 'answer')
      return { clause, operation: { ...operation, tentative: false, unsure: true } };
    return isProposable(operation) ? [] : finding;
  });
}
