import type { Operation } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { Question } from '@/lib/core/events';
import { type Clause, splitClauses } from './clauses';
import type { Mention } from './readers/mention';
import { readMentions } from './readers/read-mentions';
import type { Span } from './text';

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
  /** The field that the traveler was last asked for. */
  asked?: Field;
}

export function parseMessage(text: string, backdrop: Backdrop): Message {
  const { workflow, today, answering } = backdrop;
  const asked = workflow.fields.get(answering?.field ?? '');
  const mentions = readMentions(text, { workflow, today, expects: asked?.kind });
  return { ...backdrop, text, mentions, clauses: splitClauses(text, mentions), asked };
}

export function quoteOf({ text }: Message, { start, end }: Span): string {
  return text.slice(start, end).trim();
}

/** What one part of the pipeline made of a message: something to write, or something to ask about. */
export type Finding = { clause: Clause } & ({ operation: Operation } | { doubt: string });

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
