import { addDays } from '@/lib/core/base/calendar';
import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { Candidate, Finding } from '@/lib/language/finding';
import { dateOf, fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { findPhrases } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { cueFor, cuesIn } from './choose-field';

/** The start of a field's range. */
export interface Start {
  date?: string;
  /** Where the same message gives it. */
  given?: Candidate;
}

/** Moves the date that its cue names or, with no cue, both ends of a range. Beside a new start it counts from that. */
export function fromShift(
  message: Message,
  clauses: readonly Clause[],
  field: KnownField,
  start: Start,
): Candidate[] | undefined {
  const fields = fieldsOfKind(message, 'date');
  for (const clause of clauses) {
    const mention = clause.mentions.find(
      (each) => each.kind === 'shift' && !isNegated(message.clauses, clause, each),
    );
    if (mention?.kind !== 'shift') continue;
    const named = cueFor(message, clause, mention, fields)?.field;
    const isInRange = field.after !== undefined || fields.some(({ after }) => after === field.address);
    const current = dateOf(message, field.address);
    const countsFromStart = named && message.mentions.some(({ kind }) => kind === 'date') && start.given;
    const from = countsFromStart ? start.date : (current ?? (named && start.date));

    if (!from || (named ? named !== field : !isInRange || !message.isCorrection)) continue;
    const value = addDays(String(from), mention.days);
    return [{ clause, span: mention, field, value, isRelative: true }];
  }
  return undefined;
}

/** In "I finish on the 15th, so the day after", a date is only what the one that is meant is counted from. */
export function offsetAfter(
  message: Message,
  { clause, field }: Pick<Candidate, 'clause' | 'field'>,
): number {
  const next = message.clauses[message.clauses.indexOf(clause) + 1];
  if (!next || next.mentions.some(({ kind }) => kind !== 'shift')) return 0;
  const fields = fieldsOfKind(message, 'date');
  const cued = cuesIn(next, fields).map((cue) => cue.field);
  const isMeant = cued.length > 0 ? cued.includes(field) && cuesIn(clause, [field]).length === 0 : next.turns;
  const says = (...phrases: string[]) => Number(isMeant && findPhrases(next.words, phrases, true).length > 0);
  return says('day after', 'next day', 'following day') - says('day before', 'night before');
}

/** "Two nights" ends a range. Said before its start is known, it waits as a fact. */
export function fromDuration(
  message: Message,
  clauses: readonly Clause[],
  field: KnownField,
  start: Start,
  state: State,
): (Candidate | Finding)[] {
  if (!field.after) return [];
  const key = `${field.factKey}InDays`;
  const current = dateOf(message, field.address);

  const isUsable = start.date !== undefined && start.date >= message.today;

  for (const clause of clauses) {
    const [nextDay] = findPhrases(clause.words, ['next day', 'following day', 'next morning'], true);
    if (nextDay && start.given && isUsable && cuesIn(clause, [field]).length > 0)
      return [{ clause, span: nextDay, field, value: addDays(String(start.date), 1), restsOn: start.given }];
    const mention = clause.mentions.find(
      (each) => each.kind === 'duration' && !isNegated(message.clauses, clause, each),
    );
    if (mention?.kind !== 'duration') continue;
    const from = mention.relative ? current : isUsable ? start.date : undefined;
    if (from) {
      const value = addDays(from, mention.days);
      const candidate = {
        clause,
        span: mention,
        field,
        value,
        isRelative: mention.relative,
        isRough: start.given?.clause.hedged,
        restsOn: start.given,
      };
      // "Three days" may mean two nights or three.
      return mention.unsure && mention.days > 1
        ? [{ ...candidate, value: addDays(value, -1) }, candidate]
        : [{ ...candidate, unsure: mention.unsure }];
    }
    if (mention.relative || strangeWords(message, clause).length > 0) continue;
    const quote = quoteOf(message, mention);
    const status = clause.hedged || mention.unsure ? 'tentative' : 'stated';
    return [
      {
        clause,
        operation: { type: 'fact', key, value: mention.days, text: `Staying ${quote}`, quote, status },
      },
    ];
  }

  const waiting = factByKey(state, key);
  const { given } = start;
  if (!waiting || !given || !isUsable || state.answers[field.address]) return [];
  const value = addDays(String(given.value), Number(waiting.value));
  return [
    {
      ...given,
      field,
      value,
      unsure: waiting.status === 'tentative',
      restsOn: given,
      earlierQuote: waiting.source.quote,
    },
  ];
}
