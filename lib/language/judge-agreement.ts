import { sameValue } from '@/lib/core/base/json';
import { ABSENT, CHECKED, INFERRED, MUST_OCCUR, type Verdict, type Write } from '@/lib/core/grounding/judge';
import { isPutForward } from '@/lib/core/grounding/propose';
import { proposalFor } from '@/lib/core/turns/answering';
import { replyIn } from './acts/agreement';
import { readFlagAnswer } from './acts/requests';
import { stanceOf } from './acts/stance';
import type { Clause } from './clauses';
import { words } from './common-words';
import { operationsOf } from './finding';
import { type Message, parseMessage } from './message';
import { fold } from './text';
import { valuesIn } from './values-in';
import { answersOwnQuestion } from './was-put';

/** A "yes" gives what was put forward, and a "no" doesn't. Undefined where the sentence is neither. */
export function judgeAgreement(
  write: Write,
  message: Message,
  sentence: Clause[],
  isRead: boolean,
): Verdict | undefined {
  const { field, value, answering } = write;

  const own = { ...message, clauses: sentence, mentions: sentence.flatMap(({ mentions }) => mentions) };
  if (valuesIn({ ...own, asked: undefined }, field).length > 0) return undefined;

  const [only, other] = answering?.field === field.address ? (answering.options ?? []) : [];
  const offered = proposalFor(answering, field.address)?.value ?? (other ? undefined : only);
  const isConfirming =
    answering?.confirm && isPutForward(answering, { type: 'answer', field: field.address, value });
  const isPut = isConfirming || sameValue(offered, value);
  const agrees = agreementOf(own);

  if (agrees === undefined) return isPut && isForeignYes(message, sentence) ? CHECKED : undefined;
  if (isPut && (agrees || field.kind !== 'boolean')) return agrees ? CHECKED : ABSENT;
  // A model's own question may run either way: "Will you be driving yourselves?"
  if (field.kind === 'boolean' && value !== agrees && answersOwnQuestion(write, message)) return INFERRED;
  if (field.kind === 'boolean' && answering?.field === field.address && !answering.confirm)
    return value === agrees ? CHECKED : isRead ? { is: 'disputed', reading: agrees } : INFERRED;
  const isOutright = agrees ? stanceOf(own)?.isOutright === true : answersOwnQuestion(write, message);
  return judgeOwnProposal(write, agrees, offered === undefined && isOutright);
}

function agreementOf(message: Message): boolean | undefined {
  const [settled] = operationsOf(readFlagAnswer(message));
  if (settled?.type === 'resolve-flag') return settled.resolution === 'accept';
  return replyIn(message)?.agrees ?? (stanceOf(message)?.accepts || undefined);
}

const FOREIGN_YES = words(
  fold(
    'ja jawohl genau richtig stimmt oui exactement sí sì sim claro correcto certo vale ndiyo ndio sawa naam tak ano da igen evet kyllä joo ναι да так כן نعم بله हाँ हां 네 예 はい 是 是的 对 对的 ใช่ vâng iya',
  ),
);

/** It opens with another language's yes. What the rest says is for the model to know. */
function isForeignYes({ text }: Message, [first]: Clause[]): boolean {
  return (
    first !== undefined &&
    FOREIGN_YES.has(first.words[0]?.text ?? '') &&
    !isQuestion(text.slice(first.start, first.end + 2))
  );
}

/** What the model put forward in its own prose can be checked only where the readers find the value there. */
function judgeOwnProposal(write: Write, agrees: boolean, isOutright: boolean): Verdict | undefined {
  const { field, value, answering, lastReply, scene } = write;
  const asked = lastReply
    ?.split(/(?<=[.!\n])\s+/)
    .filter(isQuestion)
    .join(' ');
  if (!answering || asked === '' || MUST_OCCUR.includes(field.kind)) return undefined;
  if (field.kind === 'boolean') return value === agrees ? INFERRED : undefined;
  const question = parseMessage(asked ?? '', scene);
  const proposed = valuesIn(question, field);
  if (proposed.length === 0) return isOutright ? INFERRED : undefined;
  if (!agrees || !proposed.some((each) => sameValue(each, value))) return undefined;
  // Of several, as in a range, it is not sure which was this field's. A yes to "this or that" picks neither.
  if (question.text.includes(' or ') && proposed.length > 1) return undefined;
  return proposed.every((each) => sameValue(each, value)) ? CHECKED : INFERRED;
}

const isQuestion = (text: string) => ['?', '？', '؟'].some((mark) => text.includes(mark));
