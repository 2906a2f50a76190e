import type { Scene } from '@/lib/core/views/scene';
import { agreementIn } from './acts/stance';
import { hasSubject } from './clauses';
import { NEGATIONS, words } from './common-words';
import type { Reading } from './language';
import { parseMessage } from './message';
import { fold, wordsOf } from './text';

const LONGEST_HALF = 160;
const FULL_STOP = /(?<!\.)[.!?]\s*$/;
/** A sentence seldom ends with one of these. */
const LEADING_ON = words(
  'a an the any my our about at for from of on than to with without except and but or plus so',
);
/** These may end an answer or a question too: "no need", "what is it like". */
const MAY_LEAD_ON = new Set([
  ...[...NEGATIONS].filter((word) => word !== 'no'),
  ...words('in is are be want wanting need needing like fancy too very really'),
]);

/** Two messages as one sentence, if they are such as could be its halves. */
export function sentenceFrom(first: string, second: string): string | undefined {
  const isHalf = (text: string) => text !== '' && text.length <= LONGEST_HALF && !text.includes('\n');
  const areTwoFigures = /\d$/.test(first) && /^\d/.test(second);
  if (!isHalf(first) || !isHalf(second) || FULL_STOP.test(first) || areTwoFigures) return undefined;
  const isAddress = first.endsWith('@') || /^[.@]\w/.test(second);
  return first.replace(/[.…\s]+$/, '') + (isAddress ? '' : ' ') + second;
}

/** Whether a message stops in mid-sentence. */
export function breaksOff(text: string, scene: Scene, { isAnswer }: { isAnswer: boolean }): boolean {
  const last = wordsOf(fold(text)).at(-1)?.text ?? '';
  if (!LEADING_ON.has(last) && (isAnswer || !MAY_LEAD_ON.has(last))) return false;
  const clause = parseMessage(text, scene).clauses.at(-1);
  // In "I think so", it belongs to the clause, and starts no other.
  if (last === 'so' && clause?.plain.endsWith(' so')) return false;
  return LEADING_ON.has(last) || clause?.mood !== 'question';
}

/** It gives nothing for sure, asks nothing, and has no subject of its own: "not needed", "in the evening". */
export function isLooseEnd(text: string, scene: Scene, reading: Reading): boolean {
  const { operations, memory, smallTalk, questions, todos } = reading;
  const { guide, options, items, fields = [], enquiries = [] } = questions;
  const acts = [memory, smallTalk, todos, guide, options, items, fields, enquiries];
  return (
    operations.every(({ type, unsure }) => type === 'answer' && unsure) &&
    acts.every(({ length }) => length === 0) &&
    !parseMessage(text, scene).clauses.slice(0, 1).some(hasSubject)
  );
}

/** A "yes" is to the concierge, whatever came before it. */
export function opensWithYes(text: string, scene: Scene): boolean {
  const [clause] = parseMessage(text, scene).clauses;
  return clause !== undefined && agreementIn(clause, false) === true;
}
