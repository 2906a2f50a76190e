import { addDays } from '@/lib/core/base/calendar';
import type { Json } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { agreementIn } from './acts/stance';
import { booleanIn } from './assign/booleans';
import { indifferentIn } from './assign/indifference';
import { optionHits } from './assign/option-hits';
import { valueFor } from './assign/values';
import { dateOf, type Message } from './message';
import type { Mention } from './readers/mention';
import { resolveDate } from './resolve-date';

/** Every value that some words could mean for one field, likeliest first. None where the readers are lost. */
export function valuesIn(message: Message, { address }: Field): Json[] {
  const field = message.workflow.fields.get(address);
  if (!field) return [];
  const isAny = message.clauses.some((clause) => indifferentIn(message, clause).includes(field));
  return [...valuesOfKind(message, field), ...(isAny && field.noPreference ? [field.noPreference] : [])];
}

function valuesOfKind(message: Message, field: KnownField): Json[] {
  const { clauses, mentions } = message;
  switch (field.kind) {
    case 'date':
      return mentions.flatMap((mention) => datesIn(message, field, mention));
    case 'boolean':
      return clauses.flatMap(
        (clause) =>
          booleanIn(message, clause, field)?.value ??
          (field === message.asked ? agreementIn(clause, true) : undefined) ??
          [],
      );
    case 'choice':
    case 'list':
      return clauses
        .flatMap((clause) => optionHits(message, clause))
        .filter((hit) => hit.field === field && (!hit.negated || field.kind === 'list'))
        .map(({ key }) => key);
    default:
      return mentions.flatMap((mention) => {
        const value = valueFor(message, field, mention);
        return value === undefined
          ? []
          : [value, ...(mention.kind === 'time' && mention.orElse ? [mention.orElse] : [])];
      });
  }
}

function datesIn(message: Message, field: Field, mention: Mention): string[] {
  const { today } = message;
  const [after, near] = [dateOf(message, field.after), dateOf(message, field.address)];
  if (mention.kind === 'shift')
    return [near, after].flatMap((from) => (from ? addDays(from, mention.days) : []));
  if (mention.kind === 'duration') {
    const from = mention.relative ? near : after;
    return from
      ? [mention.days, ...(mention.unsure ? [mention.days - 1] : [])].map((days) => addDays(from, days))
      : [];
  }
  if (mention.kind !== 'date') return [];

  const readings = (parts: typeof mention.parts, from?: string) =>
    [
      resolveDate(parts, { today, after: from, near, isPast: field.notInFuture }),
      resolveDate(parts, { today, after: from }),
      // To many people, "next Friday" is simply the one that comes next.
      resolveDate({ ...parts, week: undefined }, { today, after: from }),
    ].flatMap((date) => date ?? []);
  if (!mention.until) return readings(mention.parts, after);
  const { parts } = mention.until;
  const starts = readings(mention.parts);
  const ends = [after, ...starts].flatMap((start) => readings(parts, start));
  // "Move it from the 12th to the 13th" gives a start its second date.
  return field.after ? ends : [...starts, ...ends];
}
