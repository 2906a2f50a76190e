import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/display';
import { listOf, midSentence } from '@/lib/core/prose';
import type { State } from '@/lib/core/state';
import { type Clause, speaksOfSelf } from '@/lib/language/clauses';
import {
  answerIn,
  dateOf,
  type Finding,
  fieldsOfKind,
  isCorrecting,
  type Message,
  operationsOf,
  quoteOf,
} from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { DateParts, MentionOf } from '@/lib/language/readers/mention';
import { fitsWeekday, resolveDate } from '@/lib/language/resolve-date';
import { covering, type Span } from '@/lib/language/text';
import type { KnownField, Side } from '@/lib/language/vocabulary/vocabulary';
import { cueFor, isBare, sideBefore, wantedAmong, wordsBefore } from './choose-field';
import { fromDuration, fromShift, type Start } from './counted-dates';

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
  // The end of a range counts from its start, whichever the definition lists first.
  for (const field of fields.toSorted((a, b) => Number(a.side === 'end') - Number(b.side === 'end'))) {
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

const ENDS_A_PERIOD = /\b(?:until|till|through|thru|up to|ending)$/;

/** Returns a question where the date could be for several fields. */
function place(
  message: Message,
  clause: Clause,
  mention: MentionOf<'date'>,
  state: State,
  placed: Placed[],
): Placed[] | string {
  const fields = fieldsOfKind(message, 'date');
  const [start, end] = ['start', 'end'].map((side) => fields.find((field) => field.side === side));
  const cue = cueFor(message, clause, mention, fields);
  if (cue?.ignores) return [];
  const isOwnCue =
    cue && cue.start >= clause.start && mention.start - cue.end < 16 && cue.end <= mention.start;
  const before = wordsBefore(clause, mention);
  // Where there is a range, "a week from Friday" may start on that Friday, or seven days after it.
  const mayBeLength = end && mention.parts.weekday && /\b(?:from|on)\b/i.test(quoteOf(message, mention));
  const entry = {
    clause,
    span: isOwnCue ? covering(cue, mention) : mention,
    parts: mention.parts,
    unsure: mention.unsure || Boolean(mayBeLength),
  };
  const to = (field: Field | undefined, more = {}) => (field ? [{ ...entry, field, ...more }] : []);

  if (mention.until) {
    const moves = cue && /\b(?:change|move|switch|shift|push)\b.*\bfrom(?: the)?$/.test(before);
    if (moves) return to(cue.field, { parts: mention.until.parts });
    return end
      ? [...to(start), ...to(end, { parts: mention.until.parts })]
      : to(fields.find(({ isUncued }) => isUncued));
  }
  const taken = fields.filter((field) => placed.some((other) => other.field === field));
  const followsStart =
    start && taken.includes(start) && /\b(?:to|out(?: on)?)(?: the)?$/.test(before) && !message.isCorrection;
  // In "we can't come until Friday", the verb names the field and "until" doesn't.
  if (/\b(?:cant|cannot|wont|not|dont)\b.*\b(?:until|till)(?: the)?$/.test(before)) {
    const until =
      clause.words.findLast(({ text, end }) => end <= mention.start && /til/.test(text)) ?? mention;
    const verb = cueFor(message, clause, covering(until, mention), fields);
    return to(verb?.field ?? (before.startsWith('not until') ? wantedAmong(message, fields) : undefined));
  }
  const side = followsStart ? 'end' : sideBefore(clause, mention, ENDS_A_PERIOD);
  if (side && end && !(isOwnCue && !cue.field.isUncued && !cue.field.side))
    return to(side === 'end' ? end : start);
  if (cue) return to(cue.field);
  const way = wayOf(clause, mention);
  if (way && end && !end.isUncued) return to(way === 'end' ? end : start);
  if (start && clause.mentions.some(({ kind }) => kind === 'duration')) return to(start);

  // An account that was asked for may well hold a date, and so may a remark while no date applies.
  const isAccount = message.asked?.kind === 'text' && !message.asked.holds && !message.isCorrection;
  const applying = fields.filter(({ when }) => when(message.answers));
  if (!isBare(message, clause) && (isAccount || applying.length === 0)) return [];
  // The day in a story is the day that it happened, unless another day is being asked for.
  const happened = applying.find((field) => field.notInFuture && !dateOf(message, field.address));
  if (happened && (message.asked?.kind !== 'date' || message.asked.address === happened.address))
    return to(happened);

  const isPlain = isBare(message, clause) || fields.every(({ isUncued }) => isUncued);
  // "We hit town on Friday" may answer the question, or tell of something else.
  const isLabelled = /\b(?:as|says|reads)$/.test(before);
  if (!isPlain && !isLabelled)
    return speaksOfSelf(clause) ? to(wantedAmong(message, fields, taken), { unsure: true }) : [];
  const restated = /^(?:sorry|i meant?|no|make (?:it|that)|rather|actually)\b/.test(
    wordsBefore(clause, mention),
  );
  const field =
    (restated ? placed.at(-1)?.field : undefined) ?? byContext(message, clause, state, fields, taken);
  if (field) return to(field);
  const labels = applying.map(({ label }) => `the ${midSentence(label)}`);
  return labels.length > 0
    ? `Is “${quoteOf(message, mention)}” ${listOf(labels, 'or')}? Tell me which, with the date.`
    : [];
}

/** Whatever the verb, "in" and "up" begin a stay, and "out" and "home" end it: "we roll in on Friday". */
function wayOf(clause: Clause, mention: Span): Side | undefined {
  const before = wordsBefore(clause, mention).replace(
    /(?: (?:on|the|by|around|this|late|early|again))+$/,
    '',
  );
  if (/\b(?:my|our) (?!first|last|way)/.test(before)) return undefined;
  if (/\b(?:out|off|home|back|away|last (?:day|night)\b.*)$/.test(before)) return 'end';
  const isToward =
    /\w (?:in|up|down|over|there|into \w+|your way|(?:to|with) you|us)$|\bfirst (?:day|night)\b/.test(before);
  return isToward ? 'start' : undefined;
}

/** A date with no cue corrects the one just given, answers the question, or fills the first gap. */
function byContext(
  message: Message,
  clause: Clause,
  state: State,
  fields: KnownField[],
  taken: KnownField[],
): Field | undefined {
  const { answers, asked } = message;
  // "Friday. Sorry, I meant four" corrects something else.
  const isCorrection = isCorrecting(
    message.text.slice(0, message.clauses.findLast(({ sentence }) => sentence === clause.sentence)?.end),
  );
  const written = ({ address }: Field) =>
    answerOf(answers, address) ? (state.answers[address]?.sequence ?? 0) : 0;
  const [newest, older] = fields.filter(written).sort((a, b) => written(b) - written(a));
  const isOneEdit =
    newest && state.answers[newest.address]?.change !== state.answers[older?.address ?? '']?.change;
  if (isCorrection && isOneEdit && !state.answers[asked?.address ?? ''] && !taken.includes(newest))
    return newest;
  const empty = fields.find((field) => !written(field) && field.when(answers) && !taken.includes(field));
  return (
    wantedAmong(message, fields, taken) ??
    (fields.length === 1 ? fields[0] : isCorrection && newest ? undefined : empty)
  );
}

/** The start of this field's range: from this message if it gives one, else as stored. */
function startOf(message: Message, field: Field, findings: Finding[]): Start {
  const given = operationsOf(findings).find(
    (operation) => operation.type === 'answer' && operation.field === field.after,
  );
  if (given?.type === 'answer') return { date: String(given.value), isNew: true, tentative: given.tentative };
  return { date: dateOf(message, field.after), isNew: false };
}

function settle(message: Message, entries: Placed[], start: Start): Finding[] {
  const { today } = message;
  const settled = entries.map((entry) => {
    const near = start.isNew ? undefined : dateOf(message, entry.field.address);
    return {
      ...entry,
      date: resolveDate(entry.parts, { today, after: start.date, near, isPast: entry.field.notInFuture }),
    };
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
