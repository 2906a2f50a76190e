import type { Operation, OperationOf } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { Question } from '@/lib/core/events';
import { type Clause, splitClauses } from './clauses';
import type { Mention } from './readers/mention';
import { readMentions } from './readers/read-mentions';
import { fold, type Span } from './text';

/** What words are read against. */
export interface Backdrop {
  workflow: Workflow;
  answers: Answers;
  today: string;
  answering?: Question;
}

/** A message taken apart, ready for its values to be given to fields. */
export interface Message extends Backdrop {
  text: string;
  mentions: Mention[];
  clauses: Clause[];
  /** `text` is only the first part of the message. */
  isCut: boolean;
  isCorrection: boolean;
  /** The field that the traveler was last asked for. */
  asked?: Field;
}

const CORRECTING =
  /\b(?:make\s+(?:it|that)|change|instead|actually|sorry|i\s+meant?|correction|oops|rather)\b/;

export function parseMessage(whole: string, backdrop: Backdrop): Message {
  const { workflow, today, answering } = backdrop;
  const asked = workflow.fields.get(answering?.field ?? '');
  const text = whole.slice(0, readableLength(whole));
  const mentions = readMentions(text, { workflow, today, expects: asked?.kind });
  return {
    ...backdrop,
    text,
    mentions,
    asked,
    clauses: splitClauses(text, mentions),
    isCut: text !== whole,
    isCorrection: CORRECTING.test(fold(text)),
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

export function quoteOf({ text }: Message, { start, end }: Span): string {
  return text.slice(start, end).trim();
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

export function fieldsOfKind({ workflow }: Backdrop, ...kinds: Field['kind'][]): Field[] {
  return [...workflow.fields.values()].filter((field) => kinds.includes(field.kind));
}

export const cuesOf = (field: Field) => [field.label, ...(field.cues ?? [])];
