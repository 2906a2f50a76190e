import { valueAsText } from '@/lib/core/forms/display';
import { positionPointedAt } from '@/lib/language/assign/positions';
import { informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { answerFrom, fieldsOf } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { fold } from '@/lib/language/text';

/**
 * Asked which of some values they meant, the traveler may open with one, or with its place. The rest
 * of the message then tends to explain the others, and gives that field nothing.
 */
export function withRivalChosen(message: Message, found: Finding[]): Finding[] {
  const { asked: field, answering, clauses } = message;
  const [clause] = clauses;
  const rivals = answering?.either ?? [];
  if (!field || !clause || !informs(clause) || rivals.length === 0) return found;
  const value =
    rivals.find((rival) => fold(valueAsText(rival)) === clause.plain) ??
    rivals[positionPointedAt(rivals.length, clause)];
  if (value === undefined) return found;
  const others = found.filter(
    (finding) => finding.clause !== clause && !fieldsOf([finding]).includes(field.address),
  );
  return [answerFrom(message, { clause, span: clause, field, value }), ...others];
}
