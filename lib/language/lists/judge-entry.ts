import { type Json, sameValue } from '@/lib/core/base/json';
import { ABSENT, CHECKED, INFERRED, type Judge, type Verdict, type Write } from '@/lib/core/grounding/judge';
import { isPutForward } from '@/lib/core/grounding/propose';
import { moreOf, placeInList, rootOf } from '@/lib/core/lists/addresses';
import type { Entry } from '@/lib/core/lists/entries';
import type { Operation } from '@/lib/core/operations';
import { NEGATIONS } from '@/lib/language/common-words';
import { parseMessage } from '@/lib/language/message';
import { contains, findPhrases, fold, overlaps, wordsOf } from '@/lib/language/text';
import { isFullyRead } from '@/lib/language/unread';
import { addressOfPart, entrySceneOf, type ListScene, listsIn } from './known-list';
import { readLists } from './read-lists';
import type { Saying } from './read-piece';
import { isNamed, namingValueOf, sayingsIn } from './sayings';
import { entriesMeant } from './which-entry';
import { nameIn } from './writes';

/**
 * The verdict on a write that belongs to a list, or that says that there is no answer. Undefined for
 * any other. `judgeSingle` is the judge of single answers.
 */
export function judgeInList(write: Write, judgeSingle: Judge): Verdict | undefined {
  const { field, scene } = write;
  if (field.isAside) return judgeAside(write);
  if (field.kind === 'list' && field.options.size === 0 && !field.entry) return judgeStrings(write);
  const isTwin = (list: ListScene) => [...list.twins.values()].some(({ address }) => address === field.address);
  const list = listsIn(scene).find((each) => each.field.address === rootOf(field.address) || isTwin(each));
  if (!list) return undefined;
  if (field.entry) return judgeValue(write, list, judgeSingle);
  if (field.list) return judgeRemoval(write, list);
  // The first of several flights is read only beside the others.
  return valuesRead(write).some((value) => sameValue(value, write.value)) ? CHECKED : undefined;
}

/** One message is quoted by every value of every entry in it, and is taken apart once. */
function lastOf<Made>(): (owner: object, key: string, make: () => Made) => Made {
  const last = new WeakMap<object, { key: string; made: Made }>();
  return (owner, key, make) => {
    const known = last.get(owner);
    const made = known?.key === key ? known.made : make();
    last.set(owner, { key, made });
    return made;
  };
}
const lastSayings = lastOf<Saying[]>();

function sayingsOf({ text, answering, scene }: Write, list: ListScene): Saying[] {
  const asked = placeInList(answering?.field ?? '')?.key;
  const twins = [...list.twins.values()].map(({ address }) => scene.state.answers[address]?.value);
  const key = JSON.stringify([text, asked, scene.today, twins]);
  return lastSayings(list.field, key, () => sayingsIn(list, text, asked));
}

const operationsRead = ({ text, scene, answering }: Write): Operation[] =>
  readLists(text, scene, answering).operations.filter(({ unsure }) => !unsure);

const valuesRead = (write: Write): Json[] =>
  operationsRead(write).flatMap((each) => (each.type === 'answer' && each.field === write.field.address ? [each.value] : []));

function judgeAside(write: Write): Verdict {
  const { field, value, text, scene, answering, span } = write;
  const [read] = valuesRead(write);
  if (field.address === moreOf(rootOf(field.address)))
    // It only steers the asking, so it needs no more than not to go against an answer to that very question.
    return read === !value && answering?.field === field.address ? ABSENT : CHECKED;
  if (read !== undefined) return read === value ? CHECKED : ABSENT;
  const message = parseMessage(text, { ...scene, answering });
  const quoted = message.clauses.filter((clause) => overlaps(message.typedSpan(clause), { start: span[0], end: span[1] }));
  const denies = quoted.some(({ words }) => words.some((word) => NEGATIONS.has(word.text)));
  return value === true && !denies && quoted.every((clause) => isFullyRead(message, clause)) ? ABSENT : INFERRED;
}

function judgeStrings(write: Write): Verdict | undefined {
  const { field, value, mode, text, scene, answering } = write;
  const stored = mode === 'add' || mode === 'remove' ? [] : [scene.state.answers[field.address]?.value ?? []].flat();
  const fresh = [value].flat().filter((entry) => !stored.includes(entry)).map(String);
  const read = operationsRead(write).flatMap((each) =>
    each.type === 'answer' && each.field === field.address && (each.mode === 'remove') === (mode === 'remove') ? [[each.value].flat()] : [],
  );
  const isAmong = (words: string) => (entry: string) => findPhrases(wordsOf(fold(words)), [entry]).length > 0;
  if (read.length > 0 && fresh.every(isAmong(read.join(' ')))) return CHECKED;
  if (isPutForward(answering, { type: 'answer', field: field.address, value })) return undefined;
  if (fresh.every(isAmong(text))) return INFERRED;
  return read.length > 0 && !fresh.some((entry) => wordsOf(fold(entry)).some((word) => isAmong(text)(word.text))) ? ABSENT : undefined;
}

