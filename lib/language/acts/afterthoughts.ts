import type { Json } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import { informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { answerFrom, fieldsOf } from '@/lib/language/finding';
import { isJustGiven } from '@/lib/language/just-given';
import type { Message } from '@/lib/language/message';
import { cuesOf, dateOf, fieldsOfKind } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { MONTH_NAMES, monthOf } from '@/lib/language/readers/calendar-words';
import { resolveDate } from '@/lib/language/resolve-date';
import { findPhrases } from '@/lib/language/text';
import { isFullyRead, strangeWords } from '@/lib/language/unread';

/** A "pm" sent after its time belongs to that time. */
export function readHalfOfDay(message: Message, state: State): Finding[] {
  const [clause, other] = message.clauses;
  const half =
    /^(?:(?:no|thats|its|i meant?) )*(?:([ap]) ?m|in the (?:(morning)|afternoon|evening)|at night)$/.exec(
      clause?.plain ?? '',
    );
  const field = fieldsOfKind(message, 'time').find(({ address }) => isJustGiven(message, state, address));
  const time = state.answers[field?.address ?? '']?.value;
  if (!clause || other || !half || !field || typeof time !== 'string') return [];
  const hour = (Number(time.slice(0, 2)) % 12) + (half[1] === 'a' || half[2] ? 0 : 12);
  return [
    answerFrom(message, {
      clause,
      span: clause,
      field,
      value: String(hour).padStart(2, '0') + time.slice(2),
    }),
  ];
}

/** "I meant January, not December" keeps the days, and proposes them in the other month. */
export function readOtherMonth(message: Message): Finding[] {
  const { clauses, mentions, isCorrection, today } = message;
  const named = clauses.filter(informs).flatMap((clause) =>
    clause.words
      .filter(({ text }) => MONTH_NAMES.includes(text))
      .map((span) => ({
        clause,
        span,
        month: monthOf(span.text),
        isDenied: isNegated(clauses, clause, span),
      })),
  );
  const [meant, other] = named.filter(({ isDenied }) => !isDenied);
  const denied = named.find(({ isDenied }) => isDenied);
  if (
    !meant ||
    other ||
    !denied ||
    !(isCorrection || isFullyRead(message, meant.clause)) ||
    mentions.length > 0
  )
    return [];
  return fieldsOfKind(message, 'date').flatMap((field) => {
    const [, month, day] = (dateOf(message, field.address) ?? '').split('-').map(Number);
    const value =
      month === denied.month &&
      !field.prepareFrom &&
      resolveDate({ month: meant.month, day }, { today, isPast: field.notInFuture });
    return value
      ? answerFrom(message, { clause: meant.clause, span: meant.span, field, value, unsure: true })
      : [];
  });
}

/** Talk of a held answer ("we're flying after all") may mean that its condition holds again, so that is asked. */
export function readRevival(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const { workflow, answers } = message;
  const fields = [...workflow.fields.values()];
  for (const held of fields.filter(({ address }) => state.answers[address]?.status === 'held')) {
    const clause = message.clauses.find((each) => {
      const isCued = findPhrases(each.words, cuesOf(held)).some(
        (cue) => !isNegated(message.clauses, each, cue),
      );
      const own = fieldsOf(found.filter((finding) => finding.clause === each));
      return (
        informs(each) && (own.includes(held.address) || (isCued && strangeWords(message, each).length <= 1))
      );
    });
    const revivals = (clause ? fields : []).flatMap((field) => {
      if (answerOf(answers, field.address) === undefined || !['boolean', 'choice'].includes(field.kind))
        return [];
      const values: Json[] = field.kind === 'boolean' ? [true, false] : [...field.options.keys()];
      return values
        .filter((value) =>
          held.when({ ...answers, [field.form]: { ...answers[field.form], [field.key]: value } }),
        )
        .map((value) => ({ field, value }));
    });
    if (
      clause &&
      revivals.length > 0 &&
      !revivals.some(({ field }) => fieldsOf(found).includes(field.address))
    )
      return revivals
        .filter(({ field }) => field === revivals[0]?.field)
        .map((revival) =>
          answerFrom(message, {
            ...revival,
            clause: { ...clause, hedged: false },
            span: clause,
            unsure: true,
          }),
        );
  }
  return [];
}
