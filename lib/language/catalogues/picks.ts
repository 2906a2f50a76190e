import { type Clause, informs } from '@/lib/language/clauses';
import { words as wordSet } from '@/lib/language/common-words';
import { answerFrom, type Finding } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { leadersOf, ordersIn } from './orders';
import { type Choice, choicesOf, keysOf, referencesIn, soleOf, unreadAmong } from './references';

const PICKING = wordSet(
  'book choose give lovely nice option perfect pick reserve see sounds stay suits take looks choice',
);
const TAKING =
  /\b(?:take|have|choose|pick|go (?:with|for)|book|reserve) (?:it|that|this)\b|^(?:that|this) one\b/;

/** The option on show that a clause points at, without naming it: "the first one", "the cheaper one", "we'll take that". */
export function pickIn(
  message: Message,
  choice: Choice,
  clause: Clause,
): { id: string; unsure: boolean } | undefined {
  const { shown, catalogue, field } = choice;
  const { words, plain } = clause;
  if (shown.length === 0) return undefined;
  const { options, features, subjects } = referencesIn(message, choice, words);
  const orders = ordersIn(words);
  const [ranking] = orders;
  if (unreadAmong(words, [...options, ...features, ...subjects, ...orders], PICKING).length > 0)
    return undefined;
  if (
    !/\b(?:the|it|that|this)\b|^(?:first|second|third|last)\b/.test(plain) ||
    /\b(?:too|see|make|than)\b/.test(plain)
  )
    return undefined;

  const fitting = shown.filter((id) =>
    features.every(({ key }) => catalogue.options.get(id)?.features?.includes(key)),
  );
  if (ranking) {
    const id = soleOf(leadersOf(catalogue, fitting, ranking.order));
    // "The cheapest" may be the cheapest of all.
    const isOutdone = (id: string) =>
      ranking.degree === 'most' &&
      !leadersOf(catalogue, [...catalogue.options.keys()], ranking.order).includes(id);
    return id && options.length === 0 ? { id, unsure: features.length === 0 && isOutdone(id) } : undefined;
  }
  const placed = options.filter(({ start }) =>
    /^(?:first|1st|second|2nd|third|3rd|fourth|fifth|last|former|latter|top|middle)\b/i.test(
      message.text.slice(start),
    ),
  );
  const isDescribed = features.length > 0 && /\bthe (?:\w+ )?one\b|\b(?:book|reserve) the\b/.test(plain);
  const id =
    options.length > 0
      ? soleOf(keysOf(placed))
      : isDescribed || TAKING.test(plain)
        ? soleOf(fitting)
        : undefined;
  // The open question may have a first answer, or take a yes, of its own.
  const { asked, answering } = message;
  const isRivalled =
    asked?.address !== field.address &&
    (placed.length > 0 ? Boolean(answering?.options?.length) : asked?.kind === 'boolean' && !isDescribed);
  const isForQuestion = isRivalled && placed.length > 0 && shown.length === 1;
  return id && !isForQuestion ? { id, unsure: isRivalled } : undefined;
}

export function readPicks(message: Message): Finding[] {
  const choices = choicesOf(message);
  return message.clauses
    .filter((clause) => informs(clause) && !message.answering?.either)
    .flatMap((clause) =>
      choices.flatMap((choice) => {
        const pick = pickIn(message, choice, clause);
        const { field } = choice;
        // "The last one looks nice, but is it free?" has decided nothing yet.
        const hasDoubt = message.clauses.some(
          (each) => each.sentence === clause.sentence && each.turns && !informs(each),
        );
        return pick
          ? answerFrom(message, {
              clause,
              span: clause,
              field,
              value: pick.id,
              unsure: pick.unsure || hasDoubt,
            })
          : [];
      }),
    );
}
