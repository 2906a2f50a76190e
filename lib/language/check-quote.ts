import type { Agreement, QuotedValue } from '@/lib/core/decide/draft';
import { answerOf, type Workflow } from '@/lib/core/definition/workflow';
import { type Json, sameValue } from '@/lib/core/json';
import { readFlagAnswer } from './acts/requests';
import { agreementIn, stanceOf } from './acts/stance';
import { optionHits } from './assign/options';
import { contentWords } from './clauses';
import { type Message, operationsOf, parseMessage } from './message';
import { fold, wordsOf } from './text';
import { valuesIn } from './values-in';

/** Holds any model's value against the words that it quotes for it. */
export function checkQuote(workflow: Workflow, quoted: QuotedValue): { agreement: Agreement; meant: Json[] } {
  const { field, quote, answering, today, answers } = quoted;
  const isAsked = answering?.field === field.address || answering?.also?.includes(field.address);
  // Free text is judged by its words alone, unless something was put forward that the quote may accept.
  const isProposed =
    answering?.standing?.[field.address] ??
    (isAsked ? (answering?.proposal ?? answering?.options) : undefined);
  if (isFreeText(quoted) && isProposed === undefined) return { agreement: wordsAgree(quoted), meant: [] };
  const message = parseMessage(quote, {
    today,
    answers,
    workflow,
    answering: { ...(isAsked && answering), field: field.address, also: [] },
  });
  const values = valuesIn(
    isAsked || field.kind !== 'boolean' ? message : { ...message, asked: undefined },
    field,
  );

  return { agreement: agreementOf(message, quoted, values, isAsked === true), meant: [...new Set(values)] };
}

const isFreeText = ({ field, value }: QuotedValue) =>
  ['name', 'place', 'text'].includes(field.kind) && value !== field.noPreference;

function wordsAgree({ field, value, quote, answers }: QuotedValue): Agreement {
  const stored = answerOf(answers, field.address) ?? '';
  const said = new Set(wordsOf(fold(`${stored} ${quote}`)).map(({ text }) => text));
  return wordsOf(fold(String(value))).every(({ text }) => said.has(text)) ? 'agrees' : 'unclear';
}

function agreementOf(message: Message, quoted: QuotedValue, values: Json[], isAsked: boolean): Agreement {
  const { field, value, answering } = quoted;
  const { clauses, mentions } = message;
  const standing = answering?.standing?.[field.address];
  if (standing && sameValue(standing.value, value) && stanceOf(message)?.accepts) return 'agrees';
  const offered = isAsked
    ? (answering?.proposal ?? (answering?.options?.length === 1 ? answering.options[0] : undefined))
    : undefined;
  if (offered !== undefined && values.length === 0) {
    const [settled] = operationsOf(readFlagAnswer(message));
    const said = clauses.map((clause) => agreementIn(clause, true)).findLast((each) => each !== undefined);
    const accepts = settled?.type === 'resolve-flag' ? settled.resolution === 'accept' : said;
    if (accepts) return sameValue(offered, value) ? 'agrees' : 'contradicts';
    if (accepts === false && sameValue(offered, value) && field.kind !== 'boolean') return 'contradicts';
  }
  if (isFreeText(quoted)) return wordsAgree(quoted);

  const entries = Array.isArray(value) ? value : [value];
  const named = entries.filter((entry) => values.some((candidate) => sameValue(candidate, entry)));
  if (named.length === entries.length) return 'agrees';
  const isRuledOut = clauses.some((clause) =>
    optionHits(message, clause).some((hit) => hit.field.address === field.address && hit.key === value),
  );
  if (isRuledOut) return 'contradicts';
  // "Two kids and their grandparents" holds a number, but the readers don't understand it as a whole.
  const isPartlyRead =
    mentions.every(({ kind }) => kind === 'number') &&
    mentions.length > 0 &&
    clauses.some((clause) => contentWords(clause).length > 0);
  return values.length === 0 || named.length > 0 || isPartlyRead ? 'unclear' : 'contradicts';
}
