import { addDays } from '@/lib/core/base/calendar';
import { listOf, midSentence } from '@/lib/core/base/prose';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/forms/display';
import type { State } from '@/lib/core/state';
import { proposalFor } from '@/lib/core/turns/answering';
import type { Clause } from '@/lib/language/clauses';
import { NEGATIONS } from '@/lib/language/common-words';
import type { Candidate, Finding } from '@/lib/language/finding';
import { isCandidate } from '@/lib/language/finding';
import { isJustGiven } from '@/lib/language/just-given';
import { dateOf, fieldsOfKind, isCorrecting, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { DateParts, MentionOf } from '@/lib/language/readers/mention';
import { fitsWeekday, resolveDate } from '@/lib/language/resolve-date';
import { covering } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { cueFor, isBare, sideBefore, wantedAmong, wordsBefore } from './choose-field';
import { fromDuration, fromShift, offsetAfter, type Start } from './counted-dates';

/** A date given to a field, and not yet settled: the end of a range has to wait for its start. */
interface Placed extends Omit<Candidate, 'value'> {
  parts: DateParts;
}

export function assignDates(
  message: Message,
  clauses: readonly Clause[],
  state: State,
): (Candidate | Finding)[] {
  const placed: Placed[] = [];
  const found: (Candidate | Finding)[] = [];
  for (const clause of clauses) {
    for (const mention of clause.mentions) {
      if (mention.kind !== 'date' || isNegated(message.clauses, clause, mention)) continue;
      // "His 70th" is a birthday.
      if (
        (mention.parts.day ?? 0) > 31 &&
        !mention.parts.month &&
        !message.wanted.some((field) => field.kind === 'date' && isBare(message, clause))
      )
        continue;
      const result = place(message, clause, mention, state, placed);
      if (Array.isArray(result)) placed.push(...result);
      else found.push({ clause, doubt: result });
    }
  }
  // The end of a range counts from its start, whichever the definition lists first.
  const fields = fieldsOfKind(message, 'date').toSorted(
    (a, b) => Number(a.side === 'end') - Number(b.side === 'end'),
  );
  for (const field of fields) {
    const start = startOf(message, field, found.filter(isCandidate));
    const own = placed.filter((entry) => entry.field === field);
    found.push(
      ...(own.length > 0
        ? own.map((entry) => settle(message, entry, start))
        : (fromShift(message, clauses, field, start) ?? fromDuration(message, clauses, field, start, state))),
    );
  }
  return found;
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
  const mayBeLength = end && mention.parts.weekday && mention.parts.offset;
  const entry = {
    clause,
    span: mention,
    quoted: isOwnCue ? covering(cue, mention) : mention,
    parts: mention.parts,
    unsure: mention.unsure || Boolean(mayBeLength),
  };
  const to = (field: KnownField | undefined, more = {}) => (field ? [{ ...entry, field, ...more }] : []);

  if (mention.until) {
    const moves = cue && /\b(?:change|move|switch|shift|push)\b.*\bfrom(?: the)?$/.test(before);
    if (moves) return to(cue.field, { parts: mention.until.parts });
    return end
      ? [...to(start), ...to(end, { parts: mention.until.parts })]
      : to(fields.find(({ isUncued }) => isUncued));
  }
  const taken = fields.filter((field) => placed.some((other) => other.field === field));
  const followsStart = start && taken.includes(start) && before.endsWith(' to') && !message.isCorrection;
  // In "we can't come until Friday", the verb names the field and "until" doesn't.
  const until = clause.words.findLast(
    ({ text, end }) => end <= mention.start && (text === 'until' || text === 'till'),
  );
  if (until && clause.words.some(({ text, end }) => end <= until.start && NEGATIONS.has(text)))
    return to(
      cueFor(message, clause, covering(until, mention), fields)?.field ?? wantedAmong(message, fields),
    );
  const side = followsStart ? 'end' : sideBefore(clause, mention, ENDS_A_PERIOD);
  if (side && end && !(isOwnCue && !cue.field.isUncued && !cue.field.side))
    return to(side === 'end' ? end : start);
  if (cue) return to(cue.field);
  if (start && clause.mentions.some(({ kind }) => kind === 'duration')) return to(start);

  const applying = fields.filter(({ when }) => when(message.answers));
  const isPlain = strangeWords(message, clause).length === 0;
  // The day in a story is the day that it happened, unless another day is being asked for.
  const happened = applying.find((field) => field.notInFuture && !dateOf(message, field.address));
  if (happened && (message.asked?.kind !== 'date' || message.asked.address === happened.address))
    return to(happened);
  if (!isPlain && !fields.every(({ isUncued }) => isUncued)) return to(wantedAmong(message, fields));
  const field = byContext(message, clause, state, applying, placed);
  if (field || !isPlain) return to(field);
  const labels = applying.map(({ label }) => `the ${midSentence(label)}`);
  return labels.length > 0
    ? `Is “${quoteOf(message, mention)}” ${listOf(labels, 'or')}? Tell me which, with the date.`
    : [];
}

/** A date with no cue corrects the one just given, answers the question, or fills the first gap. */
function byContext(
  message: Message,
  clause: Clause,
  state: State,
  fields: KnownField[],
  placed: Placed[],
): KnownField | undefined {
  const { answers, asked } = message;
  const taken = placed.map(({ field }) => field);
  // "Friday, no, Saturday" and "Friday or Saturday" are two tries at one day.
  const last = placed.at(-1);
  const isRetry =
    last &&
    (isCorrecting(message.text.slice(last.span.end, clause.end).replace(/^\W+/, '')) ||
      clause.plain.includes(' or ') ||
      clause.turns);
  if (isRetry) return last.field;
  // "Friday. Sorry, I meant four" corrects something else.
  const isCorrection = isCorrecting(
    message.text.slice(0, message.clauses.findLast(({ sentence }) => sentence === clause.sentence)?.end),
  );
  const written = ({ address }: Field) =>
    answerOf(answers, address) ? (state.answers[address]?.sequence ?? 0) : 0;
  const [newest, older] = fields.filter(written).sort((a, b) => written(b) - written(a));
  const isOneEdit =
    newest && state.answers[newest.address]?.change !== state.answers[older?.address ?? '']?.change;
  const isLatest = isJustGiven(message, state, newest?.address ?? '');
  if (
    isCorrection &&
    isOneEdit &&
    (isLatest || asked?.kind !== 'date') &&
    !state.answers[asked?.address ?? ''] &&
    !taken.includes(newest)
  )
    return newest;
  const empty = fields.find((field) => !written(field) && field.when(answers) && !taken.includes(field));
  return (
    wantedAmong(message, fields, taken) ??
    (fields.length === 1 ? fields[0] : isCorrection && newest ? undefined : empty)
  );
}

/** The start of this field's range: from this message if it gives one, else as stored. */
function startOf(message: Message, field: Field, candidates: Candidate[]): Start {
  const given = candidates.findLast((candidate) => candidate.field.address === field.after);
  return given ? { date: String(given.value), given } : { date: dateOf(message, field.after) };
}

function settle(message: Message, { parts, ...entry }: Placed, start: Start): Candidate | Finding {
  const { today } = message;
  const { clause, field, span } = entry;
  // "The 9th of April, no, the 10th" stays in April.
  const earlier = message.mentions.findLast(
    (each) => each.kind === 'date' && each.parts.month && each.end <= span.start,
  );
  const named =
    earlier?.kind === 'date' && !parts.weekday ? resolveDate(earlier.parts, { today }) : undefined;
  const near = start.given
    ? undefined
    : (named ?? proposedFor(message, field) ?? dateOf(message, field.address));
  const value = resolveDate(parts, { today, after: start.date, near, isPast: field.notInFuture });
  const quote = quoteOf(message, span);
  if (!value) return { clause, doubt: `I can’t find “${quote}” in the calendar.` };
  const days = offsetAfter(message, entry);
  return fitsWeekday(value, parts)
    ? { ...entry, value: addDays(value, days), unsure: entry.unsure || days !== 0 }
    : { clause, doubt: `“${quote}” doesn’t match the calendar, where it is ${showDate(value, today)}.` };
}

/** "No, the 13th" stays in the month that was proposed. */
function proposedFor({ answering }: Message, { address }: Field): string | undefined {
  const put = answering?.confirm?.find((each) => each.type === 'answer' && each.field === address);
  const value = put?.type === 'answer' ? put.value : proposalFor(answering, address)?.value;
  return typeof value === 'string' && value !== NO_PREFERENCE ? value : undefined;
}