function judgeValue(write: Write, list: ListScene, judgeSingle: Judge): Verdict {
  const { field, value, answering, span } = write;
  const part = list.workflow.fields.get(addressOfPart(field.key));
  if (!part) return INFERRED;
  const entry = list.entries.find(({ id }) => id === field.entry?.id);
  const isAsked = answering?.field === field.address && !answering.confirm;
  const isPut = isPutForward(answering, { type: 'answer', field: field.address, value });
  const quoted = { start: span[0], end: span[1] };
  const all = sayingsOf(write, list).filter(({ piece }) => !piece.isIdle);
  const inQuote = all.filter((saying) => overlaps(saying, quoted));
  const isAbout = (saying: Saying) =>
    isNamed(list, saying) ? entriesMeant(list, saying).some(({ id }) => id === entry?.id) : isAsked;
  const isNaming = part === list.naming;
  const about = (isNaming || !entry?.values[list.naming.key] ? inQuote : all.filter(isAbout)).filter(({ strange }) => strange.length === 0);

  const said = about.flatMap((saying) =>
    isNaming && list.of !== 'values'
      ? saying.name.length > 0 ? { value: nameIn(list, write.text, saying), isSure: saying.verb !== 'remove' && !saying.isHedged } : []
      : saying.values.filter((each) => each.part === part && !each.isDenied).map((each) => ({ value: each.value, isSure: !each.unsure && !saying.isHedged })),
  );
  const isAlike = (other: Json) => typeof value === 'string' && typeof other === 'string' ? fold(value) === fold(other) : sameValue(value, other);
  const match = said.find((each) => isAlike(each.value));
  if (match) return match.isSure ? CHECKED : INFERRED;
  if (part.terms && said.length > 0 && hasOnly(String(value), [entry?.values[part.key] ?? '', ...said.map((each) => each.value)].join(' '))) return CHECKED;
  if (operationsRead(write).some((each) => each.type === 'answer' && each.field === field.address && isAlike(each.value))) return CHECKED;

  const isFreeText = ['name', 'text', 'place'].includes(part.kind);
  if (!isPut && !isFreeText && !isNaming && part.kind !== 'date' && said[0]?.isSure) return { is: 'disputed', reading: said[0].value };
  // Words that are read to the end, and name this entry, would have shown the value.
  const isRead = inQuote.length > 0 && inQuote.every((saying) => saying.strange.length === 0 && isNamed(list, saying) && saying.name.length <= 2);
  const occurs = isFreeText && wordsOf(fold(String(value))).some(({ text }) => findPhrases(wordsOf(fold(write.text)), [text]).length > 0);
  const isSpelledOut = isNaming ? inQuote.some((saying) => saying.values.length > 0 || inQuote.length > 1) : about.length > 0 && said.length === 0;
  if (!isPut && isRead && isSpelledOut && !occurs) return ABSENT;

  const verdict = judgeSingle({
    ...write,
    scene: entrySceneOf(list, entry),
    field: part,
    answering: isPut ? { field: part.address, proposal: value } : isAsked ? { field: part.address } : answering && {},
  });
  // The judge of single answers knows that the value was said, but not of whom.
  const isOwn = isAsked || isPut || isNaming || list.entries.length <= 1;
  if (verdict.is === 'absent') return occurs && part.kind !== 'name' || inQuote.some((saying) => saying.values.some((each) => isAlike(each.value))) ? INFERRED : verdict;
  return isOwn && verdict.is === 'checked' ? verdict : verdict.is === 'disputed' && isAsked ? verdict : INFERRED;
}

const hasOnly = (text: string, allowed: string) =>
  wordsOf(fold(text)).every((word) => word.text === 'and' || findPhrases(wordsOf(fold(allowed)), [word.text]).length > 0);

/** `value` is the entry's address. Only words that are plainly about other entries count against it. */
function judgeRemoval(write: Write, list: ListScene): Verdict {
  const sayings = sayingsOf(write, list).filter((saying) => overlaps(saying, { start: write.span[0], end: write.span[1] }));
  const isMeant = (saying: Saying) => entriesMeant(list, saying).some(({ address }) => address === write.value);
  const own = sayings.filter(isMeant);
  if (own.some(({ verb, piece }) => verb === 'remove' && !piece.isIdle)) return CHECKED;
  const isPlain = (saying: Saying) =>
    saying.strange.length === 0 && isNamed(list, saying) && (saying.verb !== undefined || (saying.isStatement && saying.values.length > 0));
  const isReplacing = /\b(?:instead|place|only|just)\b/i.test(write.text);
  return sayings.length > 0 && sayings.every(isPlain) && !isReplacing && !write.answering?.confirm ? ABSENT : CHECKED;
}
