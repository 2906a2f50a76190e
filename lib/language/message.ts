import type { Operation, OperationOf } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import { answerOf, type Field, tellsOfPast, type Workflow } from '@/lib/core/definition/workflow';
import type { Answering } from '@/lib/core/state';
import { type Clause, splitClauses } from './clauses';
import type { Mention } from './readers/mention';
import { readMentions } from './readers/read-mentions';
import { plainDates } from './spelling/date-spellings';
import { plainDictation } from './spelling/dictation';
import { type Rewritten, rewrite } from './spelling/rewrite';
import { expandShorthand } from './spelling/shorthand';
import { mendTypos } from './spelling/typos';
import { fold, type Span } from './text';
import { type KnownField, type KnownWorkflow, withVocabulary } from './vocabulary/vocabulary';

/** What words are read against. */
export interface Backdrop {
  workflow: Workflow;
  answers: Answers;
  today: string;
  answering?: Answering;
}

/** A message taken apart, ready for its values to be given to fields. */
export interface Message extends Backdrop, Rewritten {
  workflow: KnownWorkflow;
  /** What the traveler wrote. `text` has it in plain spelling, and every span points into `text`. */
  typed: string;
  mentions: Mention[];
  clauses: Clause[];
  /** `text` is only the first part of the message. */
  isCut: boolean;
  isCorrection: boolean;
  /** The fields that the traveler was last asked for. `asked` is the first. */
  wanted: KnownField[];
  asked?: KnownField;
}

const CORRECTING =
  /\b(?:make\s+(?:it|that)|change|instead|actually|sorry|i\s+meant?|correction|oops|rather|amend|alter|update|bump|increase|reduce[sd]?|(?:it|that|we're|were|are) (?:up|down) to|typo|my (?:mistake|error|bad)|second thought)\b/;

export const isCorrecting = (text: string) => CORRECTING.test(fold(text));

export function parseMessage(whole: string, backdrop: Backdrop): Message {
  const { today, answering } = backdrop;
  const workflow = withVocabulary(backdrop.workflow);
  const wanted = [answering?.field ?? '', ...(answering?.also ?? [])].flatMap(
    (field) => workflow.fields.get(field) ?? [],
  );
  const typed = whole.slice(0, readableLength(whole));
  const folded = fold(typed);
  const expects = wanted.map(({ kind }) => kind);
  const mayBeName = expects.includes('name') && !/\d/.test(typed) && typed.trim().split(' ').length <= 3;
  const { text, typedSpan } = rewrite(typed, [
    ...plainDictation(folded, workflow, expects.includes('email')),
    ...expandShorthand(folded, typed),
    ...plainDates(folded),
    ...(mayBeName ? [] : mendTypos(folded, typed, workflow)),
  ]);
  const mentions = readMentions(text, { workflow, today, expects });
  return {
    ...backdrop,
    workflow,
    typed,
    text,
    typedSpan,
    mentions,
    wanted,
    asked: wanted[0],
    clauses: splitClauses(text, mentions, tellsOfPast(workflow)),
    isCut: typed !== whole,
    isCorrection: isCorrecting(text),
  };
}

const MOST_PIECES = 400;
const MOST_WORDS_IN_A_PIECE = 150;

/**
 * Words and clauses are weighed against each other, so a message of nothing but commas, or with
 * none at all, would stall the server. Reading stops where a message stops being like prose.
 */
function readableLength(text: string): number {
  let pieces = 0;
  let words = 0;
  for (const { 1: word, index } of text.matchAll(/\b(?:and|but|so)\b|[,.;!?&\n][,.;!?\s]*|([\p{L}\d]+)/giu)) {
    words = word ? words + 1 : 0;
    if (!word) pieces++;
    if (pieces > MOST_PIECES || words > MOST_WORDS_IN_A_PIECE) return index;
  }
  return text.length;
}

export function quoteOf({ typed, typedSpan }: Message, span: Span): string {
  const { start, end } = typedSpan(span);
  return typed.slice(start, end).trim();
}

/** What one part of the pipeline made of a message: something to write, or something to ask about. */
export type Finding = { clause: Clause } & ({ operation: Operation } | { doubt: string });

/** An answer that a clause gives. It is tentative if the clause hedges, or the reader is `unsure`. */
export function answerIn(
  clause: Clause,
  field: Field,
  { unsure, ...answer }: Pick<OperationOf<'answer'>, 'value' | 'quote' | 'mode'> & { unsure?: boolean },
): Finding {
  return {
    clause,
    operation: { type: 'answer', field: field.address, ...answer, tentative: clause.hedged || unsure },
  };
}

export function operationsOf(findings: readonly Finding[]): Operation[] {
  return findings.flatMap((finding) => ('operation' in finding ? [finding.operation] : []));
}

export function fieldsOf(findings: readonly Finding[]): string[] {
  return operationsOf(findings).flatMap((operation) =>
    'field' in operation && operation.field ? [operation.field] : [],
  );
}

export function fieldsOfKind({ workflow }: Message, ...kinds: Field['kind'][]): KnownField[] {
  return [...workflow.fields.values()].filter((field) => kinds.includes(field.kind));
}

export const cuesOf = (field: Field) => [field.label, ...(field.cues ?? [])];

/** A date field's answer, if it is a date and not "no preference". */
export function dateOf({ answers }: Backdrop, address = ''): string | undefined {
  const value = answerOf(answers, address);
  return typeof value === 'string' && value !== NO_PREFERENCE ? value : undefined;
}

/** Several lines with a code and a time in them are a ticket or a confirmation, and its small print is nobody's wish. */
export function isPasted({ text, mentions }: Message): boolean {
  return (
    text.trim().split('\n').length > 2 &&
    ['code', 'time'].every((wanted) => mentions.some(({ kind }) => kind === wanted))
  );
}
