import { capitalise } from '@/lib/core/base/prose';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { subjectWordsOf } from '@/lib/language/overlap';
import { MONTH } from '@/lib/language/readers/calendar-words';
import { resolveDate } from '@/lib/language/resolve-date';
import { covering, fold, oneOf, type Span } from '@/lib/language/text';
import { type FoundAct, type Kept, POLITELY, readForgetting } from './forgetting';

const NEXT_TIME = String.raw`(?:for (?:next time|(?:the |my |our |all |any )*future(?: reference| \w+s)?)|in (?:the )?future|going forward)`;
const KEEPING = `(?:always )?(?:remember|(?:keep|bear)(?: that| this)? in mind|(?:do ?n[o']?t|never) forget|(?:make|take) (?:a )?note(?: of)?)(?: that| this)??(?: ${NEXT_TIME})?`;
const REMEMBER = new RegExp(
  String.raw`${POLITELY}(?:${KEEPING}|(?:note|save|keep|store)(?: that| this| it)? ${NEXT_TIME}|(?:something|worth|one thing) (?:to remember|remembering)(?: ${NEXT_TIME})?|${NEXT_TIME}|from now on)(?:[ ,]+(?:please )?(?:${KEEPING}|note))?(?:[ ,]+please)?(?: this)?[ ,:-]+(?:that )?(?!(?:me|us|when|where|what|who|how|which|the last)\b)(?=\S)`,
);
/** After what it points at: "we never take boats, remember that". */
const REMEMBER_THAT = new RegExp(
  String.raw`${POLITELY}(?:${KEEPING}|(?:note|save|keep)(?=.*${NEXT_TIME}))(?: that| this| it)?(?: ${NEXT_TIME})?(?: please)?\W*$`,
);
const EARLIER =
  '(?:last (?:time|year|trip|visit|stay|booking)|(?:previous|earlier|other|past) (?:time|trip|visit|stay|booking)s?|previously)';
const RECALL = oneOf(
  String.raw`\b(?:did|was|were|(?:remind|tell) (?:me|us))\b.*\b${EARLIER}\b|\b${EARLIER}\b.*\b(?:did|was|were)\b`,
  '^(?:where|who|which \\w+|how many(?: \\w+){0,2}) (?:did|have) (?:i|we) (?!say|tell|said|told|put|choose|pick)|^when did (?:i|we) |^who (?:came|was with|do i (?:usually )?travel)',
  String.raw`\b(?:what do you (?:remember|know about (?:me|us))|do you (?:still )?remember)\b|\b(?:(?:have|did) (?:i|we)|(?:i|we) had)\b.*\bbefore$`,
  String.raw`\b(?:where|when|(?:which|what) \w+)(?: (?:was|is) it)?(?: that)? (?:i|we) (?:stayed|came|went|were|booked|had)\b`,
  String.raw`^(?:what|where) (?:was|is) the .*\b(?:i|we) (?:stayed|went|booked|had|were)\b|^whats the .*\b(?:i|we) stayed\b`,
  String.raw`^(?:where|what \w+|which \w+) (?:were (?:we|i)|was i|did (?:i|we) (?:stay|book|have|go|use))\b|\bwhere did (?:i|we) (?:stay|go|sleep)\b`,
  String.raw`^(?:where|when|which \w+|how many)\b.*\b(?:next|upcoming|other|first) (?:trip|visit|stay|booking)\b`,
  String.raw`^how many (?:of us|people|nights|\w+ (?:we|i))\b.*\b(?:were|was|came|stayed)\b.*\b(?:${MONTH})\b`,
  String.raw`^(?:where|which \w+) (?:are we|am i) (?:staying|booked|going)\b.*\b(?:${MONTH})\b`,
);
const SAME_AGAIN = new RegExp(
  String.raw`\bsame\b.*\b(?:as|like) (?:our |the )?(?:${EARLIER}|before|in (?:${MONTH}))\b`,
);

/** Each clause that may open a request is tried with all that follow it, so a long list would stall the server. */
const LATEST_OPENING = 8;

