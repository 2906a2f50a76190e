import { addDays } from '@/lib/core/calendar';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/display';
import { listOf, midSentence } from '@/lib/core/prose';
import { factByKey, type State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import {
  answerIn,
  type Finding,
  fieldsOfKind,
  type Message,
  operationsOf,
  quoteOf,
} from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { DateParts, MentionOf } from '@/lib/language/readers/mention';
import { fitsWeekday, resolveDate } from '@/lib/language/resolve-date';
import { covering, type Span } from '@/lib/language/text';
import { cueFor, isBare } from './choose-field';

/** A date given to a field, and not yet settled: the end of a range has to wait for its start. */
interface Placed {
  field: Field;
  parts: DateParts;
  clause: Clause;
  span: Span;
  unsure?: boolean;
}

export function assignDates(message: Message, clauses: readonly Clause[], state: State): Finding[] {
  const fields = fieldsOfKind(message, 'date');
  const findings: Finding[] = [];
  const placed: Placed[] = [];
  for (const clause of clauses) {
    for (const mention of clause.mentions) {
      if (mention.kind !== 'date' || isNegated(message.clauses, clause, mention)) continue;
      const result = place(message, clause, mention, state, placed);
      if (Array.isArray(result)) placed.push(...result);
      else findings.push({ clause, doubt: result });
    }
  }
  for (const field of fields) {
    const start = startOf(message, field, findings);
    const own = placed.filter((entry) => entry.field === field);
    findings.push(
      ...(own.length > 0
        ? settle(message, own, start)
        : (fromShift(message, clauses, field, start) ?? fromDuration(message, clauses, field, start, state))),
    );
  }
  return findings;
}

/** Returns a question where the date could be for several fields. */
function place(
  message: Message,
  clause: Clause,
  mention: MentionOf<'date'>,
  state: State,
  placed: Placed[],
): Placed[] | string {
  const fields = fieldsOfKind(message, 'date');
  const end = fields.find((field) => field.after);
  const start = fields.find(({ address }) => address === end?.after);
  const cue = cueFor(message, clause, mention, fields);
  if (cue?.ignores) return [];
  const isOwnCue =
    cue && cue.start >= clause.start && mention.start - cue.end < 16 && cue.end <= mention.start;
  const span = isOwnCue ? covering(cue, mention) : mention;
  const before = message.text.slice(clause.start, mention.start).toLowerCase();
  // "A week from Friday" may start on that Friday, or seven days after it.
  const isCountedFrom = /(?<!for \w+ )\b(?:weeks?|days?) (?:from|on|after|before) (?:the )?$/.test(before);
  const entry = { clause, span, parts: mention.parts, unsure: mention.unsure || isCountedFrom };

  if (mention.until) {
    const moves = cue && /\b(?:change|move|switch|shift|push)\b.*\bfrom (?:the )?$/.test(before);
    if (moves) return [{ ...entry, field: cue.field, parts: mention.until.parts }];
    if (!start || !end) return [];
    return [
      { ...entry, field: start },
      { ...entry, field: end, parts: mention.until.parts },
    ];
  }
  if (cue) return [{ ...entry, field: cue.field }];
  const hasLength = clause.mentions.some(({ kind }) => kind === 'duration');
  if (start && (hasLength || /\b(?:from|starting) $/.test(before))) return [{ ...entry, field: start }];
  if (!isBare(message, clause)) return [];

  const isFree = (field: Field) => !placed.some((other) => other.field === field);
  const written = (field: Field) =>
    answerOf(message.answers, field.address) ? (state.answers[field.address]?.sequence ?? 0) : 0;
  const [newest, older] = fields.filter(written).sort((a, b) => written(b) - written(a));
  const isOneEdit =
    newest && state.answers[newest.address]?.change !== state.answers[older?.address ?? '']?.change;
  const corrected =
    message.isCorrection && isOneEdit && !state.answers[message.asked?.address ?? ''] ? newest : undefined;
  const asked = message.asked?.kind === 'date' ? message.asked : undefined;
  const empty = fields.find((field) => !written(field) && field.when(message.answers) && isFree(field));
  const field =
    [corrected, asked].find((candidate) => candidate && isFree(candidate)) ??
    (message.isCorrection && newest ? undefined : empty);
  if (field) return [{ ...entry, field }];
  const labels = fields
    .filter((field) => field.when(message.answers))
    .map(({ label }) => `the ${midSentence(label)}`);
  return labels.length > 0
    ? `Is “${quoteOf(message, mention)}” ${listOf(labels, 'or')}? Tell me which, with the date.`
    : [];
}

interface Start {
  date?: string;
  isNew: boolean;
  tentative?: boolean;
}

/** The start of this field's range: from this message if it gives one, else as stored. */
function startOf(message: Message, field: Field, findings: Finding[]): Start {
  const given = operationsOf(findings).find(
    (operation) => operation.type === 'answer' && operation.field === field.after,
  );
  if (given?.type === 'answer') return { date: String(given.value), isNew: true, tentative: given.tentative };
  const stored = field.after && answerOf(message.answers, field.after);
  return { date: stored ? String(stored) : undefined, isNew: false };
}

function settle(message: Message, entries: Placed[], start: Start): Finding[] {
  const { today } = message;
  const settled = entries.map((entry) => {
    const current = answerOf(message.answers, entry.field.address);
    const near = current && !start.isNew ? String(current) : undefined;
    return { ...entry, date: resolveDate(entry.parts, { today, after: start.date, near }) };
  });
  const last = settled.at(-1);
  if (!last) return [];
  const { clause, field, date, parts, span, unsure } = last;
  const quote = quoteOf(message, span);
  if (!date) return [{ clause, doubt: `I can’t find “${quote}” in the calendar.` }];
  if (!fitsWeekday(date, parts))
    return [
      { clause, doubt: `“${quote}” doesn’t match the calendar, where it is ${showDate(date, today)}.` },
    ];
  const dates = [...new Set(settled.flatMap((entry) => entry.date ?? []))];
  if (dates.length > 1 && !message.isCorrection) {
    return [
      {
        clause,
        doubt: `I can keep one ${midSentence(field.label)}, and you gave ${listOf(dates.map((each) => showDate(each, today)))}.`,
      },
    ];
  }
  return [answerIn(clause, field, { value: date, quote, unsure })];
}

/** Moves the date that its cue names or, with no cue, both ends of a range. Beside a new start it counts from that. */
function fromShift(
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
    const current = answerOf(message.answers, field.address);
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
function fromDuration(
  message: Message,
  clauses: readonly Clause[],
  field: Field,
  start: Start,
  state: State,
): Finding[] {
  if (!field.after) return [];
  const key = `${field.factKey}InDays`;
  const current = answerOf(message.answers, field.address);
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
