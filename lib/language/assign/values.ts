import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/display';
import { type Json, sameValue } from '@/lib/core/json';
import { listOf, midSentence } from '@/lib/core/prose';
import type { Clause } from '@/lib/language/clauses';
import {
  answerIn,
  type Backdrop,
  type Finding,
  fieldsOfKind,
  type Message,
  quoteOf,
} from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { Mention } from '@/lib/language/readers/mention';
import { cueFor, isBare } from './choose-field';

/** These can hardly be about anything else, so a lone field of their kind takes them without a cue. */
const SELF_EVIDENT: Mention['kind'][] = ['email', 'phone', 'headcount', 'code'];

/** Gives times, counts, amounts, codes and contact details to fields. */
export function assignValues(message: Message, clauses: readonly Clause[]): Finding[] {
  const placed = clauses.flatMap((clause) =>
    clause.mentions.flatMap((mention) => {
      const field = isNegated(message.clauses, clause, mention)
        ? undefined
        : fieldFor(message, clause, mention);
      const value = field && valueFor(message, field, mention);
      return field && value !== undefined ? [{ clause, mention, field, value }] : [];
    }),
  );
  return [...new Set(placed.map(({ field }) => field))].flatMap((field): Finding[] => {
    const own = placed.filter((entry) => entry.field === field);
    const last = own.at(-1);
    if (!last) return [];
    const { clause, mention, value } = last;
    if (!message.isCorrection && own.some((entry) => !sameValue(entry.value, value))) {
      const shown = listOf([...new Set(own.map((entry) => showValue(field, entry.value, message.today)))]);
      return [{ clause, doubt: `I can keep one ${midSentence(field.label)}, and you gave ${shown}.` }];
    }
    // "Four or five of us" and "about ten" are hedges.
    const isRough =
      field.kind === 'headcount' &&
      /(?:\d ?-|\b(?:or|about|around)|\d to) ?$/i.test(message.text.slice(clause.start, mention.start));
    return [
      answerIn(clause, field, { value, quote: quoteOf(message, mention), unsure: mention.unsure || isRough }),
    ];
  });
}

function fieldFor(message: Message, clause: Clause, mention: Mention): Field | undefined {
  if (mention.kind === 'date' || mention.kind === 'duration' || mention.kind === 'shift') return undefined;
  const fields =
    mention.kind === 'number'
      ? fieldsOfKind(message, 'number', 'headcount', 'money')
      : fieldsOfKind(message, mention.kind);
  const cue = cueFor(message, clause, mention, fields);
  if (cue?.ignores) return undefined;
  const asked = fields.find((field) => field === message.asked);
  const bare = isBare(message, clause);

  if (mention.kind === 'number') {
    // A number with a noun of its own ("3 bikes") counts that noun.
    const next = clause.words.find(({ start }) => start >= mention.end);
    const countsOther = next && cue?.start !== next.start && !isBare(message, { ...clause, words: [next] });
    if (asked && /^(?:including|incl|counting|altogether)$/.test(next?.text ?? '')) return asked;
    const isTooSmall = cue?.field.kind === 'money' && mention.value < 20;
    if (cue && !countsOther && !isTooSmall) return cue.field;
    if (
      !bare ||
      clause.mentions.length >
        1 + clause.mentions.filter((other) => isNegated(message.clauses, clause, other)).length
    )
      return undefined;
    const answered = fields.filter(
      (field) => field.kind !== 'money' && answerOf(message.answers, field.address) !== undefined,
    );
    return asked ?? (message.isCorrection && answered.length === 1 ? answered[0] : undefined);
  }
  if (cue) return cue.field;
  const isBeside = (kind: Mention['kind']) =>
    message.clauses.some(
      ({ sentence, mentions }) =>
        sentence === clause.sentence && mentions.some((other) => other.kind === kind),
    );
  // With nothing to say what it is, "4x4" or "A104" may be any kind of code.
  const isStray =
    mention.kind === 'code' &&
    !asked &&
    !isBeside('time') &&
    (!bare || /\ban? $/i.test(message.text.slice(clause.start, mention.start)));
  if (isStray) return undefined;
  if (SELF_EVIDENT.includes(mention.kind)) return asked ?? (fields.length === 1 ? fields[0] : undefined);

  if (bare && asked) return asked;
  if (mention.kind === 'time' && fields.length === 1 && clause.mentions.some(({ kind }) => kind === 'code'))
    return fields[0];
  return fields.length === 1 && bare && (mention.kind === 'money' || isBeside('code') || message.isCorrection)
    ? fields[0]
    : undefined;
}

/** A mention's value in the field's own terms, if it can have one. */
export function valueFor({ workflow, answers }: Backdrop, field: Field, mention: Mention): Json | undefined {
  if (mention.kind === 'date' || mention.kind === 'duration' || mention.kind === 'shift') return undefined;
  if (mention.kind === 'number') {
    if (field.kind === 'money')
      return workflow.currency && { amount: mention.value, currency: workflow.currency.code };
    return field.kind === 'number' || field.kind === 'headcount' ? mention.value : undefined;
  }
  if (mention.kind !== field.kind) return undefined;
  if (mention.kind !== 'headcount' || !mention.relative) return mention.value;
  const current = answerOf(answers, field.address);
  return typeof current === 'number' ? current + mention.value : undefined;
}
