import type { MemoryOf } from '@/lib/core/memory';
import { capitalise } from '@/lib/core/prose';
import { type Clause, informs } from '@/lib/language/clauses';
import { type Message, quoteOf } from '@/lib/language/message';
import { overlapOf } from '@/lib/language/overlap';
import { resolveDate } from '@/lib/language/resolve-date';
import { covering, fold, oneOf } from '@/lib/language/text';

/** What a message asks of memory. */
export type MemoryAct = { clauses: Clause[]; quote: string } & (
  | { type: 'pin'; text: string; until?: string }
  | { type: 'unpin'; pinId: string }
  | { type: 'recall' }
);

const POLITELY = String.raw`^\W*(?:(?:ok|okay|oh|and|also|but|btw|please|just|do|you can|(?:can|could|will|would) you|i(?:'?d| would) like you to|i want you to)[ ,]+)*`;
const NEXT_TIME = 'for (?:next time|(?:the )?future(?: reference| \\w+s)?)';
const REMEMBER = new RegExp(
  String.raw`${POLITELY}(?:(?:always )?(?:remember|(?:keep|bear) in mind|(?:do ?n[o']?t|never) forget)(?: ${NEXT_TIME})?|(?:make a )?note ${NEXT_TIME}|${NEXT_TIME}|from now on)(?:[ ,]+please)?(?: this)?[ ,:-]+(?:that )?(?!(?:me|us|when|where|what|who|how|which|the last)\b)(?=\S)`,
);
const FORGET = new RegExp(
  String.raw`${POLITELY}(?:forget|stop remembering|(?:no need to|don'?t) remember|(?:remove|delete) (?:the|my|that) note)(?: that| about| what i (?:said|told you) about)* (?=\S)`,
);
const EARLIER = `(?:last (?:time|year|trip|visit|stay|booking)|(?:previous|earlier|other|past) (?:time|trip|visit|stay|booking)s?|previously)`;
const RECALL = oneOf(
  String.raw`\b(?:did|was|were|remind (?:me|us))\b.*\b${EARLIER}\b|\b${EARLIER}\b.*\b(?:did|was|were)\b`,
  String.raw`^(?:where|when|who|which \w+|how many(?: \w+){0,2}) (?:did|have) (?:i|we) (?!say|tell|said|told|put|choose|pick)|^when did (?:i|we) |^who (?:came|was with|do i (?:usually )?travel)`,
  String.raw`\b(?:what do you (?:remember|know about (?:me|us))|do you (?:still )?remember)\b|^(?:have|did) (?:i|we)\b.*\bbefore$`,
);
const SAME_AGAIN = new RegExp(String.raw`\bsame\b.*\b(?:as|like) (?:our |the )?(?:${EARLIER}|before)\b`);

/** Reads whole sentences, as what is to be remembered may run over several clauses. */
export function readMemoryActs(message: Message, pins: readonly MemoryOf<'pin'>[]): MemoryAct[] {
  if (!message.workflow.memory) return [];
  const sentences = [...new Set(message.clauses.map(({ sentence }) => sentence))];
  return sentences.flatMap((sentence): MemoryAct[] => {
    const all = message.clauses.filter((clause) => clause.sentence === sentence);
    const recalls = all.filter(
      (clause) =>
        SAME_AGAIN.test(clause.plain) ||
        ((!informs(clause) || /^remind/.test(clause.plain)) &&
          isAsking(message, clause) &&
          RECALL.test(clause.plain)),
    );
    if (recalls.length > 0)
      return [{ type: 'recall', clauses: recalls, quote: quoteOf(message, covering(...recalls)) }];

    for (const index of all.keys()) {
      const clauses = all.slice(index);
      const act = readPin(message, clauses) ?? readUnpin(message, clauses, pins);
      if (act) return [act];
    }
    return [];
  });
}

/** "Last time was lovely" tells, and asks nothing. */
const isAsking = ({ text }: Message, { mood, plain, end }: Clause) =>
  mood === 'question' || text[end] === '?' || /\bremind\b/.test(plain);

function readPin(message: Message, clauses: Clause[]): MemoryAct | undefined {
  const span = covering(...clauses);
  const lead = REMEMBER.exec(fold(message.text.slice(span.start, span.end)))?.[0];
  if (!lead) return undefined;
  const mentions = clauses.flatMap((clause) => clause.mentions);
  const last = mentions.at(-1);
  const untilWord =
    last?.kind === 'date' && / (?:until|till) (?:the )?$/i.exec(message.text.slice(0, last.start));
  const ends =
    untilWord &&
    last.end >= span.end - 1 &&
    !/\b(?:stay\w*|t?here|leav\w+)$/i.test(message.text.slice(0, untilWord.index));
  // "Don't forget that we land at six" is about this conversation.
  if (!ends && mentions.some(({ kind }) => kind !== 'number' && kind !== 'proper') && !isHabit(clauses))
    return undefined;
  const words = quoteOf(message, { start: span.start + lead.length, end: ends ? untilWord.index : span.end });
  const until = ends ? resolveDate(last.parts, { today: message.today }) : undefined;
  const text = capitalise(words.replace(/[ ,]+(?:please|thanks)$/i, ''));
  return { type: 'pin', text, until, clauses, quote: quoteOf(message, span) };
}

/** It holds beyond this conversation, even where it also answers a field. */
export const isHabit = (clauses: Clause[]) =>
  clauses.some(({ plain }) =>
    /\b(?:always|never|usually|every|prefer|next time|future|from now on)\b/.test(plain),
  );

function readUnpin(
  message: Message,
  clauses: Clause[],
  pins: readonly MemoryOf<'pin'>[],
): MemoryAct | undefined {
  const span = covering(...clauses);
  const text = message.text.slice(span.start, span.end);
  const lead = FORGET.exec(fold(text))?.[0];
  const [only, other] = lead ? pins.filter((pin) => overlapOf(text.slice(lead.length), pin.text) > 0.5) : [];
  return only && !other
    ? { type: 'unpin', pinId: only.id, clauses, quote: quoteOf(message, span) }
    : undefined;
}
