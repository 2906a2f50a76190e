import type { OperationOf } from '@/lib/core/commands';
import { isPutForward } from '@/lib/core/decide/proposals';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Json } from '@/lib/core/json';
import { sameValue } from '@/lib/core/json';
import type { Verdict, Write } from '@/lib/core/judge';
import { MUST_OCCUR } from '@/lib/core/judge';
import { proposalFor } from '@/lib/core/state';
import { replyIn } from './acts/agreement';
import { putsOff } from './acts/decisions';
import { readFlagAnswer } from './acts/requests';
import { smallTalkIn } from './acts/small-talk';
import { stanceOf } from './acts/stance';
import { readAnswers } from './answers';
import type { Clause } from './clauses';
import { informs } from './clauses';
import { NEGATIONS } from './common-words';
import type { Finding } from './finding';
import { operationsOf } from './finding';
import type { Message } from './message';
import { cuesOf, parseMessage } from './message';
import { isNegated } from './negation';
import { occurrenceOf } from './occurrence';
import { isPersonWord } from './people';
import { findPhrases, fold, hasDigit, overlaps } from './text';
import { isFullyRead } from './unread';
import { valuesIn } from './values-in';

const CHECKED: Verdict = { is: 'checked' };
const INFERRED: Verdict = { is: 'inferred' };
const ABSENT: Verdict = { is: 'absent' };

/** Holds a model's value against the whole sentence around its quote. The readers are sure only of one that they have fully read. */
export function judge(write: Write): Verdict {
  const {
    scene,
    text,
    span,
    answering,
    field: { address },
  } = write;
  const message = parseMessage(text, { ...scene, answering });
  const field = message.workflow.fields.get(address);
  const quoted = message.clauses.filter((clause) =>
    overlaps(message.typedSpan(clause), { start: span[0], end: span[1] }),
  );
  const sentence = message.clauses.filter((clause) =>
    quoted.some((each) => each.sentence === clause.sentence),
  );
  if (!field) return INFERRED;
  const isRead =
    sentence.length > 0 && sentence.every((clause) => isFullyRead(message, clause) && !isArithmetic(clause));

  const agreed = judgeAgreement(write, message, sentence, isRead);
  if (agreed) return agreed;
  const occurrence = occurrenceOf(write, message);
  if (occurrence === 'none') return ABSENT;
  if (occurrence === 'whole' && isVouchedFor(write, message, sentence)) return CHECKED;
  if (['name', 'text', 'place'].includes(field.kind) && write.value !== field.noPreference)
    return isRead &&
      !sentence.some(({ mentions }) => mentions.length > 0) &&
      occurrence !== 'whole' &&
      readingsOf(write, message, sentence).length === 0
      ? ABSENT
      : INFERRED;
  return isRead ? judgePlain(write, message, sentence) : INFERRED;
}

/** An amount for several nights, or for several people, is there to be divided. */
const isArithmetic = ({ mentions }: Clause) =>
  mentions.some(({ kind }) => kind === 'money' || kind === 'number') &&
  mentions.some(({ kind }) => kind === 'duration' || kind === 'headcount');

/** What the built-in model makes of a sentence for one field. */
function readingsOf(
  { scene, field, text }: Write,
  message: Message,
  sentence: Clause[],
): OperationOf<'answer'>[] {
  const answersIn = (read: Message) =>
    readAnswers(
      read,
      scene.state,
      read.clauses.filter((clause) => !putsOff(clause)),
    ).filter(({ clause }) => sentence.some((each) => each.sentence === clause.sentence));
  const forField = (found: Finding[]) =>
    operationsOf(found).flatMap((operation) =>
      operation.type === 'answer' && operation.field === field.address ? operation : [],
    );
  const own = forField(answersIn(message));
  if (own.length > 0 || ['name', 'text', 'place'].includes(field.kind)) return own;
  // A hosted model may have asked for another field than the one that the controls show.
  return forField(answersIn(parseMessage(text, { ...scene, answering: { field: field.address } })));
}

