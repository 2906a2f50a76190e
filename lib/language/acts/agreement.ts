import type { Json } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import { changeOfMessage } from '@/lib/core/events';
import { proposalFromFile, targetOf } from '@/lib/core/grounding/proposals';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { questionOfItem } from '@/lib/core/views/controls';
import type { Clause } from '@/lib/language/clauses';
import { contentWords, hasSubject, informs } from '@/lib/language/clauses';
import {
  CHATTER,
  DETERMINERS,
  FILLER,
  NEUTRAL,
  SPEAKER,
  THIRD_PERSON,
  words,
} from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { answerFrom, fieldsOf, operationsOf } from '@/lib/language/finding';
import { isJustGiven } from '@/lib/language/just-given';
import type { Message } from '@/lib/language/message';
import { quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { findPhrases, fold, stemOf, wordsOf } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import { agreementIn, stanceOf } from './stance';

/** The clause that says yes or no to the open question, and which. */
export function replyIn(message: Message): { clause: Clause; agrees: boolean } | undefined {
  const { answering, clauses } = message;
  const isProposal =
    answering?.proposal !== undefined || answering?.confirm !== undefined || answering?.options?.length === 1;
  const clause = clauses
    .slice(0, 2)
    .find(
      (each) =>
        informs(each) &&
        agreementIn(each, isProposal && clauses.every(informs) && clauses.length <= 2) !== undefined,
    );
  if (!clause) return undefined;
  const agrees = agreementIn(clause, isProposal) === true;
  // In "no camps" and "no need for a person", the "no" is about something else.
  const [first, second = ''] = clause.plain.split(' ');
  const isOwnClause =
    SPEAKER.has(second) ||
    THIRD_PERSON.has(second) ||
    ['it', 'its', 'thats', 'not', 'thanks', 'thank'].includes(second);
  const hasObject =
    first === 'no' &&
    !isOwnClause &&
    contentWords(clause).some(({ text }) => !NEUTRAL.has(text) && !CHATTER.has(text));
  return hasObject ? undefined : { clause, agrees };
}

/** What a "yes" or "no" does to the question that it answers. `found` is what the rest of the message said. */
export function readAgreement(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const { answering, wanted } = message;
  const reply = replyIn(message) ?? echoIn(message, state, found);
  if (!reply || !answering) return [];
  const { clause, agrees } = reply;
  const quote = quoteOf(message, clause);
  const does = (...operations: Operation[]) =>
    operations.map((operation) => ({ clause, operation: { ...operation, quote } }));
  const answered = fieldsOf(found);
  // "This one's for work" gives an answer, and only sounds like approval.
  if (agrees && found.some((finding) => finding.clause === clause) && !stanceOf(message)?.isOutright)
    return [];

  if (answering.confirm || answering.either) {
    if (clause.hedged) return [];
    const open = (answering.confirm ?? []).filter(
      (operation) => !answered.includes(targetOf(operation) ?? ''),
    );
    if (agrees) return does(...open);
    // "No, it's the 4th" corrects one value of a file's card, and the rest is put again.
    if (open.length < (answering.confirm?.length ?? 0) && open.some((each) => proposalFromFile(state, each)))
      return [];
    if (!answering.isReadBack) return does({ type: 'dismiss' });
    if (answered.length > 0) return [];
    return open.length === 1 && answering.field
      ? does({ type: 'retract', field: answering.field })
      : [{ clause, doubt: 'Please tell me which one is wrong, and what it should be.' }];
  }

  // Of several questions, a yes or no answers the one that takes it.
  const asked = wanted.find(({ kind }) => kind === 'boolean') ?? message.asked;
  if (asked && answered.includes(asked.address)) return [];
  // In "no, we're four" and "confirmed, we're four", the first word is about something else.
  if (!agrees && answered.some((field) => answerOf(message.answers, field) !== undefined)) return [];
  if (clause.plain.startsWith('confirm') && found.length > 0) return [];
  const objects = !agrees && found.length === 0 && hasJustWritten(message, state);
  if (
    objects &&
    clause.words.some(({ text }) => text === 'wrong' || text === 'right') &&
    !answering.flagId &&
    answering.proposal === undefined
  )
    return does({ type: 'undo' });

  if (answering.flagId) {
    const isSettled = operationsOf(found).some(({ type }) => type === 'resolve-flag');
    return isSettled || clause.hedged
      ? []
      : does({ type: 'resolve-flag', flagId: answering.flagId, resolution: agrees ? 'accept' : 'keep' });
  }
  if (answering.item) return agrees ? does({ type: 'decide', item: answering.item, decision: 'done' }) : [];
  const answer = (value: Json) =>
    asked ? [answerFrom(message, { clause, span: clause, field: asked, value })] : [];
  if (asked?.kind === 'boolean') return answer(agrees);
  if (asked && answering.proposal !== undefined)
    return agrees ? answer(answering.proposal) : does({ type: 'retract', field: asked.address });
  const [only, other] = answering.options ?? [];
  if (only && !other) return agrees ? answer(only) : does({ type: 'dismiss' });
  return objects && message.clauses.every(({ plain }) => isObjection(plain)) ? does({ type: 'undo' }) : [];
}

const isObjection = (plain: string) => plain.split(' ').every((word) => OBJECTING.has(word));
const OBJECTING = words('no nope nah not thats that is wrong right what i said meant');

/** Whether the message before this one saved an answer. */
export const hasJustWritten = (message: Message, state: State) =>
  Object.entries(state.answers).some(
    ([address, { source, change }]) =>
      isJustGiven(message, state, address) && change === changeOfMessage(source.messageId ?? ''),
  );

/** A question about one of these is answered by any other. */
const SENDING = new Set('send sent email post mail upload attach forward submit'.split(' ').map(stemOf));

/** "I've emailed them" says yes to "Have you emailed the photos?" in the question's own words. */
function echoIn(
  message: Message,
  state: State,
  found: readonly Finding[],
): { clause: Clause; agrees: boolean } | undefined {
  const { workflow, answers, today, asked, answering, isOpening } = message;
  const question = answering?.item
    ? questionOfItem({ workflow, state, answers, today }, answering.item)
    : asked?.kind === 'boolean' && !answering?.confirm && asked.question;
  if (!question || isOpening) return undefined;
  const asking = wordsOf(fold(question)).filter(({ text }) => !FILLER.has(text) && !NEUTRAL.has(text));
  for (const clause of message.clauses.filter(
    (each) => informs(each) && !found.some((finding) => finding.clause === each),
  )) {
    const echoes = clause.words.filter(({ stem }) =>
      asking.some((word) => word.stem === stem || (SENDING.has(word.stem) && SENDING.has(stem))),
    );
    const isIntention =
      answering?.item &&
      findPhrases(clause.words, ['will', 'ill', 'well', 'going to', 'need to', 'have to'], true).length > 0;
    const saysMore = strangeWords(message, clause).some((word) => !echoes.includes(word));
    if (
      echoes[0] &&
      !isIntention &&
      !saysMore &&
      (hasSubject(clause) || clause.words.length <= 3) &&
      !DETERMINERS.has(clause.words[0]?.text ?? '')
    )
      return { clause, agrees: !isNegated(message.clauses, clause, echoes[0]) };
  }
  return undefined;
}
