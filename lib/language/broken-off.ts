import { hasSubject } from './clauses';
import { words } from './common-words';
import type { Finding } from './finding';
import type { Message } from './message';
import { isNegated } from './negation';

const LEADING_ON = words('a an the any my our about at but except for from of on than to with without');
/** A question may well end with one of these: "what is it like", "when is check in". */
const LEADING_ON_IN_STATEMENT = words('in not want wanting need needing like fancy be');
const FULL_STOP = /(?<!\.)[.!?]\s*$/;

/**
 * Whether a message stops in mid-sentence, after words that would change the meaning of the rest: "we don't
 * want", "last time we stayed at". "We arrive on" does not, as "Friday" means the same with it or without.
 */
export function breaksOff({ typed, clauses }: Message, found: readonly Finding[]): boolean {
  const clause = clauses.at(-1);
  const last = clause?.words.at(-1);
  if (!clause || !last || FULL_STOP.test(typed)) return false;
  if (clause.mood === 'question') return LEADING_ON.has(last.text);
  // "No need" can be a whole answer.
  const isAnswer = clause.mentions.length === 0 && found.some((finding) => finding.clause === clause);
  if (isAnswer || !(LEADING_ON.has(last.text) || LEADING_ON_IN_STATEMENT.has(last.text))) return false;
  return (
    clause.hedged ||
    clause.mood === 'hearsay' ||
    clause.mood === 'supposition' ||
    isNegated(clauses, clause, { start: last.end, end: last.end })
  );
}

/** After a message that broke off, the words before the next one's first subject may be its rest, and are only proposed. */
export function doubtingRest({ clauses }: Message, found: Finding[]): Finding[] {
  const fresh = clauses.findIndex((clause) => hasSubject(clause) || clause.sentence > 0 || clause.turns);
  const rest = fresh < 0 ? clauses : clauses.slice(0, fresh);
  return found.map((finding) =>
    'operation' in finding && finding.operation.type === 'answer' && rest.includes(finding.clause)
      ? { ...finding, operation: { ...finding.operation, tentative: false, unsure: true } }
      : finding,
  );
}
