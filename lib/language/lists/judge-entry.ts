import { type Json, sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import { ABSENT, CHECKED, INFERRED, type Judge, type Verdict, type Write } from '@/lib/core/grounding/judge';
import { isPutForward } from '@/lib/core/grounding/propose';
import { placeInList } from '@/lib/core/lists/addresses';
import type { Operation } from '@/lib/core/operations';
import { words } from '@/lib/language/common-words';
import { isPersonWord } from '@/lib/language/people';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { findPhrases, fold, isCapitalised, overlaps, type Word, wordsOf } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { addressOfPart, entrySceneOf, type ListScene, twinValueOf } from './known-list';
import { readLists } from './read-lists';
import type { Saying } from './read-piece';
import { isNamed, sayingsIn } from './sayings';
import { entriesMeant } from './which-entry';
import { nameIn } from './writes';

/** One message is quoted by every value of every entry in it, and is taken apart once. */
const lastRead = new WeakMap<Field, { key: string; sayings: Saying[] }>();

function sayingsOf({ text, answering, scene }: Write, list: ListScene): Saying[] {
  const asked = placeInList(answering?.field ?? '')?.key;
  const key = JSON.stringify([
    text,
    asked,
    scene.today,
    list.parts.map((part) => twinValueOf(list, part.key)),
  ]);
  const last = lastRead.get(list.field);
  const sayings = last?.key === key ? last.sayings : sayingsIn(list, text, asked);
  lastRead.set(list.field, { key, sayings });
  return sayings.filter(({ piece }) => !piece.isIdle);
}

const isQuoted = ({ span: [start, end] }: Write, saying: Saying) => overlaps(saying, { start, end });
const isAlike = (a: Json, b: Json) =>
  typeof a === 'string' && typeof b === 'string' ? fold(a) === fold(b) : sameValue(a, b);
const wordsIn = (value: Json) => wordsOf(fold(String(value))).filter(({ text }) => text !== 'and');
const standsIn = (text: string) => (word: Word) => findPhrases(wordsIn(text), [word.text]).length > 0;

const GROUPS = words('all both else everybody everyone others remainder remaining rest them they us we');
const TIMES_OF_DAY = words('day morning afternoon evening night later earlier');

/** How many "the others" are, and which "the same day" is, are worked out and stand in no word. */
function refersTo({ kind }: KnownField, { piece }: Saying): boolean {
  return piece.words.some(({ text }) =>
    kind === 'headcount' ? GROUPS.has(text) || isPersonWord(text) : kind === 'date' && TIMES_OF_DAY.has(text),
  );
}

/** What the built-in model would save. */
export const operationsRead = ({ text, scene, answering }: Write): Operation[] =>
  readLists(text, scene, answering).operations.filter(({ unsure }) => !unsure);

/** A value is checked only where it was said of this very entry. */
export function judgeValue(write: Write, list: ListScene, judgeSingle: Judge): Verdict {
  const { field, value, answering, text } = write;
  const part = list.workflow.fields.get(addressOfPart(field.key));
  if (!part) return INFERRED;
  const entry = list.entries.find(({ id }) => id === field.entry?.id);
  const isAsked = answering?.field === field.address && !answering.confirm;
  const isPut = isPutForward(answering, { type: 'answer', field: field.address, value });
  const isNaming = part === list.naming;
  const all = sayingsOf(write, list);
  const quoted = all.filter((saying) => isQuoted(write, saying));
  const isAbout = (saying: Saying) =>
    isNamed(list, saying) ? entriesMeant(list, saying).some((each) => each === entry) : isAsked;
  const about = (isNaming || !entry ? quoted : all.filter(isAbout)).filter(
    ({ strange }) => strange.length === 0,
  );

  const said = about.flatMap((saying) => saidOf(list, text, saying, part));
  const match = said.find((each) => isAlike(each.value, value));
  // With two Toms, the words don't say which.
  const isOne =
    isNaming ||
    isAsked ||
    !entry ||
    about.length > 1 ||
    about.every((saying) => entriesMeant(list, saying).length <= 1);
  if (match) return match.isSure && isOne ? CHECKED : INFERRED;
  const terms = [entry?.values[part.key] ?? '', ...said.map((each) => each.value)].join(' ');
  if (part.terms && said.length > 0 && wordsIn(value).every(standsIn(terms))) return CHECKED;
  if (
    operationsRead(write).some(
      (each) => each.type === 'answer' && each.field === field.address && isAlike(each.value, value),
    )
  )
    return CHECKED;

  if (said.length === 0 && quoted.some((saying) => refersTo(part, saying))) return INFERRED;

  const isFreeText = ['name', 'text', 'place'].includes(part.kind);
  const occurs = isFreeText && wordsIn(value).some(standsIn(text));
  const isInQuote = part.kind !== 'name' && wordsIn(value).every(standsIn(text.slice(...write.span)));
  if (!isPut && !occurs) {
    // "Saturday" allows more than the readers' first choice.
    if (!isFreeText && !isNaming && part.kind !== 'date' && said[0]?.isSure)
      return entry?.values[part.key] === undefined ? ABSENT : { is: 'disputed', reading: said[0].value };
    // Words that are read to the end would have shown the value.
    const isRead = quoted.length > 0 && quoted.every((saying) => isPlainEntry(list, text, saying));
    if (isRead && !isInQuote && (isNaming || (about.length > 0 && said.length === 0))) return ABSENT;
  }

  const verdict = judgeSingle({
    ...write,
    scene: entrySceneOf(list, entry),
    field: part,
    answering:
      isPut || isAsked ? { field: part.address, proposal: isPut ? value : undefined } : answering && {},
  });
  if (verdict.is === 'absent') {
    const isSaid = quoted.some(({ values }) => values.some((each) => isAlike(each.value, value)));
    return isSaid || isInQuote || (occurs && part.kind !== 'name') ? INFERRED : ABSENT;
  }
  // The judge of single answers knows that the value was said, but not of whom.
  return isAsked || (verdict.is === 'checked' && (isPut || isNaming)) ? verdict : INFERRED;
}

function saidOf(
  list: ListScene,
  text: string,
  saying: Saying,
  part: KnownField,
): { value: Json; isSure: boolean }[] {
  const isFirm = !saying.isHedged && saying.verb !== 'remove';
  if (part === list.naming && saying.name.length > 0)
    return [{ value: nameIn(list, text, saying), isSure: isFirm }];
  return saying.values
    .filter((each) => each.part === part && !each.isDenied)
    .map(({ value, unsure }) => ({ value, isSure: isFirm && !unsure }));
}

/** Words of another language also stand together like a name, so only one that is written as a name counts. */
function isPlainEntry(list: ListScene, text: string, saying: Saying): boolean {
  const isWritten = (word: Word) =>
    isEnglish(word.text) || (list.of === 'people' && isCapitalised(text.slice(word.start)));
  return (
    saying.strange.length === 0 &&
    isNamed(list, saying) &&
    saying.name.every((word) => word.text.length <= 2 || isWritten(word))
  );
}

/** The write's value is the entry's address. Only words that plainly say something else count against it. */
export function judgeRemoval(write: Write, list: ListScene): Verdict {
  const quoted = sayingsOf(write, list).filter((saying) => isQuoted(write, saying));
  const removesIt = (saying: Saying) =>
    saying.verb === 'remove' && entriesMeant(list, saying).some(({ address }) => address === write.value);
  const saysOther = (saying: Saying) =>
    isPlainEntry(list, write.text, saying) &&
    !removesIt(saying) &&
    (saying.verb !== undefined || (saying.isStatement && saying.values.length > 0 && !saying.namesList));
  const mayReplace = write.answering?.confirm || /\b(?:instead|place|only|just)\b/i.test(write.text);
  return quoted.length > 0 && quoted.every(saysOther) && !mayReplace ? ABSENT : CHECKED;
}
