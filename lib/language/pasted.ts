import { isProposable } from '@/lib/core/grounding/proposals';
import type { Finding } from './finding';
import type { Message } from './message';

/** Hardly anyone types this much into a chat. */
const LONGEST_TYPED = 2000;

/**
 * A long message is mostly a paste, such as an email thread or an itinerary, which may be about other people
 * and other days. Past its first paragraph, answers are only proposed, and nothing is skipped or taken back.
 */
export function doubtingPaste({ typed, typedSpan }: Message, found: Finding[]): Finding[] {
  if (typed.length <= LONGEST_TYPED) return found;
  const opening = typed.search(/(?<=\S)[ \t\r]*\n\s*\n/);
  const pastedFrom = opening < 0 ? LONGEST_TYPED : Math.min(opening, LONGEST_TYPED);
  return found.flatMap((finding): Finding | [] => {
    if (!('operation' in finding) || typedSpan(finding.clause).start < pastedFrom) return finding;
    const { clause, operation } = finding;
    if (operation.type === 'answer')
      return { clause, operation: { ...operation, tentative: false, unsure: true } };
    return isProposable(operation) ? [] : finding;
  });
}
