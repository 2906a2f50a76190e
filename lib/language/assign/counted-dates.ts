import { addDays } from '@/lib/core/calendar';
import type { Field } from '@/lib/core/definition/workflow';
import { factByKey, type State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import { answerIn, dateOf, type Finding, fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { cueFor } from './choose-field';

/** The start of a field's range. */
export interface Start {
  date?: string;
  isNew: boolean;
  tentative?: boolean;
}

/** Moves the date that its cue names or, with no cue, both ends of a range. Beside a new start it counts from that. */
export function fromShift(
  message: Message,
  clauses: readonly Clause[],
  field: Field,
  start: Start,
): Finding[] | undefined {
  const fields = fieldsOfKind(message, 'date');
  for (const clause of clauses) {
    const mention = clause.mentions.find(
      (each) => each.kind === 'shift' && !isNegated(message.clauses, clause, each),
    );
    if (mention?.kind !== 'shift') continue;
    const named = cueFor(message, clause, mention, fields)?.field;
    const isInRange = field.after !== undefined || fields.some(({ after }) => after === field.address);
    const current = dateOf(message, field.address);
    const countsFromStart = named && message.mentions.some(({ kind }) => kind === 'date') && start.isNew;
    const from = countsFromStart ? start.date : (current ?? (named && start.date));
    if (!from || (named ? named !== field : !isInRange || !MOVING.test(clause.plain))) continue;
    const value = addDays(String(from), mention.days);
    return [answerIn(clause, field, { value, quote: quoteOf(message, mention) })];
  }
  return undefined;
}

const MOVING = /\b(?:move|push|shift|bring|make|put|postpone|everything|dates)\b/;

/** "Two nights" ends a range. Said before its start is known, it waits as a fact. */
export function fromDuration(
  message: Message,
  clauses: readonly Clause[],
  field: Field,
  start: Start,
  state: State,
): Finding[] {
  if (!field.after) return [];
  const key = `${field.factKey}InDays`;
  const current = dateOf(message, field.address);
  const answer = { type: 'answer', field: field.address } as const;
  const isUsable = start.date !== undefined && start.date >= message.today;

  for (const clause of clauses) {
    const mention = clause.mentions.find(
      (each) => each.kind === 'duration' && !isNegated(message.clauses, clause, each),
    );
    if (mention?.kind !== 'duration') continue;
    const quote = quoteOf(message, mention);
    const from = mention.relative ? current : isUsable ? start.date : undefined;
    const tentative = clause.hedged || mention.unsure || start.tentative;
    if (from)
      return [
        { clause, operation: { ...answer, value: addDays(String(from), mention.days), quote, tentative } },
      ];
    if (mention.relative) continue;
    const status = tentative ? 'tentative' : 'stated';
    return [
      {
        clause,
        operation: { type: 'fact', key, value: mention.days, text: `Staying ${quote}`, quote, status },
      },
    ];
  }

  const [clause] = clauses;
  const waiting = factByKey(state, key);
  if (!clause || !waiting || !start.date || !start.isNew || !isUsable || state.answers[field.address])
    return [];
  const value = addDays(start.date, Number(waiting.value));
  const tentative = start.tentative || waiting.status === 'tentative';
  return [{ clause, operation: { ...answer, value, quote: waiting.source.quote, tentative } }];
}