function judgePlain(write: Write, message: Message, sentence: Clause[]): Verdict {
  const { field, value, mode, isTentative } = write;
  const readings = readingsOf(write, message, sentence);
  const entries = Array.isArray(value) ? value : [value];
  const stored = mode === 'set' ? [answerOf(message.answers, field.address) ?? []].flat() : [];
  const covers = (values: Json[]) =>
    entries.every((entry) => [...values, ...stored].some((each) => sameValue(each, entry)));
  const agreeing = readings.filter((reading) => (reading.mode === 'remove') === (mode === 'remove'));
  if (agreeing.length > 0 && covers(agreeing.flatMap((reading) => reading.value)))
    return agreeing.every(({ tentative, unsure }) => (!tentative || isTentative) && !unsure)
      ? CHECKED
      : INFERRED;

  // The words allow more than the readers' first choice: "next Friday", "6:30", a value inside a question.
  const affirmed = sentence.map((clause) => ({
    ...clause,
    mentions: clause.mentions.filter((each) => !isNegated(message.clauses, clause, each)),
  }));
  const allowed = valuesIn(
    { ...message, clauses: sentence, mentions: affirmed.flatMap(({ mentions }) => mentions) },
    field,
  );
  const [reading] = readings;
  const isOpenToDoubt =
    readings.some(({ unsure }) => unsure) || (mode !== undefined && mode !== 'add' && readings.length > 0);
  const isLoose =
    readings.length === 0
      ? sentence.some((clause) => !informs(clause) || putsOff(clause)) || field.prepareFrom
      : ['date', 'time'].includes(field.kind) &&
        sentence
          .flatMap(({ mentions }) => mentions)
          .filter(({ kind, ...rest }) => kind === field.kind && !('until' in rest)).length <= 1;
  if (isOpenToDoubt || (isLoose && covers(allowed))) return INFERRED;
  return reading && field.kind !== 'list' ? { is: 'disputed', reading: reading.value } : ABSENT;
}

/** A name, an address or a text that stands whole in the words is checked, where its field was asked for or cued. */
function isVouchedFor(write: Write, message: Message, sentence: Clause[]): boolean {
  const { field, value } = write;
  const isAsked = message.wanted.some(({ address }) => address === field.address);
  const readings = readingsOf(write, message, sentence);
  if (readings.some((reading) => !reading.unsure && fold(String(reading.value)) === fold(String(value))))
    return true;
  const isOwn = sentence.every(
    (clause) =>
      clause.mood !== 'hearsay' &&
      !clause.words.some(({ text }) => NEGATIONS.has(text) || isPersonWord(text)),
  );
  const isCued = sentence.some(({ words }) => findPhrases(words, cuesOf(field)).length > 0);
  return isOwn && (isAsked || (isCued && readings.length === 0 && field.kind !== 'text'));
}

const LONGEST_YES = 6;

/** A "yes" gives what was put forward, and a "no" doesn't. Undefined where the sentence is neither. */
function judgeAgreement(
  write: Write,
  message: Message,
  sentence: Clause[],
  isRead: boolean,
): Verdict | undefined {
  const { field, value, answering, lastReply } = write;
  const [only, other] = answering?.field === field.address ? (answering.options ?? []) : [];
  const offered = proposalFor(answering, field.address)?.value ?? (other ? undefined : only);
  const isConfirming =
    answering?.confirm && isPutForward(answering, { type: 'answer', field: field.address, value });
  const isPut = isConfirming || sameValue(offered, value);
  const own = { ...message, clauses: sentence };
  const [settled] = operationsOf(readFlagAnswer(own));
  const agrees =
    settled?.type === 'resolve-flag'
      ? settled.resolution === 'accept'
      : (replyIn(own)?.agrees ?? (stanceOf(own)?.accepts || undefined));
  const hasValue =
    valuesIn({ ...own, asked: undefined, mentions: sentence.flatMap(({ mentions }) => mentions) }, field)
      .length > 0;
  if (hasValue) return undefined;

  if (agrees === undefined) {
    // The readers know no "ja" or "ndiyo". The traveler has seen the value, so the model is trusted with their yes.
    const words = message.clauses.flatMap((clause) => clause.words);
    const isBrief =
      words.length <= LONGEST_YES &&
      !isQuestion(message.typed) &&
      !hasDigit(message.typed) &&
      !words.some(({ text }) => NEGATIONS.has(text));
    return isPut && !isRead && isBrief && !message.clauses.some((clause) => smallTalkIn(clause))
      ? CHECKED
      : undefined;
  }
  if (isPut && (agrees || field.kind !== 'boolean')) return agrees ? CHECKED : ABSENT;
  if (field.kind === 'boolean' && answering?.field === field.address && !answering.confirm)
    return value === agrees ? CHECKED : isRead ? { is: 'disputed', reading: agrees } : INFERRED;

  // What the model put forward in its own prose can be checked only where the readers find the value there.
  const asked = lastReply
    ?.split(/(?<=[.!\n])\s+/)
    .filter(isQuestion)
    .join(' ');
  if (!answering || asked === '' || MUST_OCCUR.includes(field.kind)) return undefined;
  if (field.kind === 'boolean') return value === agrees ? INFERRED : undefined;
  const proposed = valuesIn(parseMessage(asked ?? '', write.scene), field);
  if (agrees && proposed.length === 1 && sameValue(proposed[0], value)) return CHECKED;
  return agrees && offered === undefined && proposed.length === 0 && stanceOf(own)?.isOutright
    ? INFERRED
    : undefined;
}

const isQuestion = (text: string) => ['?', '？', '؟'].some((mark) => text.includes(mark));
