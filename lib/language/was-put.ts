import type { Write } from '@/lib/core/grounding/judge';
import { questionOfField, questionOfItem } from '@/lib/core/views/controls';
import type { Scene } from '@/lib/core/views/scene';
import { NEGATIONS } from './common-words';
import type { ReadingContext } from './language';
import { cuesOf, type Message, parseMessage } from './message';
import { subjectWordsOf } from './overlap';
import { isPersonWord } from './people';
import { findPhrases, fold, wordsOf } from './text';
import { valuesIn } from './values-in';

export const questionsIn = (reply = '') =>
  reply.split(/(?<=[.!?\n])\s+/).filter((sentence) => sentence.includes('?'));

/** Whether the last reply asked what is on record as asked. A hosted model may have put another question. */
export function wasPut(
  scene: Scene,
  { workflow, asked }: Message,
  { answering, lastReply }: Pick<ReadingContext, 'answering' | 'lastReply'>,
): boolean {
  const questions = questionsIn(lastReply);
  if (lastReply === undefined || !answering) return questions.length === 0;
  // The product puts these itself.
  if (answering.confirm || answering.either) return true;
  const own = answering.item ? questionOfItem(scene, answering.item) : asked && questionOfField(scene, asked);
  if (own && lastReply.trimEnd().endsWith(own)) return true;
  if (!asked || questions.length !== 1) return false;

  const words = wordsOf(fold(questions.join(' ')));
  // A yes to "No transfer, then?" is a no.
  if (words.some(({ text }) => NEGATIONS.has(text))) return false;
  const named = [...workflow.fields.values()].filter(
    (field) => field.kind === asked.kind && findPhrases(words, cuesOf(field)).length > 0,
  );
  // "How many rooms?" has a cue of the party's size, and a subject of its own. So has "How many children?",
  // though they may be a cue too, or an aside in the field's own question.
  const [gist] = (own || '').split(/[,(]/);
  const known = [
    ...subjectWordsOf([gist, workflow.noun, asked.label].join(' ')),
    ...subjectWordsOf(cuesOf(asked).join(' ')).filter(({ text }) => !isPersonWord(text)),
  ].map(({ stem }) => stem);
  if (subjectWordsOf(questions.join(' ')).some(({ stem }) => !known.includes(stem))) return false;
  // "Shall I put that down?" and "Anything else?" may be about any of several things.
  return named.length === 1 && named[0] === asked && !answering.flagId && answering.proposal === undefined;
}

/** The last reply asked about the field in a hosted model's own words, on which the meaning of a bare answer hangs. */
export function answersOwnQuestion(write: Write, message: Message): boolean {
  const { scene, field, lastReply } = write;
  const asked = questionsIn(lastReply).join(' ');
  if (!asked || wasPut(scene, message, write)) return false;
  return (
    message.wanted.some(({ address }) => address === field.address) ||
    findPhrases(wordsOf(fold(asked)), cuesOf(field)).length > 0 ||
    valuesIn(parseMessage(asked, scene), field).length > 0
  );
}