/** Reads whole sentences, as what is to be remembered may run over several clauses. */
export function readMemoryActs(message: Message, state: State, kept: Kept): FoundAct[] {
  if (!message.workflow.memory) return [];
  const sentences = [...new Set(message.clauses.map(({ sentence }) => sentence))];
  return sentences.flatMap((sentence): FoundAct[] => {
    const all = message.clauses.filter((clause) => clause.sentence === sentence);
    const recalls = all.filter(
      (clause) => SAME_AGAIN.test(clause.plain) || (isAsking(message, clause) && RECALL.test(clause.plain)),
    );
    if (recalls.length > 0) {
      const isAgain = recalls.some(
        ({ plain, mood }) => SAME_AGAIN.test(plain) && mood !== 'question' && !/\b(?:not|dont)\b/.test(plain),
      );
      return [{ type: 'recall', isAgain, clauses: recalls, quote: quoteOf(message, covering(...recalls)) }];
    }
    for (const index of all.slice(0, LATEST_OPENING).keys()) {
      const clauses = all.slice(index);
      const acts = [...readPin(message, clauses), ...readForgetting(message, clauses, state, kept)];
      if (acts.length > 0) return acts;
    }
    return [];
  });
}

/** "Last time was lovely" tells, and asks nothing. */
const isAsking = ({ text }: Message, { mood, plain, end }: Clause) =>
  mood === 'question' || text[end] === '?' || plain.includes('remind');

const foldedAt = ({ text }: Message, { start, end }: Span) => fold(text.slice(start, end));

function readPin(message: Message, own: Clause[]): FoundAct[] {
  const span = covering(...own);
  if (REMEMBER_THAT.test(foldedAt(message, span))) {
    const earlier = message.clauses.filter(({ end }) => end <= span.start);
    const meant = earlier.filter(({ sentence }) => sentence === earlier.at(-1)?.sentence);
    return meant.length > 0 ? pinOf(message, [...meant, ...own], covering(...meant)) : [];
  }
  const lead = REMEMBER.exec(foldedAt(message, span))?.[0];
  return lead ? pinOf(message, own, { start: span.start + lead.length, end: span.end }) : [];
}

/** The kinds of value that can hold for another conversation too. */
const LASTING = ['number', 'proper', 'money', 'headcount'];

function pinOf(message: Message, clauses: Clause[], content: Span): FoundAct[] {
  const mentions = clauses.flatMap((clause) => clause.mentions);
  const last = mentions.at(-1);
  const lead =
    last?.kind === 'date' &&
    last.end >= content.end - 1 &&
    /(?<!stay\w*|here|leav\w+) (?:until|till) (?:the )?$/i.exec(message.text.slice(0, last.start));
  // "Don't forget that we land at six" is about this conversation.
  if (!lead && mentions.some(({ kind }) => !LASTING.includes(kind)) && !isHabit(clauses)) return [];
  if (
    clauses.some(({ plain }) => /\b(?:for this \w+|this time|this once)\b/.test(plain)) &&
    !isHabit(clauses)
  )
    return [];
  const words = quoteOf(message, { start: content.start, end: lead ? lead.index : content.end });
  const until = lead ? resolveDate(last.parts, { today: message.today }) : undefined;
  const text = capitalise(words.replace(/[ ,]+(?:please|thanks)$/i, ''));
  return subjectWordsOf(text).length > 0
    ? [{ type: 'pin', text, until, clauses, quote: quoteOf(message, covering(...clauses)) }]
    : [];
}

const isHabit = (clauses: Clause[]) =>
  clauses.some(({ plain }) =>
    /\b(?:always|never|usually|every|prefer|next time|future|from now on)\b/.test(plain),
  );

const ONLY_NOW =
  /\b(?:for this \w+|this time|just this once|this once|on behalf of|booking (?:this |it )?for (?:my|a|our))\b/;

/** Keeps an answer or a retraction out of memory where its sentence says that it is a one-off. */
export function markOneOffs({ workflow, clauses }: Message, found: readonly Finding[]): Finding[] {
  const from = clauses.find(({ plain }) => ONLY_NOW.test(plain) && !/\b(?:too|as well|future)\b/.test(plain));
  return found.map((finding) => {
    const operation = 'operation' in finding ? finding.operation : undefined;
    const isOnce =
      from &&
      (operation?.type === 'answer' || operation?.type === 'retract') &&
      workflow.fields.get(operation.field)?.remembered &&
      finding.clause.sentence >= from.sentence;
    return isOnce ? { ...finding, operation: { ...operation, once: true } } : finding;
  });
}
