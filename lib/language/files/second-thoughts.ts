import { filesIn } from '@/lib/core/files/files';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { proposalFromFile } from '@/lib/core/grounding/proposals';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { type Clause, informs } from '@/lib/language/clauses';
import { FILLER, NEGATIONS, REMOVAL } from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { findPhrases, fold, wordsOf } from '@/lib/language/text';
import { wordsForFiles } from './read-attached';

const MISTAKEN = /\b(?:wrong|old|outdated|out of date|by (?:mistake|accident)|not (?:mine|the right))\b/;
const SETTING_ASIDE = /\b(?:ignore|disregard|never mind) (?:it|that|this)\b/;
const TAKING_OUT = /\b(?:delete|take\b.*\b(?:out|off|away)|get rid)\b/;
const OF_ANY_NAME = /^(?:img|image|photo|pic|scan|dsc|pxl|jpe?g|png|webp|pdf|ics|eml)$/;

/** "That's my old ticket" turns a file's card down, and "remove the cat one" takes a file out of its answer. */
export function readSecondThoughts(message: Message, state: State): { spent: Clause[]; found: Finding[] } {
  const clauses = state.files ? message.clauses.filter(informs) : [];
  const nouns = clauses.length > 0 ? wordsForFiles(message.workflow) : [];
  const isOfFile = ({ words }: Clause) => findPhrases(words, nouns).length > 0;
  const disowning = clauses.find((clause) => MISTAKEN.test(clause.plain) && isOfFile(clause));
  const does = (clause: Clause, operation: Operation) => ({
    // A "right," or an "oops" beside it is no yes, and asks nothing.
    spent: clauses.filter(
      (each) => each === clause || (each.sentence === clause.sentence && each.mentions.length === 0),
    ),
    found: [{ clause, operation: { ...operation, quote: quoteOf(message, clause) } }],
  });

  const isOnCard = message.answering?.confirm?.some(
    (each) => proposalFromFile(state, each) || (each.type === 'answer' && filesIn(each.value).length > 0),
  );
  const refusing = disowning ?? clauses.find(({ plain }) => SETTING_ASIDE.test(plain));
  if (isOnCard && refusing) return does(refusing, { type: 'dismiss' });

  const removing = clauses.find(
    ({ plain, words }) =>
      (words.some(({ text }) => REMOVAL.has(text)) || TAKING_OUT.test(plain)) &&
      !words.some(({ text }) => NEGATIONS.has(text)),
  );
  const clause = removing ?? disowning;
  const held = [...message.workflow.fields.values()].flatMap((field) =>
    field.takes ? filesIn(valueOnRecord(state, field)).map((file) => ({ field, file })) : [],
  );
  if (!clause || held.length === 0) return { spent: [], found: [] };
  const said = fold(quoteOf(message, clause));
  const spelt = held.filter(({ file }) => fold(message.typed).includes(fold(file.name)));
  const hinted = held.filter(({ file }) =>
    wordsOf(fold(file.name)).some(
      ({ text }) =>
        !OF_ANY_NAME.test(text) && !FILLER.has(text) && wordsOf(said).some((word) => word.text === text),
    ),
  );
  const isOfLatest =
    clause === disowning || (/\b(?:last|latest|that)\b/.test(clause.plain) && isOfFile(clause));
  const latest = isOfLatest ? held.filter(({ file }) => file.id === state.files?.at(-1)?.id) : [];
  const [meant, other] =
    [spelt, /\bone\b/.test(clause.plain) || isOfFile(clause) ? hinted : [], latest].find(
      ({ length }) => length > 0,
    ) ?? [];
  if (!meant || other) return { spent: [], found: [] };
  const { field, file } = meant;
  const unsure = spelt.length === 0;
  return does(
    clause,
    field.takes?.several
      ? { type: 'answer', field: field.address, value: [file], mode: 'remove', unsure }
      : { type: 'retract', field: field.address, unsure },
  );
}
