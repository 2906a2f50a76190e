import { type Json, sameValue } from '@/lib/core/base/json';
import { ABSENT, CHECKED, INFERRED, type Judge, type Verdict, type Write } from '@/lib/core/grounding/judge';
import { isPutForward } from '@/lib/core/grounding/propose';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import { NEGATIONS } from '@/lib/language/common-words';
import { parseMessage } from '@/lib/language/message';
import { findPhrases, fold, overlaps, wordsOf } from '@/lib/language/text';
import { isFullyRead } from '@/lib/language/unread';
import { judgeRemoval, judgeValue, operationsRead } from './judge-entry';
import { type ListScene, listsIn } from './known-list';

/**
 * The verdict on a write that belongs to a list, or that says that there is no answer. Undefined for
 * any other. `judgeSingle` is the judge of single answers.
 */
export function judgeInList(write: Write, judgeSingle: Judge): Verdict | undefined {
  const { field, scene } = write;
  if (field.isAside) return judgeAside(write);
  if (field.kind === 'list' && field.options.size === 0 && !field.entry) return judgeStrings(write);
  const isTwin = (list: ListScene) =>
    [...list.twins.values()].some(({ address }) => address === field.address);
  const list = listsIn(scene).find((each) => each.field.address === rootOf(field.address) || isTwin(each));
  if (!list) return undefined;
  if (field.entry) return judgeValue(write, list, judgeSingle);
  if (field.list) return judgeRemoval(write, list);
  // The first of several flights is read only beside the others.
  return valuesRead(write).some((value) => sameValue(value, write.value)) ? CHECKED : undefined;
}

const valuesRead = (write: Write): Json[] =>
  operationsRead(write).flatMap((each) =>
    each.type === 'answer' && each.field === write.field.address ? [each.value] : [],
  );

function judgeAside(write: Write): Verdict {
  const { field, value, text, scene, answering, span } = write;
  const [read] = valuesRead(write);
  if (field.address === moreOf(rootOf(field.address)))
    // It only steers the asking, so it needs no more than not to go against an answer to that very question.
    return read === !value && answering?.field === field.address ? ABSENT : CHECKED;
  if (read !== undefined) return read === value ? CHECKED : ABSENT;
  const message = parseMessage(text, { ...scene, answering });
  const quoted = message.clauses.filter((clause) =>
    overlaps(message.typedSpan(clause), { start: span[0], end: span[1] }),
  );
  const denies = quoted.some(({ words }) => words.some((word) => NEGATIONS.has(word.text)));
  return value === true && !denies && quoted.every((clause) => isFullyRead(message, clause))
    ? ABSENT
    : INFERRED;
}

function judgeStrings(write: Write): Verdict | undefined {
  const { field, value, mode, text, scene, answering } = write;
  const stored =
    mode === 'add' || mode === 'remove' ? [] : [scene.state.answers[field.address]?.value ?? []].flat();
  const fresh = [value]
    .flat()
    .filter((entry) => !stored.includes(entry))
    .map(String);
  const read = operationsRead(write).flatMap((each) =>
    each.type === 'answer' && each.field === field.address && (each.mode === 'remove') === (mode === 'remove')
      ? [[each.value].flat()]
      : [],
  );
  const isAmong = (words: string) => (entry: string) => findPhrases(wordsOf(fold(words)), [entry]).length > 0;
  if (read.length > 0 && fresh.every(isAmong(read.join(' ')))) return CHECKED;
  if (isPutForward(answering, { type: 'answer', field: field.address, value })) return undefined;
  if (fresh.every(isAmong(text))) return INFERRED;
  return read.length > 0 &&
    !fresh.some((entry) => wordsOf(fold(entry)).some((word) => isAmong(text)(word.text)))
    ? ABSENT
    : undefined;
}
