import { answerOf } from '@/lib/core/definition/workflow';
import { replyIdOf } from '@/lib/core/events';
import type { Json } from '@/lib/core/json';
import type { State } from '@/lib/core/state';
import { informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { answerFrom, fieldsOf } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, fieldsOfKind } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { findPhrases } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';

/** A "pm" sent after its time belongs to that time. */
export function readHalfOfDay(message: Message, state: State): Finding[] {
  const [clause, other] = message.clauses;
  const half =
    /^(?:(?:no|thats|its|i meant?) )*(?:([ap]) ?m|in the (?:(morning)|afternoon|evening)|at night)$/.exec(
      clause?.plain ?? '',
    );
  const field = fieldsOfKind(message, 'time').find(
    ({ address }) => replyIdOf(state.answers[address]?.source.messageId ?? '') === message.answering?.replyId,
  );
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
