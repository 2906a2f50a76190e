import type { Json } from '@/lib/core/base/json';
import { sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Verdict, Write } from '@/lib/core/grounding/judge';
import { ABSENT, CHECKED, INFERRED } from '@/lib/core/grounding/judge';
import type { OperationOf } from '@/lib/core/operations';
import { putsOff } from './acts/decisions';
import { readAnswers } from './answers';
import { isBare } from './assign/choose-field';
import { readChoices } from './catalogues/read-choices';
import type { Clause } from './clauses';
import { informs } from './clauses';
import { NEGATIONS } from './common-words';
import type { Finding } from './finding';
import { operationsOf } from './finding';
import { judgeAgreement } from './judge-agreement';
import { judgeInList } from './lists/judge-lists';
import type { Message } from './message';
import { cuesOf, parseMessage } from './message';
import { isNegated } from './negation';
import { occurrenceOf } from './occurrence';
import { isPersonWord } from './people';
import { findPhrases, fold, overlaps } from './text';
import { isFullyRead } from './unread';
import { valuesIn } from './values-in';
import { answersOwnQuestion } from './was-put';

/** How many clauses are read on each side of a sentence's start, so that a long message costs no more for each write. */
const REACH = 12;

export const judge = (write: Write): Verdict => judgeInList(write, judgeSingle) ?? judgeSingle(write);

/** Holds a model's value against the whole sentence around its quote. The readers are sure only of one that they have fully read. */
function judgeSingle(write: Write): Verdict {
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
    sentence.length > 0 &&
    sentence.length <= REACH &&
    sentence.every((clause) => isFullyRead(message, clause) && !isArithmetic(clause));

  const agreed = judgeAgreement(write, message, sentence, isRead);
  if (agreed) return agreed;
  const occurrence = occurrenceOf(write, message);
  if (occurrence === 'none') return ABSENT;
  if (occurrence === 'whole' && isVouchedFor(write, message, sentence)) return CHECKED;
  if (isFreeText(field) && write.value !== field.noPreference) {
    const mayHoldIt =
      occurrence === 'whole' ||
      sentence.some(({ mentions }) => mentions.length > 0) ||
      readingsOf(write, message, sentence).length > 0;
    return isRead && !mayHoldIt ? ABSENT : INFERRED;
  }
  if (!isRead) return INFERRED;
  const verdict = judgePlain(write, message, sentence);
  // After "How many nights?", a "2" may give a date. After "And how many adults?", it is part of a sum.
  const isElliptic = () => isBareFigure(message, sentence) && answersOwnQuestion(write, message);
  return verdict.is !== 'checked' && isElliptic() ? INFERRED : verdict;
}

const isBareFigure = (message: Message, sentence: Clause[]) =>
  sentence.every((clause) => isBare(message, clause)) &&
  sentence.some(({ mentions }) => mentions.some(({ kind }) => kind === 'number'));

const isFreeText = ({ kind }: Field) => kind === 'name' || kind === 'text' || kind === 'place';

/** An amount for several nights, or for several people, is there to be divided. */
const isArithmetic = ({ mentions }: Clause) =>
  mentions.some(({ kind }) => kind === 'money' || kind === 'number') &&
  mentions.some(({ kind }) => kind === 'duration' || kind === 'headcount');

/** What the built-in model makes of a sentence for one field. */
function readingsOf(
  { scene, field, text, value }: Write,
  message: Message,
  sentence: Clause[],
): OperationOf<'answer'>[] {
  const from = message.clauses.findIndex((clause) => sentence.includes(clause));
  const answersNear = (read: Message) =>
    readAnswers(
      read,
      scene.state,
      read.clauses.slice(Math.max(0, from - REACH), from + REACH).filter((clause) => !putsOff(clause)),
    );
  const inSentence = (found: Finding[]) =>
    found.filter(({ clause }) => sentence.some((each) => each.sentence === clause.sentence));
  const forField = (found: Finding[]) =>
    operationsOf(found).flatMap((operation) =>
      operation.type === 'answer' && operation.field === field.address ? operation : [],
    );
  const chosen = readChoices(message, scene.state).found.filter(({ clause }) => sentence.includes(clause));
  if (forField(chosen).length > 0) return forField(chosen);
  const near = answersNear(message);
  const own = forField(inSentence(near));
  if (own.length > 0 || isFreeText(field)) return own;
  // A later sentence that says the same has taken this one's place.
  const repeated = forField(near).filter((reading) => sameValue(reading.value, value));
  if (repeated.length > 0 && forField(readAnswers(message, scene.state, sentence)).length > 0)
    return repeated;
  // A hosted model may have asked for another field than the one that the controls show.
  return forField(
    inSentence(answersNear(parseMessage(text, { ...scene, answering: { field: field.address } }))),
  );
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
