import { answerOf, type Field } from '@/lib/core/definition/workflow';
import type { Operation } from '@/lib/core/operations';
import { smallTalkIn } from '@/lib/language/acts/small-talk';
import { isStalling } from '@/lib/language/assign/open-question';
import { type Clause, describesCompanion, hasSubject, informs } from '@/lib/language/clauses';
import { CHATTER, FILLER, NEGATIONS, REMOVAL, words } from '@/lib/language/common-words';
import { fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { contains, covering, findPhrases, fold, type Span, type Word, wordsOf } from '@/lib/language/text';
import { sentenceOf } from '@/lib/language/unread';
import { type ListReading, NOTHING, reading, together } from './writes';

const LONGEST_ENTRY = 5;
const SHARED_ROOT = 6;
const LEADING = words('add include remove delete drop take off list longer anymore known following plus');
const LINKING = words('is are to a an the my our also now just only actually include should be following');
const isGrammar = ({ text }: Word) =>
  FILLER.has(text) || CHATTER.has(text) || NEGATIONS.has(text) || LEADING.has(text);

/** Sets, adds to and takes from the lists whose entries are any words at all, such as allergies. */
export function readStrings(message: Message): ListReading {
  const fields = fieldsOfKind(message, 'list').filter(({ options }) => options.size === 0);
  return together(fields.map((field) => readField(message, field)));
}

function readField(message: Message, field: Field): ListReading {
  const stored = [answerOf(message.answers, field.address) ?? []].flat().map(String);
  const { asked, answering, isCorrection, isOpening } = message;
  const isAsked = asked === field && !answering?.confirm && !answering?.flagId && !isOpening;
  const telling = message.clauses.filter(
    (clause) => informs(clause) && !describesCompanion(clause) && !isStalling(clause) && !smallTalkIn(clause),
  );
  const readings: ListReading[] = [];
  const used = new Set<Clause>();
  for (const clause of telling) {
    if (used.has(clause)) continue;
    const label = labelIn(clause, field);
    const isRemoval = clause.words.some(
      ({ text }, index) =>
        REMOVAL.has(text) ||
        text === 'delete' ||
        (NEGATIONS.has(text) &&
          (index > 0 || text !== 'no' || (label && clause.words[1]?.start === label.start))),
    );
    const isReply =
      isAsked && (clause.mentions.length === 0 || !isCorrection) && !/^(?:undo|redo)\b/.test(clause.plain);
    // Without its label, "I can't have nuts" takes nothing off the allergies.
    const isCommand = /^(?:(?:can|could) you )?(?:please )?(?:remove|delete|drop|scratch|take|cross)\b/.test(
      clause.plain,
    );
    if (!label && !isReply && !isCommand) continue;
    const clauses = [clause, ...carryOn(message, clause, telling, field)];
    const said = clauses.flatMap((each) => entriesIn(message, each, each === clause ? label : undefined));
    const span = covering(...clauses);
    const write = (value: string[], mode: 'set' | 'add' | 'remove'): Operation => ({
      type: 'answer',
      field: field.address,
      value,
      mode,
      quote: quoteOf(message, span),
      unsure: clause.hedged || undefined,
    });
    const done = (operations: Operation[], ...doubts: string[]) => {
      for (const each of clauses) used.add(each);
      readings.push(reading(message.typedSpan(span), operations, ...doubts));
    };

    if (said.length === 0) {
      const isNone = label
        ? isRemoval
        : isReply && telling.length === 1 && /^(?:no|none|nope|nothing)\b/.test(clause.plain);
      if (isNone && (field.required || stored.length > 0)) done([write([], 'set')]);
    } else if (isRemoval) {
      const gone = stored.filter((entry) =>
        said.some((each) => findPhrases(wordsOf(fold(entry)), [each]).length > 0),
      );
      if (gone.length > 0) done([write(gone, 'remove')]);
      else if (label) done([], `“${field.label}” doesn’t have that, so I’ve left it as it is.`);
    } else {
      const isWhole =
        label &&
        /^ (?:are|is|to|should be)\b/.test(message.text.slice(label.end)) &&
        fold(quoteOf(message, label)) === fold(field.label);
      const fresh = said.filter((each) => !stored.some((entry) => fold(entry) === fold(each)));
      if (isWhole && !/\b(?:also|other|add)\b/.test(clause.plain)) done([write(said, 'set')]);
      else done(fresh.length > 0 ? [write(fresh, 'add')] : []);
    }
  }
  return readings.length > 0 ? together(readings) : NOTHING;
}

/** The label, a cue, or another form of the label's word: "allergic" for "Allergies". */
function labelIn({ words }: Clause, { label, cues = [] }: Field): Span | undefined {
  const root = fold(label).split(' ').at(-1)?.slice(0, SHARED_ROOT) ?? '';
  return (
    findPhrases(words, [label])[0] ??
    words.find(({ text }) => root.length === SHARED_ROOT && text.startsWith(root)) ??
    findPhrases(words, cues)[0]
  );
}

/** The short clauses or lines that go on with a list. */
function carryOn(message: Message, clause: Clause, telling: Clause[], field: Field): Clause[] {
  const isHeading =
    /^\s*\n/.test(message.text.slice(clause.end)) &&
    /:\s*$/.test(message.text.slice(clause.start, clause.end));
  const later = (isHeading ? message.clauses : sentenceOf(message, clause)).filter(
    ({ start }) => start > clause.start,
  );
  const end = later.findIndex(
    (each) =>
      !telling.includes(each) ||
      each.turns ||
      hasSubject(each) ||
      each.mentions.some(({ kind }) => kind !== 'number' && kind !== 'proper') ||
      (each.words.length > LONGEST_ENTRY && !labelIn(each, field)) ||
      each.words.some(({ text }) => NEGATIONS.has(text) || /^(?:add|remove|is|are)$/.test(text)),
  );
  return later.slice(0, end === -1 ? undefined : end);
}

/** The words of a clause without the grammar around them. A labelled line is one clause, commas and all. */
function entriesIn(message: Message, clause: Clause, label?: Span): string[] {
  const groups: Word[][] = [[]];
  for (const [index, word] of clause.words.entries()) {
    const gap = message.text.slice(clause.words[index - 1]?.end, word.start);
    const isLabel = label ? contains(label, word) : false;
    const isBreak = isLabel || ['and', 'or'].includes(word.text);
    if (isBreak || (index > 0 && /[,;/]/.test(gap))) groups.push([]);
    if (!isBreak) groups.at(-1)?.push(word);
  }
  return groups.flatMap((group) => {
    const own = group.slice(
      group.findIndex((word) => !isGrammar(word)),
      group.findLastIndex((word) => !isGrammar(word)) + 1,
    );
    // "My allergies are really bad in spring" names none.
    const isLinked =
      !label ||
      group
        .slice(
          0,
          group.findIndex((word) => !isGrammar(word)),
        )
        .every(({ text, start }) => start < label.end || LINKING.has(text));
    const isEntry =
      isLinked &&
      own.some((word) => !isGrammar(word)) &&
      own.length <= LONGEST_ENTRY &&
      !own.every(({ text }) => /^(?:\w+ly|\d+)$/.test(text) && text !== 'jelly');
    return isEntry ? quoteOf(message, covering(...own)) : [];
  });
}
